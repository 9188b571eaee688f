#pragma once

#include "core/runtime/execution/code_host.h"
#include "core/runtime/execution/row_table.h"
#include "core/runtime/world/running_world.h"

#include <deque>

namespace tidepool {

/// Whether a routine can run only while there is a match.
bool needsMatch(const code::Routine& routine);
bool takes(const code::Routine& routine, code::RoutineParameter::Kind kind);

/// A routine tied to the worlds it runs on, with a pointer for each of its bindings.
///
/// Singletons and queries are bound from the start. The caller binds other values, and refreshes
/// queries and rows before a run.
class BoundRoutine {
public:
    struct BoundQuery {
        /// Indexes `bindings`.
        std::size_t binding;
        code::WorldKind world;
        RowTable table;
        QueryRows rows{};
    };

    /// The worlds that the routine names must exist, and outlive it.
    BoundRoutine(const CodeHost& host, const code::Routine& routine, const Worlds& worlds);
    BoundRoutine(const BoundRoutine&) = delete;
    BoundRoutine& operator=(const BoundRoutine&) = delete;

    const code::Routine& routine() const { return m_routine; }
    std::span<const Binding> bindings() const { return m_bindings; }
    /// Not for Entities or Mask.
    const code::RoutineParameter& parameterOf(const Binding& binding) const
    {
        return m_routine.parameters[binding.parameter];
    }
    /// The parameter, if the binding is for a singleton of the match; else null.
    const code::RoutineParameter* matchSingletonOf(const Binding& binding) const;
    /// One for each binding. Those of rows are set only by RowTable::pointAt.
    std::span<void*> pointers() { return m_pointers; }
    /// Only a per-entity routine has rows to refresh.
    RowTable& rows() { return m_rows; }
    const RowTable& rows() const { return m_rows; }
    std::deque<BoundQuery>& queries() { return m_queries; }

    /// The place among the bindings of the payload, sender, input or devices, if the code wants it.
    std::optional<std::size_t> findValue(code::RoutineParameter::Kind kind) const;
    /// Does nothing if the code does not want it.
    void bindValue(code::RoutineParameter::Kind kind, const void* value);
    /// Queries of the match read from `matchColumns`, if it is given.
    void refreshQueries(ColumnSource* matchColumns = nullptr);

    /// For ExecutionState::randomSeed. `occurrence` tells the runs of a handler in one tick apart.
    std::uint64_t randomSeed(const RunningWorld& world, std::uint32_t occurrence = 0) const;

private:
    const code::Routine& m_routine;
    /// A copy, since the executable may be swapped.
    std::vector<Binding> m_bindings;
    std::vector<void*> m_pointers;
    RowTable m_rows;
    std::deque<BoundQuery> m_queries;
    std::uint64_t m_nameSeed;
};

} // namespace tidepool
