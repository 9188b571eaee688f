#include "app/cli/commands.h"
#include "app/cli/schedule_answers.h"
#include "app/cli/terminal.h"
#include "core/base/replace_file.h"
#include "core/lang/analysis/planning.h"
#include "core/schedule/plan_json.h"
#include "editor/schedule/graph/diagram_export.h"
#include "renderer/host/windowless_application.h"

#include <nlohmann/json.hpp>

namespace tidepool {
namespace {

std::vector<std::string> displayNames(std::span<const code::Routine* const> routines)
{
    std::vector<std::string> names;
    for (const code::Routine* routine : routines)
        names.push_back(routine->displayName);
    return names;
}

nlohmann::ordered_json scheduleJson(const Program& program, const Plan& plan)
{
    nlohmann::ordered_json json = toJson(plan, *program.sources);
    json["views"] = displayNames(program.views);
    json["handlers"] = nlohmann::ordered_json::object();
    for (const Program::Event& event : program.events) {
        if (!event.handlers.empty())
            json["handlers"][event.type->name] = displayNames(event.handlers);
    }
    return json;
}

void drawSchedule(const LoadedGame& game, const Plan& plan, const std::filesystem::path& file)
{
    const auto application = makeWindowlessApplication();
    const Diagram diagram(game.compilation.program, std::make_shared<const Plan>(plan));
    const QByteArray svg = pictureOf(diagram, {}, QString::fromStdString(game.name), PictureFormat::Svg);
    if (file == "-")
        printResult(svg.toStdString());
    else
        replaceFileOrThrow(file, svg.toStdString());
}

} // namespace

ExitStatus execute(const ScheduleCommand& command)
{
    if (command.why && command.printsAdvice)
        throw UsageError("--why cannot go with --advice; ask for one at a time");
    if (command.svg && (command.why || command.printsAdvice || command.printsJson))
        throw UsageError("--svg cannot go with --why, --advice or --json; ask for one at a time");
    if (command.svg)
        refuseGameFileAsOutput("--svg", *command.svg, "a .svg file, or - for stdout");
    const LoadedGame game = loadRequiredGame(command.game, command.compiling);
    printDiagnostics(game.compilation);
    if (!game.compilation.program)
        return ExitStatus::Failure;

    const Program& program = *game.compilation.program;
    const Plan plan = planSystems(program);
    if (command.svg)
        drawSchedule(game, plan, *command.svg);
    else if (command.why)
        printRelation(program, plan, *command.why, command.printsJson);
    else if (command.printsAdvice)
        printAdvice(program, plan, command.printsJson);
    else if (command.printsJson)
        printJson(scheduleJson(program, plan));
    else
        printResult(reportSchedule(program, plan, game.name));
    return ExitStatus::Success;
}

} // namespace tidepool
