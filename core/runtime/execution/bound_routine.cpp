#include "core/runtime/execution/bound_routine.h"

#include <algorithm>

namespace tidepool {
namespace {

/// A routine that is not per entity has no rows, so any world that exists serves its table.
const RunningWorld& worldOfRows(const code::Routine& routine, const Worlds& worlds)
{
    const RunningWorld* world = worlds[routine.world];
    return world ? *world : *worlds.local;
}

} // namespace

bool needsMatch(const code::Routine& routine)
{
    using Kind = code::RoutineParameter::Kind;
    if (routine.isPerEntity && routine.world == code::WorldKind::Match)
        return true;
    return std::ranges::any_of(routine.parameters, [](const code::RoutineParameter& parameter) {
        return (parameter.kind == Kind::Singleton || parameter.kind == Kind::Query) &&
               parameter.world == code::WorldKind::Match;
    });
}

bool takes(const code::Routine& routine, code::RoutineParameter::Kind kind)
{
    return std::ranges::count(routine.parameters, kind, &code::RoutineParameter::kind) > 0;
}

BoundRoutine::BoundRoutine(const CodeHost& host, const code::Routine& routine, const Worlds& worlds)
    : m_routine(routine),
      m_bindings(host.bindingsOf(routine)),
      m_pointers(m_bindings.size()),
      m_rows(worldOfRows(routine, worlds), worlds, routine.parameters, m_bindings),
      m_nameSeed(seedOfName(routine.displayName))
{
    for (std::size_t index = 0; index < m_bindings.size(); ++index) {
        const Binding& binding = m_bindings[index];
        if (binding.kind != Binding::Kind::Value && binding.kind != Binding::Kind::Query)
            continue;
        const code::RoutineParameter& parameter = parameterOf(binding);
        if (binding.kind == Binding::Kind::Query) {
            m_queries.push_back(
                {index, parameter.world,
                 RowTable(*worlds[parameter.world], worlds, parameter.query, binding.chunkBindings)});
            m_pointers[index] = &m_queries.back().rows;
        } else if (parameter.kind == code::RoutineParameter::Kind::Singleton) {
            m_pointers[index] = worlds[parameter.world]->singletonBytes(parameter.singleton);
        }
    }
}

const code::RoutineParameter* BoundRoutine::matchSingletonOf(const Binding& binding) const
{
    if (binding.kind != Binding::Kind::Value)
        return nullptr;
    const code::RoutineParameter& parameter = parameterOf(binding);
    const bool isSingleton = parameter.kind == code::RoutineParameter::Kind::Singleton;
    return isSingleton && parameter.world == code::WorldKind::Match ? &parameter : nullptr;
}

std::optional<std::size_t> BoundRoutine::findValue(code::RoutineParameter::Kind kind) const
{
    for (std::size_t index = 0; index < m_bindings.size(); ++index) {
        if (m_bindings[index].kind == Binding::Kind::Value && parameterOf(m_bindings[index]).kind == kind)
            return index;
    }
    return std::nullopt;
}

void BoundRoutine::bindValue(code::RoutineParameter::Kind kind, const void* value)
{
    if (const std::optional<std::size_t> index = findValue(kind))
        m_pointers[*index] = const_cast<void*>(value);
}

void BoundRoutine::refreshQueries(ColumnSource* matchColumns)
{
    for (BoundQuery& query : m_queries) {
        if (matchColumns && query.world == code::WorldKind::Match)
            query.table.rebuild({}, matchColumns);
        else
            query.table.refresh();
        const std::span<const QueryChunk> chunks = query.table.chunks();
        query.rows = {chunks.data(), static_cast<std::uint32_t>(chunks.size())};
    }
}

std::uint64_t BoundRoutine::randomSeed(const RunningWorld& world, std::uint32_t occurrence) const
{
    if (!m_routine.effects.has(Effect::Rolls))
        return 0;
    return mixSeeds({static_cast<std::uint64_t>(world.seed()), static_cast<std::uint64_t>(world.tick()),
                     m_nameSeed, occurrence});
}

} // namespace tidepool
