#include "core/runtime/execution/row_table.h"

#include "core/runtime/world/running_world.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tidepool {
namespace {

Filter filterOf(std::span<const code::RoutineParameter> parameters)
{
    using Kind = code::RoutineParameter::Kind;
    Filter filter;
    for (const code::RoutineParameter& parameter : parameters) {
        if (parameter.demandsComponent())
            filter.with.push_back(parameter.component);
        else if (parameter.kind == Kind::Without)
            filter.without.push_back(parameter.component);
    }
    return filter;
}

std::optional<bool> ownershipOf(std::span<const code::RoutineParameter> parameters)
{
    using Kind = code::RoutineParameter::Kind;
    for (const code::RoutineParameter& parameter : parameters) {
        if (parameter.isOwnershipFilter())
            return parameter.kind == Kind::WithOwnership;
    }
    return std::nullopt;
}

} // namespace

void* maskOfAllRows()
{
    static auto mask = [] {
        std::array<std::uint64_t, maskWordsFor(rowsPerChunk)> words{};
        words.fill(~std::uint64_t{0});
        return words;
    }();
    return mask.data();
}

RowTable::RowTable(const RunningWorld& world, const Worlds& worlds,
                   std::span<const code::RoutineParameter> parameters, std::span<const Binding> bindings)
    : m_world(&world),
      m_parameters(parameters),
      m_bindings(bindings),
      m_wantsOwned(ownershipOf(parameters)),
      m_picksByScene(std::ranges::any_of(parameters, &code::RoutineParameter::isSceneFilter)),
      m_query(world.storage(), filterOf(parameters))
{
    for (const code::RoutineParameter& filter : parameters) {
        if (!filter.target)
            continue;
        const SingletonId singleton = filter.target->singleton;
        const bool isWanted = filter.kind == code::RoutineParameter::Kind::With;
        std::vector<Targeting>& targets = isWanted ? m_withTargets : m_withoutTargets;
        const RunningWorld& holder = *worlds[world.program()[singleton].world];
        m_targetSources.push_back(
            {holder.singleton(singleton).bytes + filter.target->offset, isWanted, targets.size()});
        targets.push_back({filter.component, {}});
    }
    m_query.setTargets(m_withTargets, m_withoutTargets);
}

void RowTable::readTargets()
{
    for (const TargetSource& source : m_targetSources) {
        Entity& target = (source.isWanted ? m_withTargets : m_withoutTargets)[source.index].target;
        const auto current = ValueView{nullptr, source.handle}.as<Entity>();
        if (std::exchange(target, current) == current || m_defersTargets)
            continue;
        m_query.setTargets(m_withTargets, m_withoutTargets);
        m_versionSeen.reset();
    }
}

void RowTable::deferTargets()
{
    m_defersTargets = true;
    m_query.setTargets({}, {});
    m_versionSeen.reset();
}

bool RowTable::isOnTarget(std::size_t chunk) const
{
    // The entities of a chunk have the same targets.
    return !m_defersTargets || hasTargets(*matchOf(chunk).chunk->entities());
}

bool RowTable::hasTargets(Entity entity) const
{
    const auto isLinked = [&](const Targeting& edge) {
        return m_world->storage().relationships().has(entity, edge.relationship, edge.target);
    };
    return std::ranges::all_of(m_withTargets, isLinked) && std::ranges::none_of(m_withoutTargets, isLinked);
}

void RowTable::refresh(std::span<void* const> shared)
{
    readTargets();
    // An owner changes without a change of structure.
    if (!m_wantsOwned.has_value() && m_versionSeen == m_world->storage().structureVersion())
        return;
    refreshQuery();
    if (m_layoutSeen != m_query.layoutVersion())
        return fillAll(shared, nullptr);
    const std::span<const Query::Match> matches = m_query.chunks();
    for (std::size_t index = 0; index < matches.size(); ++index)
        m_sizes[index] = m_chunks[index].rowCount = matches[index].chunk->rowCount();
}

