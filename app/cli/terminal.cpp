#include "app/cli/terminal.h"

#include "app/cli/commands.h"
#include "core/base/file_names.h"
#include "core/lang/packages/package_list.h"

#include <nlohmann/json.hpp>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace tidepool {

void printResult(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
}

void printJson(const nlohmann::ordered_json& json)
{
    // A file's name need not be UTF-8.
    printResult(json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n');
}

void printMessage(std::string_view lines)
{
    std::fwrite(lines.data(), 1, lines.size(), stderr);
}

void printError(std::string_view problem)
{
    printMessage(fmt::format("tidepool: {}\n", problem));
}

void printDiagnostics(const Compilation& compilation)
{
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        printMessage(render(diagnostic, *compilation.sources));
}

void refuseGameFileAsOutput(std::string_view option, const std::filesystem::path& path,
                            std::string_view wanted)
{
    if (isSourceFile(path) || packages::isListFile(path))
        throw UsageError(fmt::format("{} would write over '{}'; give it {}", option, path.string(), wanted));
}

void requireGame(const std::filesystem::path& path)
{
    try {
        findGameFiles(path);
    } catch (const GameError& error) {
        throw UsageError(error.what());
    }
}

LoadedGame loadRequiredGame(const std::filesystem::path& path, const CompileOptions& options, CCode cCode)
{
    requireGame(path);
    return loadGame(path, options, cCode);
}

} // namespace tidepool
