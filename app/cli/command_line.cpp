#include "app/cli/command_line.h"

#include "app/cli/completion.h"
#include "app/cli/man_page.h"
#include "core/lang/syntax/symbols.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace tidepool {
namespace {

constexpr int largestInt = std::numeric_limits<int>::max();
constexpr int largestWindowSide = 16384;
constexpr int mostThreads = 1024;
constexpr double shortestTickLimit = 0.001;
constexpr double longestTickLimit = 1e6;

/// Accepts decimal numbers only, and rewrites them so that CLI11 cannot take `010` for octal.
template <class Number>
CLI::Validator numberWithin(Number lowest, Number highest)
{
    const auto check = [=](std::string& text) {
        Number value{};
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        if (error != std::errc() || stop != end || !(value >= lowest && value <= highest)) {
            return fmt::format("'{}' is not a {} from {} to {}", text,
                               std::is_integral_v<Number> ? "whole number" : "number", lowest, highest);
        }
        text = fmt::format("{}", value);
        return std::string();
    };
    return {check, ""};
}

template <class Path>
CLI::Option* addPath(CLI::App& app, const std::string& name, Path& path, const std::string& help)
{
    return app
        .add_option_function<std::string>(
            name, [&path](const std::string& text) { path = text; }, help)
        ->check([](const std::string& text) { return text.empty() ? "the path is empty" : ""; })
        ->type_name(name.starts_with('-') ? "FILE" : "");
}

template <class Number>
CLI::Option* addInt(CLI::App& app, const std::string& name, Number& number, int lowest, int highest,
                    const std::string& help)
{
    return app.add_option_function<int>(
                  name, [&number](int value) { number = value; }, help)
        ->transform(numberWithin(lowest, highest))
        ->type_name("N");
}

void addGame(CLI::App& app, std::filesystem::path& game)
{
    addPath(app, "GAME", game, "A folder or a .tide file; by default the current folder");
}

void addSymbols(CLI::App& app, std::vector<std::string>& symbols)
{
    const auto define = [&symbols](const std::string& name) {
        if (!syntax::isDefinable(name))
            throw UsageError(fmt::format(
                "--define takes a name with no value, which does not start with TIDE_ or PACKAGE_, not '{}'",
                name));
        symbols.push_back(name);
    };
    app.add_option_function<std::string>("--define", define, "Make a name true in #if; may be repeated")
        ->trigger_on_parse()
        ->type_name("NAME");
    app.add_flag_callback(
        "--release", [&symbols] { std::erase(symbols, "DEBUG"); }, "Make DEBUG false in #if");
}

void addOptions(CLI::App& app, OpenCommand& open)
{
    addPath(app, "GAME", open.game,
            "A folder or a .tide file, or a scene file or recording in a game's folder");
    app.add_flag("--find-game", open.findsGame, "Open the whole game that the .tide file is a part of");
}

void addOptions(CLI::App& app, NewCommand& create)
{
    addPath(app, "FOLDER", create.folder, "A new or empty folder")->required();
}

void addOptions(CLI::App& app, CheckCommand& check)
{
    addGame(app, check.game);
    addSymbols(app, check.compiling.symbols);
    app.add_flag("--json", check.printsJson, "Print them to stdout as JSON");
}

void addOptions(CLI::App& app, ScheduleCommand& schedule)
{
    addGame(app, schedule.game);
    addSymbols(app, schedule.compiling.symbols);
    using Names = std::pair<std::string, std::string>;
    app.add_option_function<Names>(
           "--why", [&schedule](const Names& names) { schedule.why = names; },
           "Say why one of two systems waits for the other, or why neither does")
        ->type_name("A B");
    app.add_flag("--advice", schedule.printsAdvice, "List changes that would remove waits");
    app.add_option("--svg", schedule.svg, "Draw its graph into this file; - is stdout")->type_name("FILE");
    app.add_flag("--json", schedule.printsJson, "Print it as JSON, with every reason as data");
}

void addOptions(CLI::App& app, RunCommand& run)
{
    addGame(app, run.game);
    addSymbols(app, run.compiling.symbols);
    app.add_option("--scene", run.options.startScene, "Start in this scene")->type_name("NAME");
    addInt(app, "--seed", run.seed, std::numeric_limits<int>::min(), largestInt,
           "Seed the match's random numbers; by default 0");
    const auto setSize = [&run](const std::pair<int, int>& size) {
        run.size.width = static_cast<float>(size.first);
        run.size.height = static_cast<float>(size.second);
    };
    app.add_option_function<std::pair<int, int>>("--size", setSize,
                                                 "The size of the window; by default 960 540")
        ->transform(numberWithin(1, largestWindowSide))
        ->type_name("W H");
    app.add_option("--title", run.title, "The title of the window; by default the game's")->type_name("TEXT");
    addInt(app, "--threads", run.options.threading.threads, 1, mostThreads,
           "Threads that may run systems; by default one for each core");
    app.add_flag_callback(
        "--no-optimize", [&run] { run.options.optimize = Optimize::No; }, "Stay on unoptimised code");
    const auto setCap = [&run](const std::string& name) {
        run.instructionSet = instructionSetNamed(name, "--instruction-set");
    };
    app.add_option_function<std::string>("--instruction-set", setCap,
                                         "Generate no wider instructions than these")
        ->type_name("sse2|avx2|avx512");
    app.add_flag("--hash", run.printsHash, "Print a hash of the final match");
    addPath(app, "--dump", run.dump, "Write the final match as JSON; - is stdout");
    addPath(app, "--trace", run.trace, "Write the times of the last 10,000 ticks for Perfetto; - is stdout");
    addPath(app, "--record", run.record, "Save the seed, inputs and commands of every match");
    addPath(app, "--replay", run.replay, "Play a recording back; with --hash or --dump, in no window");
    const auto setTimeLimit = [&run](double seconds) {
        run.timeLimit = std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    };
    app.add_option_function<double>("--tick-limit", setTimeLimit,
                                    "End the run if a tick or frame takes longer; by default 10")
        ->transform(numberWithin(shortestTickLimit, longestTickLimit))
        ->type_name("SECONDS");

    app.option_defaults()->group("With no window or display");
    addInt(app, "--ticks", run.ticks, 0, largestInt, "Run N ticks and no views");
    addInt(app, "--frames", run.frames, 1, largestInt, "Run N frames of 1/60 s");
    addPath(app, "--script", run.script, "Take input from a script, until it quits; - is stdin");
    addPath(app, "--capture", run.capture, "Save the last frame as a PNG");
    app.add_option("--scale", run.size.scale, "Pixels of a capture to one of the window; by default 1")
        ->transform(numberWithin(0.25F, 8.0F))
        ->type_name("S");
}

/// Adds a command that is stored in `chosen` if the user calls it.
template <class Kind>
void addCommand(CLI::App& app, Invocation& chosen, const std::string& name, const std::string& help)
{
    const auto command = std::make_shared<Kind>();
    CLI::App& subcommand = *app.add_subcommand(name, help)->group("Commands");
    addOptions(subcommand, *command);
    subcommand.callback([command, &chosen] { chosen = *command; });
}

/// Spells out the short forms: `tidepool`, `tidepool GAME`, `tidepool help [COMMAND]`, `tidepool version`.
void expandShortForms(const CLI::App& app, std::vector<std::string>& arguments)
{
    if (arguments.empty())
        arguments = {"open"};
    const std::string first = arguments.front();
    const auto named =
        app.get_subcommands([&](const CLI::App* command) { return command->check_name(first); });
    if (first.starts_with('-') || !named.empty())
        return;

    std::error_code ignored;
    if (first == "help" || first == "version") {
        arguments.erase(arguments.begin());
        arguments.push_back("--" + first);
    } else if (std::filesystem::exists(first, ignored)) {
        arguments.insert(arguments.begin(), "open");
    } else {
        throw UsageError(
            fmt::format("there is no command, folder or file '{}'; see 'tidepool --help'", first));
    }
}

Usage usageOf(const CLI::App& app)
{
    Usage usage{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_positional()) {
            usage.operand = {option->get_name(), option->get_description(), option->get_required()};
            continue;
        }
        // The names of validators follow a colon.
        const std::string type = option->get_items_expected_max() == 0 ? "" : option->get_type_name();
        usage.options.push_back(
            {option->get_lnames().front(), option->get_snames().empty() ? "" : option->get_snames().front(),
             type.substr(0, type.find(':')), option->get_description(), option->get_group()});
    }
    for (const CLI::App* command : app.get_subcommands({}))
        usage.commands.push_back(usageOf(*command));
    return usage;
}

