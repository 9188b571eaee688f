#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/terminal.h"
#include "app/player/player.h"
#include "core/runtime/windowless_run.h"
#include "renderer/host/windowless_host.h"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace tidepool {
namespace {

bool runsFrames(const RunCommand& command)
{
    return command.frames || command.script || command.capture;
}

void checkCombination(const RunCommand& command)
{
    if (command.ticks && runsFrames(command))
        throw UsageError("--ticks runs no views, so it cannot go with --frames, --script or --capture");
    if ((command.printsHash || command.dump) && !command.ticks && !runsFrames(command))
        throw UsageError(
            "--hash and --dump need a run that ends by itself: add --ticks, --frames or --script");
}

FrameRun frameRunOf(const RunCommand& command)
{
    FrameRun run{.frames = command.frames, .size = command.size, .capture = command.capture.value_or("")};
    try {
        if (command.script)
            run.script = readInputScript(*command.script);
    } catch (const InputScriptError& error) {
        throw UsageError(error.what());
    }
    if (!run.frames && !run.script.lastFrame)
        throw UsageError("a run with no window must end: add --frames, or a script with a 'quit' line");
    return run;
}

void requireScene(const Program& program, const std::string& name)
{
    try {
        findStartScene(program, name);
    } catch (const GameError& error) {
        throw UsageError(error.what());
    }
}

void writeDump(const std::filesystem::path& path, std::string_view json)
{
    if (path == "-") {
        printResult(json);
        return;
    }
    std::ofstream file(path, std::ios::binary);
    if (!(file << json << std::flush))
        throw std::system_error(errno, std::generic_category(),
                                fmt::format("cannot write '{}'", path.string()));
}

ExitStatus reportOutcome(const RunCommand& command, const Game& game)
{
    if (const auto& fault = game.fault()) {
        printMessage(render(fault->diagnostic(), *game.program().sources));
        return ExitStatus::Failure;
    }
    if (command.printsHash)
        printResult(fmt::format("hash {:016x}\n", game.hash()));
    if (command.dump)
        writeDump(*command.dump, game.dump());
    return ExitStatus::Success;
}

} // namespace

ExitStatus execute(const RunCommand& command)
{
    checkCombination(command);
    const auto frameRun = runsFrames(command) ? std::optional(frameRunOf(command)) : std::nullopt;

    const LoadedGame loaded = loadRequiredGame(command.game);
    const std::shared_ptr<const Program>& program = loaded.compilation.program;
    // Warnings are for `check`: a clean run prints only what the game logs.
    if (!program) {
        printDiagnostics(loaded.compilation);
        return ExitStatus::Failure;
    }
    requireScene(*program, command.options.startScene);

    GameOptions options = command.options;
    options.log = [](const LogLine& line) { printMessage(line.text + '\n'); };
    if (command.ticks) {
        Game game(program, options);
        runWindowless(game, RunTicks{*command.ticks});
        return reportOutcome(command, game);
    }
    if (frameRun) {
        WindowlessHost host(program, options);
        host.run(*frameRun);
        return reportOutcome(command, host.game());
    }
    requireDisplay();
    return runPlayer(loaded, command.options, command.size) == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace tidepool
