#include "app/cli/man_page.h"

#include <fmt/core.h>

#include <utility>

namespace tidepool {
namespace {

constexpr auto manPageForm = R"(.TH TIDEPOOL 1 "" "Tidepool {version}" "User Commands"
.nh
.ad l
.SH NAME
tidepool \- edit and run games written in Tide
.SH SYNOPSIS
.nf
\fBtidepool\fR [\fIGAME\fR]
{synopsis}.fi
.SH DESCRIPTION
Tidepool is an editor and runtime for games made of entities, components and systems.
A game is a folder of \fB.tide\fR and \fB.tprefab\fR files, or a single \fB.tide\fR file.
With no arguments, the editor opens on its welcome page.
.SH OPTIONS
{options}.SH COMMANDS
{commands}.SH EXIT STATUS
.TP
.B 0
Success
.TP
.B 1
The game has errors, or failed while it ran
.TP
.B 2
The call was wrong, and nothing ran
.SH ENVIRONMENT
.TP
.B TIDEPOOL_INSTRUCTION_SET
As \fB\-\-instruction\-set\fR, for every command
.TP
.BR CC ", " CXX
The compilers that build a game's own C and C++ files
.SH SEE ALSO
The manual is installed as \fIshare/doc/tidepool/manual/README.md\fR.
)";

std::string roffText(std::string_view text)
{
    // A line that began with a dot or a quote would be a request.
    std::string escaped = "\\&";
    for (const char character : text)
        escaped += character == '-' ? "\\-" : character == '\\' ? "\\e" : std::string(1, character);
    return escaped;
}

std::string roffOptions(const Usage& usage, bool listsHelp)
{
    std::string text;
    std::string_view group = usage.options.front().group;
    for (const Usage::Option& option : usage.options) {
        if (option.name == "help" && !listsHelp)
            continue;
        if (std::exchange(group, option.group) != option.group)
            text += fmt::format(".PP\n{}:\n", roffText(group));
        text += fmt::format(".TP\n{}\\fB\\-\\-{}\\fR{}\n{}\n",
                            option.letter.empty() ? "" : fmt::format("\\fB\\-{}\\fR, ", option.letter),
                            roffText(option.name),
                            option.values.empty() ? "" : fmt::format(" \\fI{}\\fR", roffText(option.values)),
                            roffText(option.help));
    }
    return text;
}

std::string roffSynopsis(const Usage& command)
{
    std::string line = fmt::format("\\fBtidepool {}\\fR", command.name);
    // Each has --help.
    if (command.options.size() > 1)
        line += " [\\fIOPTIONS\\fR]";
    if (const auto& operand = command.operand)
        line +=
            fmt::format(fmt::runtime(operand->isRequired ? " \\fI{}\\fR" : " [\\fI{}\\fR]"), operand->name);
    return line + '\n';
}

} // namespace

std::string manPage(const Usage& program, std::string_view version)
{
    std::string synopsis;
    std::string commands;
    for (const Usage& command : program.commands) {
        synopsis += roffSynopsis(command);
        commands += fmt::format(".SS {}\n{}.\n", command.name, roffText(command.help));
        if (command.operand)
            commands +=
                fmt::format(".TP\n.I {}\n{}\n", command.operand->name, roffText(command.operand->help));
        commands += roffOptions(command, false);
    }
    return fmt::format(manPageForm, fmt::arg("version", version), fmt::arg("synopsis", synopsis),
                       fmt::arg("options", roffOptions(program, true)), fmt::arg("commands", commands));
}

} // namespace tidepool