void RowTable::rebuild(std::span<void* const> shared, ColumnSource* columns)
{
    readTargets();
    refreshQuery();
    fillAll(shared, columns);
}

void RowTable::refreshQuery()
{
    m_versionSeen = m_world->storage().structureVersion();
    m_entityCount.reset();
    m_query.refresh();
    if (picksByOwner())
        m_query.narrow([this](const Chunk& chunk, std::uint32_t row) { return isOwnedAsWanted(chunk, row); });
}

void RowTable::fillAll(std::span<void* const> shared, ColumnSource* columns)
{
    m_layoutSeen = columns ? std::nullopt : std::optional(m_query.layoutVersion());
    const std::size_t width = m_bindings.size();
    m_pointers.resize(m_query.chunks().size() * width);
    m_chunks.clear();
    m_sizes.clear();
    for (const Query::Match& match : m_query.chunks()) {
        const std::span<void*> pointers = std::span(m_pointers).subspan(m_chunks.size() * width, width);
        std::ranges::copy(shared, pointers.begin());
        fill(match, columns, pointers);
        m_chunks.push_back({pointers.data(), match.chunk->rowCount()});
        m_sizes.push_back(match.chunk->rowCount());
    }
}

std::size_t RowTable::entityCount()
{
    if (m_defersTargets) {
        std::size_t count = 0;
        for (std::size_t chunk = 0; chunk < m_chunks.size(); ++chunk)
            count += isOnTarget(chunk) ? matchOf(chunk).count() : 0;
        return count;
    }
    if (!m_entityCount)
        m_entityCount = m_query.count();
    return *m_entityCount;
}

const Leaf& RowTable::leafOf(const Binding& column) const
{
    return m_parameters[column.parameter].type->leaves[column.leaf];
}

bool RowTable::includes(Entity entity)
{
    readTargets();
    if (!m_query.matches(entity))
        return false;
    if (!picksByOwner())
        return true;
    const Location location = m_world->storage().locate(entity);
    return isOwnedAsWanted(*location.chunk, location.row);
}

bool RowTable::isOwnedAsWanted(const Chunk& chunk, std::uint32_t row) const
{
    if (m_wantsOwned.has_value() && m_wantsOwned != (m_world->ownerOf(chunk, row) == localPlayer))
        return false;
    if (!m_picksByScene)
        return true;
    const World& storage = m_world->storage();
    const Entity scene = storage.sceneOf(chunk.entities()[row]);
    return std::ranges::all_of(m_parameters, [&](const code::RoutineParameter& filter) {
        return !filter.isSceneFilter() || storage.has(scene, filter.component) ==
                                              (filter.kind == code::RoutineParameter::Kind::WithScene);
    });
}

void RowTable::fill(const Query::Match& match, ColumnSource* columns, std::span<void*> pointers) const
{
    for (std::size_t index = 0; index < m_bindings.size(); ++index) {
        const Binding& binding = m_bindings[index];
        switch (binding.kind) {
        case Binding::Kind::Entities: pointers[index] = const_cast<Entity*>(match.chunk->entities()); break;
        case Binding::Kind::Mask:
            pointers[index] = match.mask ? const_cast<std::uint64_t*>(match.mask) : maskOfAllRows();
            break;
        case Binding::Kind::Column: {
            const ComponentId component = m_parameters[binding.parameter].component;
            if (m_parameters[binding.parameter].isPrevious)
                pointers[index] =
                    const_cast<std::byte*>(match.chunk->previousColumn(component, binding.leaf));
            else if (columns)
                pointers[index] = columns->column(*match.chunk, component, binding.leaf);
            else
                pointers[index] = match.chunk->column(component, binding.leaf);
            break;
        }
        case Binding::Kind::Value:
        case Binding::Kind::Query: break;
        }
    }
}

} // namespace tidepool
