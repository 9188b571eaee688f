#include "core/runtime/profile/cost_rows.h"

#include "core/lang/program/program.h"

#include <map>

namespace tidepool {
namespace {

using RowsByActivity = std::map<Activity, CostRow>;

RowsByActivity addUpSteps(const ProfileSample& sample)
{
    RowsByActivity rows;
    for (const TimedStep& step : sample.steps) {
        rows[step.activity].time += step.time.length() - step.inHandlers;
        rows[Activity::Handlers].time += step.inHandlers;
    }
    return rows;
}

CostRow rowFor(const code::Routine& routine, std::chrono::nanoseconds time)
{
    return {.name = routine.displayName, .time = time, .declaredAt = routine.declaredAt};
}

void addRemainder(CostRow& row, std::string name)
{
    std::chrono::nanoseconds rest = row.time;
    for (const CostRow& part : row.parts)
        rest -= part.time;
    row.parts.push_back({std::move(name), rest});
}

CostRow wholeOf(std::string name, std::chrono::nanoseconds time, RowsByActivity rows)
{
    CostRow whole{std::move(name), time};
    for (auto& [activity, row] : rows) {
        row.name = nameOf(activity);
        whole.parts.push_back(std::move(row));
    }
    return whole;
}

} // namespace

CostRow costsOf(const TickSample& tick, std::span<const SystemRun> runs, const Program& program)
{
    RowsByActivity rows = addUpSteps(tick);
    CostRow& systems = rows[Activity::Systems];
    for (std::size_t index = 0; index < runs.size(); ++index) {
        systems.parts.push_back(rowFor(*program.systems[index], runs[index].share));
        systems.parts.back().system = static_cast<SystemId>(index);
    }
    addRemainder(systems, "Between systems");
    return wholeOf("Tick", tick.time.length(), std::move(rows));
}

CostRow costsOf(const FrameSample& frame, const Program& program)
{
    RowsByActivity rows = addUpSteps(frame);
    // Also where there was none, so that the rows stay put from one frame to the next.
    rows.try_emplace(Activity::Ticks);
    CostRow& views = rows[Activity::Views];
    for (const TimedStep& step : frame.steps) {
        if (step.view)
            views.parts.push_back(rowFor(*program.views[*step.view], step.time.length()));
    }
    addRemainder(views, "Between views");
    CostRow whole = wholeOf("Frame", frame.total(), std::move(rows));
    addRemainder(whole, "Rendering");
    return whole;
}

} // namespace tidepool
