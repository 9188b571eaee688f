#pragma once

#include "core/lang/compile.h"
#include "core/runtime/windowless_run.h"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

// What the command line can ask for. docs/command-line.md describes it to users.

namespace tidepool {

enum class ExitStatus : std::uint8_t {
    Success = 0,
    Failure = 1, ///< The game has errors, or something went wrong while it ran.
    WrongCall = 2,
};

/// The call itself is wrong, so nothing ran. Any other exception is a Failure.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `--help`, `--version` or `--generate`.
struct PrintCommand {
    std::string text;
};

struct OpenCommand {
    std::optional<std::filesystem::path> game;
    /// `game` is one file of a game, which is to be found around it.
    bool findsGame = false;
};

struct NewCommand {
    std::filesystem::path folder;
};

struct CheckCommand {
    std::filesystem::path game = ".";
    CompileOptions compiling;
    bool printsJson = false;
};

struct ScheduleCommand {
    std::filesystem::path game = ".";
    CompileOptions compiling;
    /// The names of two systems.
    std::optional<std::pair<std::string, std::string>> why;
    bool printsAdvice = false;
    /// Where to draw the graph; `-` is stdout.
    std::optional<std::filesystem::path> svg;
    bool printsJson = false;
};

struct RunCommand {
    std::filesystem::path game = ".";
    CompileOptions compiling;
    /// Without the seed.
    GameOptions options;
    std::optional<int> seed;
    std::optional<InstructionSet> instructionSet;
    std::chrono::milliseconds timeLimit = usualTimeLimit;
    WindowSize size;
    std::optional<std::string> title;

    // With any of these there is no window.
    std::optional<int> ticks;
    std::optional<int> frames;
    std::optional<std::filesystem::path> script;
    std::optional<std::filesystem::path> capture;

    bool printsHash = false;
    /// `-` is stdout.
    std::optional<std::filesystem::path> dump;
    /// `-` is stdout.
    std::optional<std::filesystem::path> trace;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> replay;
};

using Invocation =
    std::variant<PrintCommand, OpenCommand, NewCommand, CheckCommand, ScheduleCommand, RunCommand>;

ExitStatus execute(const PrintCommand& command);
ExitStatus execute(const OpenCommand& command);
ExitStatus execute(const NewCommand& command);
ExitStatus execute(const CheckCommand& command);
ExitStatus execute(const ScheduleCommand& command);
ExitStatus execute(const RunCommand& command);

} // namespace tidepool
