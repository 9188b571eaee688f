#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/terminal.h"
#include "app/player/player.h"
#include "core/base/file_names.h"
#include "core/runtime/profile/chrome_trace.h"
#include "core/runtime/windowless_run.h"
#include "renderer/host/windowless_host.h"

#include <cerrno>
#include <fstream>
#include <functional>
#include <sstream>
#include <system_error>

namespace tidepool {
namespace {

constexpr std::size_t ticksTraced = 10'000;

bool runsFrames(const RunCommand& command)
{
    return command.frames || command.script || command.capture;
}

void checkCombination(const RunCommand& command)
{
    if (command.ticks && runsFrames(command))
        throw UsageError("--ticks runs no views, so it cannot go with --frames, --script or --capture");
    if (command.size.scale != 1 && !runsFrames(command))
        throw UsageError("--scale sets the size of captures, so it needs --frames or --script");
}

/// In `run --dump game.tide` the game has slipped into the place of the output, and would be lost.
void checkOutputs(const RunCommand& command)
{
    for (const auto& [option, path] :
         {std::pair("--dump", command.dump), std::pair("--trace", command.trace)}) {
        if (path && isSourceFile(*path))
            throw UsageError(fmt::format("{} would write over '{}'; give it a .json file, or - for stdout",
                                         option, path->string()));
    }
    if (command.trace && command.trace == command.dump)
        throw UsageError(
            fmt::format("--dump and --trace cannot both write to '{}'", command.trace->string()));
    if (command.capture && command.capture->has_extension() && !hasExtension(*command.capture, ".png"))
        throw UsageError(
            fmt::format("--capture saves a PNG, so '{}' must end in .png", command.capture->string()));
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

void writeJson(const std::filesystem::path& path, std::string_view json)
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
        writeJson(*command.dump, game.dump());
    return ExitStatus::Success;
}

ExitStatus playInWindow(const RunCommand& command, const LoadedGame& loaded, const GameOptions& options)
{
    requireDisplay();
    ExitStatus status = ExitStatus::Success;
    std::function<void(const Game&)> onClose;
    // Looking at the game waits for its frame, and a player who closes a hung game should not have to.
    if (command.printsHash || command.dump)
        onClose = [&](const Game& game) { status = reportOutcome(command, game); };
    return runPlayer(loaded, options, command.size, command.title.value_or(loaded.title()), onClose)
               ? status
               : ExitStatus::Failure;
}

ExitStatus playAsAsked(const RunCommand& command, const LoadedGame& loaded, const GameOptions& options,
                       const std::optional<FrameRun>& frameRun)
{
    if (command.ticks) {
        Game game(loaded.compilation.program, options);
        runWindowless(game, RunTicks{*command.ticks});
        return reportOutcome(command, game);
    }
    if (frameRun) {
        WindowlessHost host(loaded.compilation.program, options);
        host.run(*frameRun);
        return reportOutcome(command, host.game());
    }
    return playInWindow(command, loaded, options);
}

} // namespace

ExitStatus execute(const RunCommand& command)
{
    checkCombination(command);
    checkOutputs(command);
    const auto frameRun = runsFrames(command) ? std::optional(frameRunOf(command)) : std::nullopt;

    const LoadedGame loaded = loadRequiredGame(command.game, command.compiling, CCode::Built);
    const std::shared_ptr<const Program>& program = loaded.compilation.program;
    // Warnings are for `check`: a clean run prints only what the game logs.
    if (!program) {
        printDiagnostics(loaded.compilation);
        return ExitStatus::Failure;
    }
    requireScene(*program, command.options.startScene);

    GameOptions options = command.options;
    options.log = [](const LogLine& line) { printMessage(line.text + '\n'); };
    if (command.trace)
        options.profile = std::make_shared<Profile>(program, ticksTraced);
    const ExitStatus status = playAsAsked(command, loaded, options, frameRun);
    // Also after a fault, which the trace may help to explain.
    if (command.trace) {
        std::ostringstream trace;
        writeChromeTrace(*options.profile, trace);
        writeJson(*command.trace, trace.view());
    }
    return status;
}

} // namespace tidepool
