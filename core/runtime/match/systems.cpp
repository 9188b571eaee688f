#include "core/runtime/match/systems.h"

#include "core/ecs/values/handles.h"
#include "core/runtime/natives/world_natives.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tidepool {
namespace {

/// Whether a filter among these takes its target from a singleton that one of `earlier` may write.
bool hasTargetWrittenBy(std::span<const code::Routine* const> earlier,
                        std::span<const code::RoutineParameter> parameters)
{
    return std::ranges::any_of(parameters, [&](const code::RoutineParameter& filter) {
        const auto writesTarget = [&](const code::RoutineParameter& taken) {
            return taken.kind == code::RoutineParameter::Kind::Singleton && taken.isMutable &&
                   taken.singleton == filter.target->singleton;
        };
        if (!filter.target)
            return hasTargetWrittenBy(earlier, filter.query);
        return std::ranges::any_of(earlier, [&](const code::Routine* system) {
            return std::ranges::any_of(system->parameters, writesTarget);
        });
    });
}

} // namespace

Systems::System::System(const CodeHost& host, const code::Routine& routine, const Worlds& worlds)
    : bound(host, routine, worlds),
      inputBinding(bound.findValue(code::RoutineParameter::Kind::Input)),
      devicesBinding(bound.findValue(code::RoutineParameter::Kind::Devices))
{
    if (readsSettledHierarchy(routine, host.program().transform))
        placements = std::make_unique<SettledPlacements>(*worlds.match);
    for (std::size_t index = 0; index < bound.bindings().size(); ++index) {
        const Binding& binding = bound.bindings()[index];
        if (binding.kind == Binding::Kind::Column && binding.isWritten &&
            canHoldEntities(*bound.rows().leafOf(binding).type))
            handleBindings.push_back(index);
    }
}

Systems::Systems(CodeHost& host, const Worlds& worlds, const Plan& plan, const PlayerInputs& inputs)
    : m_host(host), m_worlds(worlds), m_inputs(inputs)
{
    const PlayerInputs::Player& server = inputs.of(localPlayer);
    for (const SystemId id : plan.ids()) {
        System& system = m_systems.emplace_back(host, *host.program().systems[indexOf(id)], worlds);
        system.canSplit = plan[id].canSplit();
        system.hasLateTargets = hasTargetWrittenBy(std::span(host.program().systems).first(indexOf(id)),
                                                   system.bound.routine().parameters);
        if (system.hasLateTargets)
            system.bound.rows().deferTargets();
        system.bound.bindValue(code::RoutineParameter::Kind::Input, server.history.bytes());
        system.bound.bindValue(code::RoutineParameter::Kind::Devices, &server.devices);
    }
}

bool Systems::runFrom(SystemId first, Scheduler& scheduler)
{
    m_host.profiler().enter(Activity::Systems);
    bool isWell = true;
    if (indexOf(first) == 0 && !m_host.isObserved()) {
        isWell = conclude(0, m_systems.size(), scheduler.executor().run(*this));
    } else {
        for (std::size_t id = indexOf(first); isWell && id < m_systems.size(); ++id)
            isWell = runOne(static_cast<SystemId>(id), scheduler);
        if (!isWell)
            return false;
    }
    if (TickSample* tick = m_host.profiler().tick())
        addTo(*tick, scheduler);
    return isWell;
}

bool Systems::runOne(SystemId id, Scheduler& scheduler)
{
    m_host.attribute({Author::Kind::Code, &m_systems[indexOf(id)].bound.routine()});
    const std::optional<FailedSlice> failed = scheduler.executor().runOne(*this, id);
    m_systems[indexOf(id)].listFlagged();
    return conclude(indexOf(id), indexOf(id) + 1, failed);
}

std::vector<Change> Systems::queuedBy(SystemId id) const
{
    std::vector<Change> changes;
    const System& system = m_systems[indexOf(id)];
    for (const SliceState& state : std::span(system.slices).first(system.sliceCount))
        std::ranges::copy(state.outbox.changes.spelledOut(), std::back_inserter(changes));
    return changes;
}

