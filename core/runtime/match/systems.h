#pragma once

#include "core/runtime/execution/drain.h"
#include "core/runtime/execution/player_inputs.h"
#include "core/runtime/match/scheduler.h"
#include "core/runtime/world/settled_placements.h"

#include <mutex>

namespace tidepool {

/// The systems of a match, as work for the executor.
///
/// Each slice of a system records by itself. Taking the records by system and then by slice gives
/// the order of a single thread, however the work was spread.
class Systems final : private Workload {
public:
    Systems(CodeHost& host, const Worlds& worlds, const Plan& plan, const PlayerInputs& inputs);

    // Both print what was logged, and return false on a fault.

    /// Runs those from `first` to the last.
    bool runFrom(SystemId first, Scheduler& scheduler);
    bool runOne(SystemId id, Scheduler& scheduler);

    /// What a system that has run in this tick has queued, in order. Valid until that is applied.
    std::vector<Change> queuedBy(SystemId id) const;
    /// The entities that each would run for now, with no times.
    std::vector<SystemCost> countRows();
    /// Applies what they recorded. Returns false on a fault.
    bool drainInto(Drain& drain);

private:
    /// Aligned, so that no two threads write to one cache line.
    struct alignas(64) SliceState {
        Context context;
        Outbox outbox;
        /// Kept only if it gave temporary handles.
        std::vector<RowRange> rows;
        /// A chunk's pointers, with one player's input in place.
        std::vector<void*> pointers;
    };

    struct System {
        System(const CodeHost& host, const code::Routine& routine, const Worlds& worlds);
        std::span<SliceState> activeSlices() { return std::span(slices).first(sliceCount); }

        void listFlagged();
        /// The first slice of a tick to get here does it for all.
        void readLateTargets();

        BoundRoutine bound;
        /// See Context::settledPlacements.
        std::unique_ptr<SettledPlacements> placements;
        /// An earlier system may change a filter's target, after the tick's rows are shared out.
        bool hasLateTargets = false;
        bool hasReadTargets = false;
        std::mutex targetsMutex;
        std::optional<std::size_t> inputBinding;
        std::optional<std::size_t> devicesBinding;
        /// The columns that it writes and that can hold a handle.
        std::vector<std::size_t> handleBindings;
        bool canSplit = false;

        std::vector<SliceState> slices;
        std::uint32_t sliceCount = 0;
        ChangeTally::SharedTotal recorded;
        /// The real handles for one slice's temporary ones.
        std::vector<Entity> spawned;
    };

    std::span<const std::uint32_t> chunkSizes(SystemId id) override;
    void prepare(SystemId id, std::uint32_t sliceCount) override;
    bool run(const Slice& slice) override;
    void finish(SystemId id) override;

    bool runRows(const System& system, SliceState& state, std::span<const RowRange> ranges) const;
    bool runByOwner(const System& system, SliceState& state, RowRange range) const;
    void giveIds(System& system, SliceState& state);
    /// All but the time, as of the last `chunkSizes`.
    SystemCost costOf(System& system) const;
    void addTo(TickSample& tick, Scheduler& scheduler);
    /// Prints the lines of the systems [begin, end) as far as they got, and keeps the fault. Returns false on
    /// one.
    bool conclude(std::size_t begin, std::size_t end, std::optional<FailedSlice> failed);

    CodeHost& m_host;
    const Worlds& m_worlds;
    const PlayerInputs& m_inputs;
    std::deque<System> m_systems;
};

} // namespace tidepool
