#include "core/runtime/profile/timeline.h"

#include "core/lang/program/program.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

TimelineLane stepLane(std::string name, const ProfileSample& sample, const Program& program)
{
    TimelineLane lane{std::move(name)};
    for (const TimedStep& step : sample.steps) {
        std::string label =
            step.view ? program.views[*step.view]->displayName : std::string(nameOf(step.activity));
        if (step.activity != Activity::Handlers && step.inHandlers.count() > 0)
            label += " and handlers";
        lane.bars.push_back({.time = step.time, .label = std::move(label)});
    }
    return lane;
}

TimelineBar barFor(TimelineBar::Kind kind, SystemId system, Interval time, const Program& program)
{
    std::string label = program.systems[indexOf(system)]->displayName;
    if (kind == TimelineBar::Kind::WaitingForSystem)
        label = "Waiting for " + label;
    else if (kind == TimelineBar::Kind::WaitingForThread)
        label += " waits for a thread";
    return {kind, time, std::move(label), system};
}

/// The running slice that ends last, or null.
const SliceTime* slowestIn(const Moment& moment)
{
    const SliceTime* slowest = nullptr;
    for (const SliceTime* slice : moment.running) {
        if (slice && (!slowest || slice->end > slowest->end))
            slowest = slice;
    }
    return slowest;
}

void addWait(TimelineLane& lane, const Moment& moment, const Program& program)
{
    const SliceTime* slowest = slowestIn(moment);
    if (!moment.queued && !slowest)
        return;
    const auto kind =
        moment.queued ? TimelineBar::Kind::WaitingForThread : TimelineBar::Kind::WaitingForSystem;
    const SystemId system = moment.queued ? *moment.queued : slowest->system;
    TimelineBar* last = lane.bars.empty() ? nullptr : &lane.bars.back();
    if (last && last->kind == kind && last->system == system && last->time.end == moment.time.start)
        last->time.end = moment.time.end;
    else
        lane.bars.push_back(barFor(kind, system, moment.time, program));
}

} // namespace

std::vector<TimelineLane> timelineOf(const TickSample& tick, std::span<const SystemRun> runs,
                                     const Program& program)
{
    std::vector<TimelineLane> lanes{stepLane("Tick", tick, program)};
    for (unsigned thread = 0, count = threadCountOf(tick); thread < count; ++thread)
        lanes.push_back({fmt::format("Thread {}", thread + 1)});

    forEachMoment(tick, runs, [&](const Moment& moment) {
        for (std::size_t thread = 0; thread < moment.running.size(); ++thread) {
            TimelineLane& lane = lanes[thread + 1];
            const SliceTime* slice = moment.running[thread];
            if (!slice) {
                addWait(lane, moment, program);
            } else if (slice->start == moment.time.start) {
                lane.bars.push_back(
                    barFor(TimelineBar::Kind::Running, slice->system, {slice->start, slice->end}, program));
                lane.bars.back().isCritical = runs[indexOf(slice->system)].isCritical;
            }
        }
    });
    return lanes;
}

std::vector<TimelineLane> timelineOf(const FrameSample& frame, const Program& program)
{
    std::vector<TimelineLane> lanes{stepLane("Frame", frame, program)};
    if (frame.rendering) {
        const Interval time{frame.rendering->start - frame.time.start,
                            frame.rendering->end - frame.time.start};
        lanes.push_back({"Window", {{.time = time, .label = "Rendering"}}});
    }
    return lanes;
}

TimelineLane laneOf(SystemId system, std::span<const SystemRun> runs, const Program& program)
{
    const SystemRun& run = runs[indexOf(system)];
    TimelineLane lane{program.systems[indexOf(system)]->displayName};
    if (run.awaited)
        lane.bars.push_back(
            barFor(TimelineBar::Kind::WaitingForSystem, *run.awaited, run.waitForSystems, program));
    if (run.waitForThread().length().count() > 0)
        lane.bars.push_back(
            barFor(TimelineBar::Kind::WaitingForThread, system, run.waitForThread(), program));
    lane.bars.push_back(barFor(TimelineBar::Kind::Running, system, run.time, program));
    lane.bars.back().isCritical = run.isCritical;
    return lane;
}

} // namespace tidepool