std::vector<SystemCost> Systems::countRows()
{
    std::vector<SystemCost> costs;
    for (System& system : m_systems) {
        chunkSizes(static_cast<SystemId>(costs.size()));
        costs.push_back(costOf(system));
    }
    return costs;
}

SystemCost Systems::costOf(System& system) const
{
    RowTable& rows = system.bound.rows();
    const std::span<const std::uint32_t> sizes = rows.chunkSizes();
    const CompiledRoutine& compiled = m_host.executable()[system.bound.routine()];
    return {.entities = rows.entityCount(),
            .rowsScanned = std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}),
            .isVectorized = compiled.isVectorized,
            .vectorObstacle = compiled.vectorObstacle};
}

void Systems::addTo(TickSample& tick, Scheduler& scheduler)
{
    tick.plan = scheduler.plan();
    for (System& system : m_systems)
        tick.systems.push_back(costOf(system));
    const std::chrono::nanoseconds start = tick.steps.back().time.start;
    for (const SliceTime& slice : scheduler.executor().timeline()) {
        tick.slices.push_back({slice.system, slice.thread, start + slice.start, start + slice.end});
        tick.systems[indexOf(slice.system)].time += slice.end - slice.start;
    }
}

bool Systems::conclude(std::size_t begin, std::size_t end, std::optional<FailedSlice> failed)
{
    for (std::size_t id = begin; id < (failed ? indexOf(failed->system) + 1 : end); ++id) {
        System& system = m_systems[id];
        const bool isLast = failed && id == indexOf(failed->system);
        const std::uint32_t count =
            isLast ? std::min(failed->index + 1, system.sliceCount) : system.sliceCount;
        for (SliceState& state : system.activeSlices().first(count))
            m_host.printLines(state.context, system.bound.routine());
    }
    if (!failed)
        return true;
    const System& system = m_systems[indexOf(failed->system)];
    const Context neverBegun{.worlds = &m_worlds};
    m_host.fail(failed->index < system.sliceCount ? system.slices[failed->index].context : neverBegun,
                system.bound.routine());
    return false;
}

bool Systems::drainInto(Drain& drain)
{
    bool areListed = false;
    for (System& system : m_systems) {
        for (SliceState& state : system.activeSlices()) {
            if (state.outbox.changes.isEmpty())
                continue;
            if (!areListed && !drain.runWhileRowsStay(state.outbox))
                return false;
            if (!areListed && !state.outbox.changes.isEmpty()) {
                std::ranges::for_each(m_systems, &System::listFlagged);
                areListed = true;
            }
            if (!drain.run(state.outbox))
                return false;
        }
    }
    return true;
}

std::span<const std::uint32_t> Systems::chunkSizes(SystemId id)
{
    BoundRoutine& bound = m_systems[indexOf(id)].bound;
    if (bound.routine().isPerEntity)
        bound.rows().refresh(bound.pointers());
    return bound.rows().chunkSizes();
}

void Systems::prepare(SystemId id, std::uint32_t sliceCount)
{
    System& system = m_systems[indexOf(id)];
    system.sliceCount = sliceCount;
    if (sliceCount == 0)
        return;
    if (system.slices.size() < sliceCount)
        system.slices.resize(sliceCount);
    system.hasReadTargets = false;
    system.recorded.changes.store(0, std::memory_order_relaxed);
    system.recorded.valueBytes.store(0, std::memory_order_relaxed);
    if (system.placements)
        system.placements->forget();
    if (!system.hasLateTargets)
        system.bound.refreshQueries();

    const std::uint64_t randomSeed = system.bound.randomSeed(*m_worlds.match);
    for (SliceState& state : system.activeSlices()) {
        state.context.worlds = &m_worlds;
        state.context.outbox = &state.outbox;
        state.context.settledPlacements = system.placements.get();
        state.context.randomSeed = randomSeed;
        state.outbox.givesTemporaries = system.canSplit;
        state.outbox.tally.share(system.recorded);
    }
}

void Systems::System::listFlagged()
{
    for (SliceState& state : activeSlices())
        state.outbox.changes.listFlagged();
}

