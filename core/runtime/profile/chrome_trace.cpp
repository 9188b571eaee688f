#include "core/runtime/profile/chrome_trace.h"

#include "core/lang/program/program.h"
#include "core/runtime/profile/timeline.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

namespace tidepool {
namespace {

std::string_view categoryOf(TimelineBar::Kind kind)
{
    switch (kind) {
    case TimelineBar::Kind::Step: return "step";
    case TimelineBar::Kind::Running: return "system";
    case TimelineBar::Kind::WaitingForSystem: return "waiting for a system";
    case TimelineBar::Kind::WaitingForThread: return "waiting for a thread";
    }
    return {};
}

/// Lists events one by one, since a long trace is too large to build as a tree first.
class TraceWriter {
public:
    explicit TraceWriter(std::ostream& out) : m_out(out)
    {
        m_out << R"({"displayTimeUnit":"ns","traceEvents":[)" << '\n'
              << R"({"name":"process_name","ph":"M","pid":1,"args":{"name":"Tidepool"}})";
    }

    void finish() { m_out << "\n]}\n"; }

    void add(const FrameSample& frame, const Program& program)
    {
        const std::vector<TimelineLane> lanes = timelineOf(frame, program);
        addEvent(trackOf(lanes.front().name), "Frame", "frame", frame.time,
                 fmt::format(R"("frame":{},"optimized":{})", frame.serial + 1, frame.isOptimized));
        addLanes(lanes, frame.time.start, {});
    }

    void add(const TickSample& tick, const Program& program)
    {
        const std::vector<TimelineLane> lanes = timelineOf(tick, systemRunsOf(tick), program);
        addEvent(trackOf(lanes.front().name), "Tick", "tick", tick.time,
                 fmt::format(R"("tick":{},"optimized":{})", tick.tick, tick.isOptimized));
        addLanes(lanes, tick.time.start, tick.systems);
    }

private:
    void addLanes(const std::vector<TimelineLane>& lanes, std::chrono::nanoseconds origin,
                  std::span<const SystemCost> systems)
    {
        for (const TimelineLane& lane : lanes) {
            const std::size_t track = trackOf(lane.name);
            for (const TimelineBar& bar : lane.bars) {
                const std::string arguments =
                    bar.kind == TimelineBar::Kind::Running
                        ? fmt::format(R"("entities":{},"critical":{})",
                                      systems[indexOf(*bar.system)].entities, bar.isCritical)
                        : "";
                addEvent(track, bar.label, categoryOf(bar.kind),
                         {origin + bar.time.start, origin + bar.time.end}, arguments);
            }
        }
    }

    void addEvent(std::size_t track, const std::string& name, std::string_view category, Interval time,
                  std::string_view arguments)
    {
        using Microseconds = std::chrono::duration<double, std::micro>;
        m_out
            << ",\n"
            << fmt::format(
                   R"({{"name":{},"cat":"{}","ph":"X","pid":1,"tid":{},"ts":{:.3f},"dur":{:.3f},"args":{{{}}}}})",
                   nlohmann::json(name).dump(), category, track, Microseconds(time.start).count(),
                   Microseconds(time.length()).count(), arguments);
    }

    std::size_t trackOf(const std::string& lane)
    {
        const auto track = static_cast<std::size_t>(std::ranges::find(m_lanes, lane) - m_lanes.begin()) + 1;
        if (track > m_lanes.size()) {
            m_lanes.push_back(lane);
            m_out << ",\n"
                  << fmt::format(
                         R"({{"name":"thread_name","ph":"M","pid":1,"tid":{},"args":{{"name":"{}"}}}})",
                         track, lane);
        }
        return track;
    }

    std::ostream& m_out;
    std::vector<std::string> m_lanes;
};

} // namespace

void writeChromeTrace(const Profile& profile, std::ostream& out)
{
    // A copy, since a game that goes on would overtake the writing.
    const Profile::Samples samples = profile.samples();
    TraceWriter writer(out);
    for (const FrameSample& frame : samples.frames)
        writer.add(frame, profile.program());
    for (const TickSample& tick : samples.ticks)
        writer.add(tick, profile.program());
    writer.finish();
}

} // namespace tidepool
