#include "core/schedule/report.h"

#include "core/schedule/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

/// Longer lists end in a count, so that a report on thousands of systems stays readable.
constexpr std::size_t longestList = 32;

std::vector<std::string> resourceNames(const SystemDescription& system, Access::Mode mode,
                                       Access::Route route)
{
    std::vector<std::string> names;
    for (const Access& access : system.accesses) {
        const bool isNew = std::ranges::find(names, access.resource.phrase()) == names.end();
        if (access.mode == mode && access.route == route && isNew)
            names.push_back(access.resource.phrase());
    }
    return names;
}

class ReportWriter {
public:
    ReportWriter(const Plan& plan, const Sources& sources) : m_plan(plan), m_sources(sources) {}

    std::string write(std::string_view title) &&
    {
        writeSummary(title);
        std::vector<SystemId> systems = m_plan.ids();
        std::ranges::sort(systems, {}, [&](SystemId id) { return std::pair(m_plan.stage(id), id); });
        int stage = 0;
        for (const SystemId system : systems) {
            if (std::exchange(stage, m_plan.stage(system)) != m_plan.stage(system))
                m_text += '\n';
            writeHeading(system);
            writeAccesses(m_plan[system]);
            writeSplitObstacle(m_plan[system]);
            writeWaits(system);
            writeAlongside(system);
        }
        return std::move(m_text);
    }

private:
    void writeDetail(std::string_view line) { m_text += fmt::format("{}{}\n", reportIndent, line); }

    void writeSummary(std::string_view title)
    {
        m_text += fmt::format("{}: {} each tick, {} deep", title, countInProse(m_plan.size(), "system"),
                              countInProse(static_cast<std::size_t>(m_plan.stageCount()), "stage"));
        const auto sociable =
            std::ranges::count_if(m_plan.ids(), [&](SystemId id) { return !m_plan.alongside(id).empty(); });
        if (sociable > 0)
            m_text += fmt::format("; {} can run alongside others", sociable);
        else if (m_plan.size() > 1)
            m_text += "; none can run at the same time";
        m_text += ".\nA system starts once everything it runs after is done.\n";
    }

    void writeHeading(SystemId id)
    {
        const SystemDescription& system = m_plan[id];
        std::string kind = system.isPerEntity ? "per entity" : "once";
        for (const std::string& remark : system.remarks)
            kind += ", " + remark;
        m_text += fmt::format("stage {:<2} {}  ({})\n", m_plan.stage(id), system.name, kind);
    }

    void writeAccesses(const SystemDescription& system)
    {
        using enum Access::Mode;
        using enum Access::Route;
        const auto verb = [](Access::Mode mode) { return mode == Read ? "reads" : "writes"; };
        for (const Access::Mode mode : {Read, Write}) {
            if (const auto names = resourceNames(system, mode, Parameter); !names.empty())
                writeDetail(fmt::format("{} {}", verb(mode), fmt::join(names, ", ")));
        }
        for (const Access::Mode mode : {Read, Write}) {
            for (const Access::Route route : {World, Query}) {
                if (const auto names = resourceNames(system, mode, route); !names.empty()) {
                    writeDetail(fmt::format("{} any entity's {}, through {}", verb(mode), listInProse(names),
                                            route == World ? "World" : "queries"));
                }
            }
        }
    }

    void writeSplitObstacle(const SystemDescription& system)
    {
        const auto obstacle = system.splitObstacle();
        if (!obstacle)
            return;
        std::string line = "on one thread: " + describe(*obstacle);
        if (const SourceRange range = obstacle->range; range.isSomewhere())
            line += fmt::format(" ({}:{})", m_sources[range.file].name(), m_sources.locate(range).line);
        writeDetail(line);
    }

    void writeWaits(SystemId system)
    {
        std::size_t implied = 0;
        for (const Wait& wait : m_plan.waits(system)) {
            if (wait.through && ++implied > longestList)
                continue;
            std::string line =
                fmt::format("after {}: {}", m_plan[wait.on].name, describeWait(m_plan, wait.on, system));
            if (wait.through)
                line += fmt::format(" (and through {})", m_plan[*wait.through].name);
            writeDetail(line);
        }
        if (implied > longestList)
            writeDetail(fmt::format("after {} more, through those", implied - longestList));
    }

    void writeAlongside(SystemId system)
    {
        const std::vector<SystemId> others = m_plan.alongside(system);
        std::string line = others.empty() ? "alongside nothing" : "alongside ";
        for (std::size_t i = 0; i < std::min(others.size(), longestList); ++i)
            line += (i == 0 ? "" : ", ") + m_plan[others[i]].name;
        if (others.size() > longestList)
            line += fmt::format(" and {} more", others.size() - longestList);
        writeDetail(line);
    }

    const Plan& m_plan;
    const Sources& m_sources;
    std::string m_text;
};

} // namespace

std::string reportSystems(const Plan& plan, std::string_view title, const Sources& sources)
{
    return ReportWriter(plan, sources).write(title);
}

} // namespace tidepool
