#include "core/runtime/inspection/world_difference.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/type_table.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/watching/brief_text.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {
namespace {

std::pair<ComponentId, Entity> identityOfEdge(const InspectedComponent& edge)
{
    return {edge.component, targetOfEdge(edge.value.bytes())};
}

} // namespace

class WorldValues::Comparer {
public:
    Excerpt<WorldDifference> differences;

    void compareRows(const Row& before, const Row& after)
    {
        if (before.entity != after.entity) {
            if (m_entity = before.entity; !m_entity.isNull())
                differences.add(
                    [&] { return WorldDifference{Kind::Destroyed, m_entity, {}, namesIn(before)}; });
            if (m_entity = after.entity; !m_entity.isNull())
                differences.add(
                    [&] { return WorldDifference{Kind::Spawned, m_entity, {}, {}, namesIn(after)}; });
            return;
        }
        m_entity = after.entity;
        if (before.parent != after.parent) {
            const Type& handle = builtin::type(TypeKind::Entity);
            note(Kind::Reparented, {}, Value::of(handle, before.parent).view(),
                 Value::of(handle, after.parent).view());
        }
        for (const auto& [component, value] : before.components) {
            if (const Value* later = find(after, component))
                compareOwners(value, *later);
            else
                note(Kind::Removed, value.type()->name, value.view(), {});
        }
        for (const auto& [component, value] : after.components) {
            if (!find(before, component))
                note(Kind::Added, value.type()->name, {}, value.view());
        }
        compareEdges(before, after);
    }

    /// Whole components or singletons.
    void compareOwners(const Value& before, const Value& after)
    {
        if (!areIdentical(before.view(), after.view()))
            descend(before.type()->name, before.view(), after.view(), 0);
    }

private:
    using Kind = WorldDifference::Kind;

    /// Lists can nest without limit, and the stack cannot.
    static constexpr int deepest = 8;

    static const Value* find(const Row& row, ComponentId component)
    {
        const auto found = std::ranges::find(row.components, component, &InspectedComponent::component);
        return found == row.components.end() ? nullptr : &found->value;
    }

    static const Value* findEdge(const Row& row, const InspectedComponent& like)
    {
        const auto found = std::ranges::equal_range(row.edges, identityOfEdge(like), {}, identityOfEdge);
        return found.empty() ? nullptr : &found.front().value;
    }

    static std::string nameOf(const InspectedComponent& edge)
    {
        return nameOfEdge(edge.value.type()->name, targetOfEdge(edge.value.bytes()));
    }

    void compareEdges(const Row& before, const Row& after)
    {
        for (const InspectedComponent& edge : before.edges) {
            const Value* later = findEdge(after, edge);
            if (!later)
                note(Kind::Removed, nameOf(edge), edge.value.view(), {});
            else if (!areIdentical(edge.value.view(), later->view()))
                descend(nameOf(edge), edge.value.view(), later->view(), 0);
        }
        for (const InspectedComponent& edge : after.edges) {
            if (!findEdge(before, edge))
                note(Kind::Added, nameOf(edge), {}, edge.value.view());
        }
    }

    static std::string namesIn(const Row& row)
    {
        std::string names;
        for (const InspectedComponent& component : row.components)
            names += (names.empty() ? "" : ", ") + component.value.type()->name;
        for (const InspectedComponent& edge : row.edges)
            names += (names.empty() ? "" : ", ") + nameOf(edge);
        return names;
    }

    /// Finds the smallest parts that differ. A vector is one value, and so is a list whose length changed.
    void descend(const std::string& path, ValueView before, ValueView after, int depth)
    {
        const Type& type = *before.type;
        const bool isSequence = type.isListOrArray();
        if (depth < deepest && type.kind == TypeKind::Struct && !type.isAssetHandle) {
            for (std::size_t index = 0; index < type.fields.size(); ++index) {
                const Field& field = type.fields[index];
                if (!field.attributes.local && !areIdentical(before.field(index), after.field(index)))
                    descend(path + '.' + field.name, before.field(index), after.field(index), depth + 1);
            }
        } else if (depth < deepest && isSequence && ListReader(before).count() == ListReader(after).count()) {
            const ListReader from(before);
            const ListReader to(after);
            for (int index = 0; index < from.count(); ++index) {
                if (!areIdentical(from[index], to[index]))
                    descend(fmt::format("{}[{}]", path, index), from[index], to[index], depth + 1);
            }
        } else {
            note(Kind::Changed, path, before, after);
        }
    }

    void note(Kind kind, const std::string& subject, ValueView before, ValueView after)
    {
        const auto print = [](ValueView value) {
            return value.type ? briefText(Value(value)) : std::string();
        };
        differences.add(
            [&] { return WorldDifference{kind, m_entity, subject, print(before), print(after)}; });
    }

    Entity m_entity;
};

WorldValues::WorldValues(const RunningWorld& world)
{
    const Program& program = world.program();
    for (std::size_t index = 0; index < program.singletons.size(); ++index) {
        const auto id = static_cast<SingletonId>(index);
        if (program[id].world == world.kind() && id != world.builtIns().time)
            m_singletons.emplace_back(world.singleton(id));
    }

    const World& storage = world.storage();
    for (const Archetype* archetype : storage.archetypes().all()) {
        for (const Chunk* chunk : archetype->chunks()) {
            for (const Entity entity : std::span(chunk->entities(), chunk->rowCount())) {
                m_rows.resize(std::max<std::size_t>(m_rows.size(), entity.slot() + 1));
                Row& row = m_rows[entity.slot()] = {entity, storage.parentOf(entity)};
                for (const ComponentId component : storage.componentsOf(entity))
                    row.components.push_back({component, storage.get(entity, component)});
                row.edges = edgesOf(storage, entity);
                std::ranges::sort(row.edges, {}, identityOfEdge);
            }
        }
    }
}

Excerpt<WorldDifference> WorldValues::differencesTo(const WorldValues& later) const
{
    Comparer comparer;
    for (std::size_t index = 0; index < m_singletons.size(); ++index)
        comparer.compareOwners(m_singletons[index], later.m_singletons[index]);

    const Row unused;
    for (std::size_t slot = 0; slot < std::max(m_rows.size(), later.m_rows.size()); ++slot)
        comparer.compareRows(slot < m_rows.size() ? m_rows[slot] : unused,
                             slot < later.m_rows.size() ? later.m_rows[slot] : unused);
    return std::move(comparer.differences);
}

} // namespace tidepool
