#include "core/runtime/profile/system_runs.h"

#include "core/schedule/critical_path.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace tidepool {
namespace {

std::vector<std::optional<Interval>> extentsOf(const TickSample& tick)
{
    std::vector<std::optional<Interval>> extents(tick.systems.size());
    for (const SliceTime& slice : tick.slices) {
        std::optional<Interval>& extent = extents[indexOf(slice.system)];
        const Interval known = extent.value_or(Interval{slice.start, slice.end});
        extent = {std::min(known.start, slice.start), std::max(known.end, slice.end)};
    }
    return extents;
}

std::vector<SystemRun> followWaits(const TickSample& tick)
{
    const Plan& plan = *tick.plan;
    const std::vector<std::optional<Interval>> extents = extentsOf(tick);
    const std::chrono::nanoseconds origin = tick.slices.empty()
                                                ? std::chrono::nanoseconds()
                                                : std::ranges::min(tick.slices, {}, &SliceTime::start).start;

    std::vector<SystemRun> runs;
    std::vector<std::chrono::nanoseconds> doneAt;
    std::chrono::nanoseconds lastSpawnerDoneAt{};
    for (const SystemId system : plan.ids()) {
        SystemRun& run = runs.emplace_back(SystemRun{.waitForSystems = {origin, origin}});
        for (const Wait& wait : plan.waits(system)) {
            if (!wait.through && doneAt[indexOf(wait.on)] >= run.waitForSystems.end) {
                run.waitForSystems.end = doneAt[indexOf(wait.on)];
                run.awaited = wait.on;
            }
        }
        run.time =
            extents[indexOf(system)].value_or(Interval{run.waitForSystems.end, run.waitForSystems.end});
        doneAt.push_back(run.time.end);
        // Systems that spawn are done in tick order, since that is when they get their ids.
        if (plan[system].spawnsAt)
            doneAt.back() = lastSpawnerDoneAt = std::max(lastSpawnerDoneAt, run.time.end);
    }
    return runs;
}

} // namespace

std::vector<SystemRun> systemRunsOf(const TickSample& tick)
{
    if (!tick.plan)
        return {};
    std::vector<SystemRun> runs = followWaits(tick);
    forEachMoment(tick, runs, [&](const Moment& moment) {
        const auto busy = std::ssize(moment.running) - std::ranges::count(moment.running, nullptr);
        for (const SliceTime* slice : moment.running) {
            if (slice)
                runs[indexOf(slice->system)].share += moment.time.length() / busy;
        }
    });

    std::vector<std::chrono::nanoseconds> lengths(runs.size());
    std::ranges::transform(runs, lengths.begin(), [](const SystemRun& run) { return run.time.length(); });
    for (const SystemId system : findCriticalPath(*tick.plan, lengths).systems)
        runs[indexOf(system)].isCritical = true;
    return runs;
}

unsigned threadCountOf(const TickSample& tick)
{
    return tick.slices.empty() ? 0 : std::ranges::max(tick.slices, {}, &SliceTime::thread).thread + 1;
}

void forEachMoment(const TickSample& tick, std::span<const SystemRun> runs,
                   const std::function<void(const Moment&)>& visit)
{
    struct Turn {
        enum class Kind : std::uint8_t { Ready, Start, End };
        std::chrono::nanoseconds at;
        Kind kind;
        const SliceTime* slice;
    };
    std::vector<Turn> turns;
    for (const SliceTime& slice : tick.slices) {
        const std::chrono::nanoseconds readyAt = runs[indexOf(slice.system)].waitForSystems.end;
        turns.push_back({std::min(readyAt, slice.start), Turn::Kind::Ready, &slice});
        turns.push_back({slice.start, Turn::Kind::Start, &slice});
        turns.push_back({slice.end, Turn::Kind::End, &slice});
    }
    // A coarse clock makes ties, in which a slice that takes no time must not end one that follows it.
    std::ranges::sort(turns, {},
                      [](const Turn& turn) { return std::tuple(turn.at, turn.kind, turn.slice->end); });

    std::vector<const SliceTime*> running(threadCountOf(tick));
    // Slices lie in one-thread order.
    std::set<const SliceTime*> queued;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const auto [at, kind, slice] = turns[index];
        if (kind == Turn::Kind::Ready) {
            queued.insert(slice);
        } else if (kind == Turn::Kind::Start) {
            queued.erase(slice);
            running[slice->thread] = slice;
        } else if (running[slice->thread] == slice) {
            running[slice->thread] = nullptr;
        }
        if (index + 1 < turns.size() && turns[index + 1].at > at)
            visit({{at, turns[index + 1].at},
                   running,
                   queued.empty() ? std::nullopt : std::optional((*queued.begin())->system)});
    }
}

} // namespace tidepool
