#include "core/runtime/c/c_messages.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <optional>
#include <sstream>

namespace tidepool {
namespace {

const Problem errorInC{"error-in-c", "{0}"};
const Problem cBuildFailed{"c-build-failed", "the game's C code does not build: {0}"};

FileId addCFile(const std::filesystem::path& path, Sources& files)
{
    for (const FileId id : files.ids()) {
        if (files[id].path() == path)
            return id;
    }
    // Named as the game's first file is: from the working folder, or from the root.
    const bool isNamedWhole = std::filesystem::path(files[FileId{}].name()).is_absolute();
    std::ifstream file(path, std::ios::binary);
    return files.add(isNamedWhole ? path : std::filesystem::proximate(path),
                     {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()},
                     SourceOrigin::Game, path);
}

/// From `path:line:column: error: message`, which GCC and Clang both print.
std::optional<Diagnostic> parseCError(const std::string& line, const CSources& sources, Sources& files)
{
    constexpr std::string_view marker = "error: ";
    const auto path = std::ranges::find_if(
        sources.files, [&](const auto& each) { return line.starts_with(each.string() + ':'); });
    if (path == sources.files.end())
        return std::nullopt;
    std::istringstream place(line.substr(path->native().size() + 1));
    int number = 0;
    std::size_t column = 0;
    const std::size_t message = line.find(marker, path->native().size());
    if (!(place >> number) || !(place.ignore() >> column) || message == std::string::npos)
        return std::nullopt;

    const FileId id = addCFile(*path, files);
    const std::string_view text = files[id].line(std::clamp(number, 1, files[id].lineCount()));
    const auto begin =
        static_cast<std::uint32_t>(text.data() - files[id].text().data() + std::min(column - 1, text.size()));
    return diagnose(errorInC, {id, begin, begin}, line.substr(message + marker.size()));
}

} // namespace

Diagnostic diagnoseCBuild(const std::string& reason, SourceRange range)
{
    return diagnose(cBuildFailed, range, reason);
}

std::vector<Diagnostic> diagnoseCFailure(const std::string& output, const CSources& sources, Sources& files,
                                         SourceRange fallback)
{
    std::vector<Diagnostic> errors;
    std::vector<std::string> others;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t cause = std::min(
            {line.find("undefined "), line.find("multiple definition"), line.find("duplicate symbol")});
        if (std::optional<Diagnostic> error = parseCError(line, sources, files))
            errors.push_back(std::move(*error));
        else if (cause != std::string::npos)
            others.push_back(line.substr(cause, line.find(';', cause) - cause));
    }
    if (errors.empty() && others.empty())
        others.push_back(output.substr(0, output.find_last_not_of('\n') + 1));
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    if (errors.empty())
        std::ranges::transform(others, std::back_inserter(errors),
                               [&](const std::string& other) { return diagnoseCBuild(other, fallback); });
    return errors;
}

} // namespace tidepool
