#include "core/lang/analysis/planning.h"
#include "core/schedule/report.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

bool isMatchHandler(const code::Routine& handler)
{
    return !handler.isLocalCode;
}

bool isLocalHandlerOfMatch(const code::Routine& handler)
{
    return handler.isLocalCode && handler.world == code::WorldKind::Match;
}

/// A row for each event that has such handlers.
std::string rowsOfHandlers(const Program& program, bool (*belongs)(const code::Routine&))
{
    std::string rows;
    for (const Program::Event& event : program.events) {
        std::string names;
        for (const code::Routine* handler : event.handlers) {
            if (belongs(*handler))
                names += (names.empty() ? "" : ", ") + handler->displayName +
                         (handler->isVerified ? " (verified)" : "") + (handler->task ? " (async)" : "");
        }
        if (!names.empty())
            rows += fmt::format("{}{}: {}\n", reportIndent, event.type->name, names);
    }
    return rows;
}

std::string rowsOfViews(const Program& program)
{
    std::string rows;
    for (const code::Routine* view : program.views)
        rows += fmt::format("{}{}\n", reportIndent, view->displayName);
    return rows;
}

std::string noteOnTasks(const Program& program)
{
    const bool hasTasks = std::ranges::any_of(program.routines, [](const code::Routine& routine) {
        return !routine.isLocalCode && routine.effects.has(Effect::StartsTasks);
    });
    return hasTasks ? "\nTasks go on after the tick's changes, in the order they started; what they change "
                      "applies after.\n"
                    : "";
}

std::string reportSection(std::string_view heading, const std::string& rows)
{
    return rows.empty() ? std::string() : fmt::format("\n{}\n{}", heading, rows);
}

} // namespace

std::string reportSchedule(const Program& program, const Plan& plan, std::string_view title)
{
    return reportSystems(plan, title, *program.sources) +
           reportSection("Views, every frame in this order (they only read, so nothing waits):",
                         rowsOfViews(program)) +
           reportSection("Event handlers, at the end of the tick, as their events are sent:",
                         rowsOfHandlers(program, isMatchHandler)) +
           reportSection(
               "Local handlers of the match's events, at the start of a frame, for what the ticks since "
               "the last one sent:",
               rowsOfHandlers(program, isLocalHandlerOfMatch)) +
           noteOnTasks(program);
}

} // namespace tidepool
