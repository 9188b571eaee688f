#include "app/cli/completion.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

constexpr auto bashForm = R"(# Completion for tidepool, from `tidepool --generate bash`.

_tidepool_words() {{
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -W "$1" -- "$word")
}}

# Folders, and the files with one of the given extensions.
_tidepool_paths() {{
    local extension
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(
        compgen -d -- "$word"
        for extension; do compgen -f -X "!*.$extension" -- "$word"; done
    )
}}

_tidepool() {{
    local word=$2 previous=$3 command=
    COMPREPLY=()
    ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
    case $command in
{}    esac
}}

complete -F _tidepool tidepool
)";

constexpr auto zshForm = R"(#compdef tidepool
# Completion for tidepool, from `tidepool --generate zsh`.

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a subcommands=(
{commands})

_arguments -C{options} \
    '1: :->command' '*:: :->arguments' && return

case $state:$line[1] in
command:*)
    _alternative 'commands:command:{{_describe command subcommands}}' 'games:game:{games}' ;;
{cases}esac
)";

std::string replaceEach(std::string_view text, std::string_view characters, std::string_view form)
{
    std::string result;
    for (const char character : text) {
        if (characters.find(character) == std::string_view::npos)
            result += character;
        else
            result += fmt::format(fmt::runtime(form), character);
    }
    return result;
}

/// Good for each of the shells.
std::string shellQuoted(std::string_view text)
{
    return '\'' + replaceEach(text, "'", "'\\''") + '\'';
}

bool takesFile(const Usage::Option& option)
{
    return option.values == "FILE";
}

/// With spaces between them; empty if any value will do.
std::string choicesOf(const Usage::Option& option)
{
    return option.values.find('|') == std::string::npos ? "" : replaceEach(option.values, "|", " ");
}

/// Of the files that the operand may be, besides a folder. With no command, it is that of `open`.
std::vector<std::string_view> operandExtensions(const Usage& usage)
{
    if (usage.name == "open" || !usage.commands.empty())
        return {"tide", "tprefab", "tiderec"};
    if (usage.operand && usage.operand->name == "GAME")
        return {"tide"};
    return {};
}

std::string bashCase(const Usage& usage, std::string_view pattern)
{
    std::string text = fmt::format("    {})\n        case $previous in\n", pattern);
    std::vector<std::string> names;
    for (const Usage::Option& option : usage.options) {
        names.push_back("--" + option.name);
        if (option.values.empty())
            continue;
        const std::string choices = choicesOf(option);
        text += fmt::format("        {}) {}return ;;\n", names.back(),
                            takesFile(option) ? "compopt -o default 2>/dev/null; "
                            : choices.empty() ? ""
                                              : fmt::format("_tidepool_words '{}'; ", choices));
    }
    text += fmt::format("        esac\n        [[ $word == -* ]] && _tidepool_words '{}' && return\n",
                        fmt::join(names, " "));
    names.clear();
    for (const Usage& command : usage.commands)
        names.push_back(command.name);
    if (!names.empty())
        text += fmt::format("        [[ $command ]] || _tidepool_words '{}'\n", fmt::join(names, " "));
    return text + fmt::format("        _tidepool_paths {} ;;\n", fmt::join(operandExtensions(usage), " "));
}

std::string zshPaths(const Usage& usage)
{
    const std::vector<std::string_view> extensions = operandExtensions(usage);
    return extensions.empty() ? "_files -/"
                              : fmt::format(R"~(_files -g "*.({})(-.)")~", fmt::join(extensions, "|"));
}

std::string zshOptions(const Usage& usage, std::string_view indent)
{
    std::string text;
    for (const Usage::Option& option : usage.options) {
        // The star keeps an option on offer after it is given, as --define must be.
        std::string spec = fmt::format("*--{}[{}]", option.name, replaceEach(option.help, "[]", "\\{}"));
        if (takesFile(option))
            spec += ":file:_files";
        else if (const std::string choices = choicesOf(option); !choices.empty())
            spec += fmt::format(":{}:({})", option.name, choices);
        else if (!option.values.empty())
            spec += fmt::format(":{}: ", replaceEach(option.values, " ", ": :"));
        text += fmt::format(" \\\n{}{}", indent, shellQuoted(spec));
    }
    return text;
}

std::string fishLines(const Usage& usage, std::string_view condition)
{
    const std::string start = fmt::format("complete -c tidepool -n {}", shellQuoted(condition));
    std::string text = "\n";
    for (const Usage& command : usage.commands)
        text += fmt::format("{} -a {} -d {}\n", start, command.name, shellQuoted(command.help));
    text += fmt::format("{} -a '(__tidepool_paths {})'\n", start, fmt::join(operandExtensions(usage), " "));
    for (const Usage::Option& option : usage.options) {
        const std::string choices = choicesOf(option);
        text += fmt::format("{} -l {}{}{}{} -d {}\n", start, option.name,
                            option.letter.empty() ? "" : " -s " + option.letter,
                            takesFile(option)       ? " -rF"
                            : option.values.empty() ? ""
                                                    : " -x",
                            choices.empty() ? "" : " -a " + shellQuoted(choices), shellQuoted(option.help));
    }
    return text;
}

constexpr auto fishStart = R"(# Completion for tidepool, from `tidepool --generate fish`.

# Folders, and the files with one of the given extensions.
function __tidepool_paths
    set -l endings / \\.$argv
    complete -C "__tidepool_no_such_command "(commandline -ct) | string match -er "(?:$(string join '|' $endings))\$"
end

complete -c tidepool -f
)";

} // namespace

std::string bashCompletion(const Usage& program)
{
    std::string cases;
    for (const Usage& command : program.commands)
        cases += bashCase(command, command.name);
    return fmt::format(bashForm, cases + bashCase(program, "*"));
}

std::string zshCompletion(const Usage& program)
{
    std::string commands;
    std::string cases;
    for (const Usage& command : program.commands) {
        commands += fmt::format("    {}\n", shellQuoted(command.name + ':' + command.help));
        cases += fmt::format("arguments:{})\n    _arguments{} \\\n        '1:path:{}' ;;\n", command.name,
                             zshOptions(command, "        "), zshPaths(command));
    }
    return fmt::format(zshForm, fmt::arg("commands", commands),
                       fmt::arg("options", zshOptions(program, "    ")), fmt::arg("games", zshPaths(program)),
                       fmt::arg("cases", cases));
}

std::string fishCompletion(const Usage& program)
{
    std::string text = fishStart + fishLines(program, "__fish_use_subcommand");
    for (const Usage& command : program.commands)
        text += fishLines(command, "__fish_seen_subcommand_from " + command.name);
    return text;
}

} // namespace tidepool