void Systems::System::readLateTargets()
{
    const std::scoped_lock lock(targetsMutex);
    if (std::exchange(hasReadTargets, true))
        return;
    bound.rows().readTargets();
    bound.refreshQueries();
}

bool Systems::run(const Slice& slice)
{
    System& system = m_systems[indexOf(slice.system)];
    SliceState& state = system.slices[slice.index];
    const code::Routine& routine = system.bound.routine();
    state.context.stop = &slice.stop;
    if (system.hasLateTargets)
        system.readLateTargets();
    if (!routine.isPerEntity)
        return m_host.call(state.context, routine, system.bound.pointers().data(), 0, 1);

    if (!runRows(system, state, slice.rows))
        return false;
    if (!state.outbox.tally.settle()) {
        raiseTooManyChanges(state.context);
        return false;
    }
    if (state.outbox.temporaryCount > 0)
        state.rows.assign(slice.rows.begin(), slice.rows.end());
    return true;
}

bool Systems::runRows(const System& system, SliceState& state, std::span<const RowRange> ranges) const
{
    const RowTable& rows = system.bound.rows();
    const bool readsPlayers = system.inputBinding || system.devicesBinding;
    if (!readsPlayers && !system.hasLateTargets)
        return m_host.call(state.context, system.bound.routine(), rows.chunks(), ranges);
    return std::ranges::all_of(ranges, [&](const RowRange& range) {
        if (!rows.isOnTarget(range.chunk))
            return true;
        return readsPlayers ? runByOwner(system, state, range)
                            : m_host.call(state.context, system.bound.routine(), rows.chunks(), {&range, 1});
    });
}

/// Code takes one input for all its rows, so it is called for each run of rows that share one.
bool Systems::runByOwner(const System& system, SliceState& state, RowRange range) const
{
    const RowTable& rows = system.bound.rows();
    const Chunk& chunk = *rows.matchOf(range.chunk).chunk;
    void* const* pointers = rows.chunks()[range.chunk].pointers;
    if (!chunk.find(m_worlds.match->builtIns().owner))
        return m_host.call(state.context, system.bound.routine(), pointers, range.begin, range.end);

    const auto playerOf = [&](std::uint32_t row) {
        return &m_inputs.of(m_worlds.match->ownerOf(chunk, row));
    };
    state.pointers.assign(pointers, pointers + rows.bindings().size());
    for (std::uint32_t begin = range.begin, end = begin; begin < range.end; begin = end) {
        const PlayerInputs::Player* player = playerOf(begin);
        while (end < range.end && playerOf(end) == player)
            ++end;
        if (system.inputBinding)
            state.pointers[*system.inputBinding] = const_cast<std::byte*>(player->history.bytes());
        if (system.devicesBinding)
            state.pointers[*system.devicesBinding] = const_cast<Devices*>(&player->devices);
        if (!m_host.call(state.context, system.bound.routine(), state.pointers.data(), begin, end))
            return false;
    }
    return true;
}

void Systems::finish(SystemId id)
{
    System& system = m_systems[indexOf(id)];
    for (SliceState& state : system.activeSlices()) {
        if (state.outbox.temporaryCount > 0)
            giveIds(system, state);
    }
}

/// A system that can split writes only its own rows, so a slice's handles are in those or in its records.
void Systems::giveIds(System& system, SliceState& state)
{
    system.spawned.resize(std::exchange(state.outbox.temporaryCount, 0));
    for (Entity& entity : system.spawned)
        entity = m_worlds.match->storage().reserve();
    const HandleResolver resolve = [&system](Entity temporary) { return system.spawned[temporary.slot()]; };
    state.outbox.changes.patchTemporaries(resolve);

    const RowTable& rows = system.bound.rows();
    for (const std::size_t binding : system.handleBindings) {
        const Type& type = *rows.leafOf(rows.bindings()[binding]).type;
        for (const RowRange& range : state.rows) {
            auto* column = static_cast<std::byte*>(rows.chunks()[range.chunk].pointers[binding]);
            patchTemporaries(type, column + std::size_t{range.begin} * type.size, range.end - range.begin,
                             resolve);
        }
    }
}

} // namespace tidepool
