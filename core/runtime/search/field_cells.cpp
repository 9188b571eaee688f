#include "core/runtime/search/field_cells.h"

#include "core/ecs/values/list.h"
#include "core/ecs/values/text.h"
#include "core/runtime/world/running_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tidepool::search {
namespace {

using StepKind = FieldRoute::Step::Kind;

FieldRoute extended(FieldRoute route, FieldRoute::Step step, const Type& type, std::string_view suffix)
{
    route.steps.push_back(step);
    route.type = &type;
    route.name += suffix;
    return route;
}

ValueView countOf(ValueView container)
{
    static constexpr std::int32_t none = 0;
    const void* count = &container.type->length;
    if (container.type->isOnHeap()) {
        const auto* object = objectAt(container.bytes);
        count = object ? &object->count : &none;
    }
    return {&builtin::type(TypeKind::Int), static_cast<const std::byte*>(count)};
}

ValueView takeStep(ValueView value, FieldRoute::Step step)
{
    switch (step.kind) {
    case StepKind::Field: return value.field(step.index);
    case StepKind::Unwrap: return value.field(0).as<bool>() ? value.field(1) : ValueView{};
    case StepKind::Count: return countOf(value);
    case StepKind::EdgeCount: return {};
    case StepKind::Item: {
        const ListReader list(value);
        return std::cmp_less(step.index, list.count()) ? list[static_cast<int>(step.index)] : ValueView{};
    }
    }
    return {};
}

} // namespace

FieldRoute FieldRoute::toWhole(const Program& program, ComponentId component, std::string name)
{
    const std::optional<RelationshipTraits>& traits = program[component].relationship;
    return {component, program[component].type, std::move(name), {}, traits && !traits->isExclusive};
}

FieldRoute FieldRoute::field(std::size_t index) const
{
    return extended(*this, {StepKind::Field, static_cast<std::uint32_t>(index)}, *type->fields[index].type,
                    '.' + type->fields[index].name);
}

FieldRoute FieldRoute::item(std::uint32_t index) const
{
    return extended(*this, {StepKind::Item, index}, *type->element, fmt::format("[{}]", index));
}

FieldRoute FieldRoute::count() const
{
    return extended(*this, {StepKind::Count}, builtin::type(TypeKind::Int), ".Count");
}

FieldRoute FieldRoute::edgeCount() const
{
    FieldRoute route = extended(*this, {StepKind::EdgeCount}, builtin::type(TypeKind::Int), ".Count");
    route.hasManyEdges = false;
    return route;
}

FieldRoute FieldRoute::unwrapped() const
{
    if (type->kind != TypeKind::Optional)
        return *this;
    return extended(*this, {StepKind::Unwrap, 1}, *type->fields[1].type, {}).unwrapped();
}

FieldCells::FieldCells(const FieldRoute& route, const Worlds& worlds, const Chunk* chunk,
                       std::span<const Relationships::Cell> edges)
    : m_steps(route.steps)
{
    if (const auto* singleton = std::get_if<SingletonId>(&route.owner)) {
        if (const RunningWorld* world = worlds[worlds.own().program()[*singleton].world]) {
            m_type = world->singleton(*singleton).type;
            m_cells = world->singleton(*singleton).bytes;
        }
        return;
    }
    const ComponentId component = std::get<ComponentId>(route.owner);
    m_store = chunk ? chunk->find(component) : nullptr;
    if (!m_store)
        return;
    if (m_steps.front().kind == StepKind::EdgeCount) {
        const RunningWorld* world = worlds.own().program()[component].isLocal ? worlds.local : worlds.match;
        m_counted = &world->storage().relationships()[component].edges;
        m_cells = reinterpret_cast<const std::byte*>(chunk->entities());
        return;
    }
    for (const Relationships::Cell edge : edges) {
        if (edge.store->component().id == component) {
            m_store = edge.store;
            m_onlyRow = edge.row;
        }
    }

    // Records are spread over columns, so the steps through them only choose a column.
    std::size_t leaf = 0;
    for (m_type = m_store->component().type; m_type->isRecord(); m_steps = m_steps.subspan(1)) {
        if (m_steps.front().kind == StepKind::Unwrap)
            m_guards.push_back(m_store->column(leaf).cell(0));
        leaf += m_type->firstLeafOf(m_steps.front().index);
        m_type = m_type->fields[m_steps.front().index].type;
    }
    m_cells = m_store->column(leaf).cell(0);
    m_stride = m_type->size;
    m_isPacked = !m_onlyRow && m_guards.empty() && m_steps.empty() && !m_store->component().isSparse();
}

ValueView FieldCells::countEdges(std::uint32_t row) const
{
    const auto source = ValueView{nullptr, m_cells + row * sizeof(Entity)}.as<Entity>();
    m_count = 0;
    for (EdgeTable::Id edge = m_counted->firstFrom(source); edge; edge = m_counted->nextFrom(edge))
        ++m_count;
    return m_count > 0
               ? ValueView{&builtin::type(TypeKind::Int), reinterpret_cast<const std::byte*>(&m_count)}
               : ValueView{};
}

ValueView FieldCells::follow(std::uint32_t row) const
{
    if (m_counted)
        return countEdges(row);
    row = m_onlyRow.value_or(row);
    const auto isClear = [row](const std::byte* flags) { return flags[row] == std::byte{}; };
    if (isEmpty() || (m_store && !m_store->has(row)) || std::ranges::any_of(m_guards, isClear))
        return {};
    ValueView value{m_type, m_cells + row * m_stride};
    for (auto step = m_steps.begin(); step != m_steps.end() && value.type; ++step)
        value = takeStep(value, *step);
    return value;
}

Comparable comparableOf(ValueView value)
{
    switch (value.type->kind) {
    case TypeKind::Text: return viewOfText(value.bytes);
    case TypeKind::Float: return double{value.as<float>()};
    case TypeKind::Double: return value.as<double>();
    case TypeKind::Bool:
    case TypeKind::Byte: return std::int64_t{value.as<std::uint8_t>()};
    case TypeKind::Enum: return std::int64_t{numberOfEnum(value)};
    case TypeKind::Long:
    case TypeKind::Entity:
    case TypeKind::LocalEntity: return value.as<std::int64_t>();
    default: return std::int64_t{value.as<std::int32_t>()};
    }
}

std::partial_ordering compare(const Comparable& left, const Comparable& right)
{
    return std::visit(
        []<class Left, class Right>(const Left& a, const Right& b) -> std::partial_ordering {
            if constexpr (std::is_same_v<Left, Right>)
                return a <=> b;
            else if constexpr (std::is_arithmetic_v<Left> && std::is_arithmetic_v<Right>)
                return static_cast<double>(a) <=> static_cast<double>(b);
            else
                return std::partial_ordering::unordered;
        },
        left, right);
}

} // namespace tidepool::search
