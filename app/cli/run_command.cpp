#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/run_recordings.h"
#include "app/cli/terminal.h"
#include "app/player/player.h"
#include "core/base/file_names.h"
#include "core/base/replace_file.h"
#include "core/runtime/profile/chrome_trace.h"
#include "core/runtime/windowless_run.h"
#include "renderer/host/windowless_host.h"

#include <limits>
#include <sstream>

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

void checkOutputs(const RunCommand& command)
{
    for (const auto& [option, path] :
         {std::pair("--dump", command.dump), std::pair("--trace", command.trace)}) {
        if (path)
            refuseGameFileAsOutput(option, *path, "a .json file, or - for stdout");
    }
    for (const auto& path : {command.dump, command.trace, command.capture, command.record}) {
        if (std::error_code ignored; path && command.script && is_regular_file(*path, ignored) &&
                                     equivalent(*path, *command.script, ignored))
            throw UsageError(fmt::format("'{}' cannot be both the script and an output", path->string()));
    }
    if (command.trace && command.trace == command.dump)
        throw UsageError(
            fmt::format("--dump and --trace cannot both write to '{}'", command.trace->string()));
    if (command.capture && (command.capture->has_extension() || command.capture == "-") &&
        !hasExtension(*command.capture, ".png"))
        throw UsageError(
            fmt::format("--capture saves a PNG, so '{}' must end in .png", command.capture->string()));
}

FrameRun frameRunOf(const RunCommand& command)
{
    FrameRun run{.frames = command.frames,
                 .size = command.size,
                 .capture = command.capture.value_or(""),
                 .timeLimit = command.timeLimit};
    try {
        if (command.script)
            run.script = readInputScript(*command.script);
    } catch (const InputScriptError& error) {
        throw UsageError(error.what());
    }
    if (!run.frames && !run.script.lastFrame && !command.replay)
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
    if (path == "-")
        printResult(json);
    else
        replaceFileOrThrow(path, json);
}

/// What the call wants of a game that has ended. It is gathered on the game's thread, and handed out on ours.
struct RunOutcome {
    bool hasFailed = false;
    /// The fault as lines for the terminal, unless it has been printed.
    std::string faultText;
    std::uint64_t hash = 0;
    std::string dump;
    std::optional<RunRecording> recording;

    void gather(const RunCommand& command, Game& game)
    {
        if (command.record)
            recording.emplace(RunRecording::of(game, command.options.startScene));
        if (const auto& fault = game.fault()) {
            hasFailed = true;
            faultText = render(fault->diagnostic(), *game.program().sources);
            return;
        }
        hash = command.printsHash ? game.hash() : 0;
        dump = command.dump ? game.dump() : "";
    }
};

void playInWindow(const RunCommand& command, const LoadedGame& loaded, const GameOptions& options,
                  Replay* replay, RunOutcome& outcome)
{
    requireDisplay();
    PlayerRun run{.timeLimit = command.timeLimit, .replay = replay};
    // Looking at the game waits for its frame, and a player who closes a hung game should not have to.
    if (command.printsHash || command.dump || command.record || replay)
        run.onEnd = [&](Game& game) { outcome.gather(command, game); };
    // A trace or a recording is of one program.
    if (!command.trace && !command.record && !replay)
        run.loadAgain = [&command] { return loadGame(command.game, command.compiling, CCode::Built); };
    if (!runPlayer(loaded, options, command.size, command.title.value_or(loaded.title()), run)) {
        outcome.hasFailed = true;
        outcome.faultText.clear();
    }
}

void playAsAsked(const RunCommand& command, const LoadedGame& loaded, const GameOptions& options,
                 std::optional<FrameRun> frameRun, Replay* replay, RunOutcome& outcome)
{
    if (frameRun) {
        frameRun->replay = replay;
        WindowlessHost host(loaded.compilation.program, options);
        host.run(*frameRun);
        outcome.gather(command, host.game());
    } else if (command.ticks || (replay && (command.printsHash || command.dump))) {
        Game game(loaded.compilation.program, options);
        runWindowless(game, RunTicks{command.ticks.value_or(std::numeric_limits<int>::max())},
                      command.timeLimit, replay);
        outcome.gather(command, game);
    } else {
        playInWindow(command, loaded, options, replay, outcome);
    }
}

GameOptions optionsOf(const RunCommand& command, const std::shared_ptr<const Program>& program,
                      const Replay* replay)
{
    GameOptions options = command.options;
    options.seed = command.seed.value_or(0);
    options.log = [](const LogLine& line) { printMessage(line.text + '\n'); };
    if (command.trace)
        options.profile = std::make_shared<Profile>(program, ticksTraced);
    if (command.record || replay)
        options.history = {.budget = 0, .keepsDigests = command.record.has_value()};
    if (replay && findScene(*program, replay->recording().startScene))
        options.startScene = replay->recording().startScene;
    return options;
}

} // namespace

ExitStatus execute(const RunCommand& command)
{
    checkCombination(command);
    checkOutputs(command);
    checkRecordingOptions(command);
    capInstructionSet(command.instructionSet);
    const auto frameRun = runsFrames(command) ? std::optional(frameRunOf(command)) : std::nullopt;

    const LoadedGame loaded = loadRequiredGame(command.game, command.compiling, CCode::Built);
    const std::shared_ptr<const Program>& program = loaded.compilation.program;
    // Warnings are for `check`: a clean run prints only what the game logs.
    if (!program) {
        printDiagnostics(loaded.compilation);
        return ExitStatus::Failure;
    }
    std::optional<Replay> replay;
    if (command.replay)
        replay.emplace(openReplay(command, *program));
    const GameOptions options = optionsOf(command, program, replay ? &*replay : nullptr);
    requireScene(*program, options.startScene);

    RunOutcome outcome;
    playAsAsked(command, loaded, options, frameRun, replay ? &*replay : nullptr, outcome);
    printMessage(outcome.faultText);
    const bool isAsRecorded = !replay || reportReplay(command, *replay);
    // These two also after a fault, which they may help to explain.
    if (outcome.recording)
        saveRecording(command, *outcome.recording);
    if (command.trace) {
        std::ostringstream trace;
        writeChromeTrace(*options.profile, trace);
        writeJson(*command.trace, trace.view());
    }
    if (outcome.hasFailed)
        return ExitStatus::Failure;
    if (command.printsHash)
        printResult(fmt::format("hash {:016x}\n", outcome.hash));
    if (command.dump)
        writeJson(*command.dump, outcome.dump);
    return isAsRecorded ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace tidepool