std::string generateFrom(const Usage& usage, const std::string& kind)
{
    if (kind == "man")
        return manPage(usage, TIDEPOOL_VERSION);
    if (kind == "bash")
        return bashCompletion(usage);
    if (kind == "zsh")
        return zshCompletion(usage);
    if (kind == "fish")
        return fishCompletion(usage);
    throw UsageError(fmt::format("--generate must be man, bash, zsh or fish, not '{}'", kind));
}

/// CLI11 would say `--size: 2 required W H missing`.
std::string rewordMismatch(const CLI::App& app, const std::string& message)
{
    const std::string name = message.substr(0, message.find(':'));
    for (const CLI::App* command : app.get_subcommands()) {
        if (const CLI::Option* option = command->get_option_no_throw(name))
            return fmt::format("{0} must be given once, as '{0} {1}'", name, option->get_type_name());
    }
    return message;
}

[[noreturn]] void refuseCall(const CLI::App& app, std::string_view problem)
{
    const auto called = app.get_subcommands();
    throw UsageError(fmt::format("{}; see 'tidepool {}--help'", problem,
                                 called.empty() ? "" : called.front()->get_name() + " "));
}

} // namespace

Invocation parseCommandLine(std::vector<std::string> arguments)
{
    CLI::App app("Tidepool edits and runs games written in Tide.\n", "tidepool");
    app.set_help_flag("-h,--help", "Print this help");
    app.set_version_flag("--version", "tidepool " TIDEPOOL_VERSION, "Print the version");
    std::optional<std::string> generated;
    app.add_option("--generate", generated, "Print the man page, or completion for a shell")
        ->type_name("man|bash|zsh|fish");
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->column_width(24);
    app.require_subcommand(0, 1);
    app.allow_extras();

    Invocation chosen;
    addCommand<OpenCommand>(app, chosen, "open",
                            "Open a game in the editor; the word 'open' may be left out");
    addCommand<NewCommand>(app, chosen, "new", "Make a game from the template");
    addCommand<RunCommand>(app, chosen, "run", "Play a game, without the editor");
    addCommand<CheckCommand>(app, chosen, "check", "List a game's errors and warnings");
    addCommand<ScheduleCommand>(app, chosen, "schedule", "Show which systems wait for which, and why");

    expandShortForms(app, arguments);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        // A mistake in the environment is reported now, and not by whichever thread first builds code.
        instructionSetCap();
    } catch (const CLI::CallForHelp&) {
        return PrintCommand{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{fmt::format("{}\n", version.what())};
    } catch (const CLI::ArgumentMismatch& error) {
        refuseCall(app, rewordMismatch(app, error.what()));
    } catch (const CLI::ParseError& error) {
        refuseCall(app, error.what());
    } catch (const std::invalid_argument& error) {
        throw UsageError(error.what());
    }

    for (const std::string& extra : app.remaining(true)) {
        if (extra != "--")
            refuseCall(app,
                       fmt::format("{} '{}'",
                                   extra.starts_with('-') ? "unknown option" : "unexpected argument", extra));
    }
    if (generated)
        return PrintCommand{generateFrom(usageOf(app), *generated)};
    if (app.get_subcommands().empty())
        refuseCall(app, "a command is missing");
    return chosen;
}

} // namespace tidepool
