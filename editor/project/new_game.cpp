#include "editor/project/new_game.h"

#include "core/base/embedded_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <span>

namespace tidepool {

std::span<const EmbeddedFile> templateFiles();
std::span<const EmbeddedFile> exampleFiles();

namespace {

std::string openingComment(std::string_view code)
{
    if (!code.starts_with("//"))
        return {};
    const std::string_view line = code.substr(0, code.find('\n'));
    return std::string(line.substr(std::min(line.find_first_not_of("/ "), line.size())));
}

std::error_code writeNewFile(const std::filesystem::path& path, std::string_view contents)
{
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error)
        return error;
    std::ofstream file(path, std::ios::binary);
    file << contents;
    file.close();
    return file ? std::error_code() : std::error_code(errno, std::generic_category());
}

std::optional<std::string> unpackGame(std::span<const EmbeddedFile> files, const std::string& name,
                                      const std::filesystem::path& folder)
{
    std::error_code error;
    if (folder.empty())
        return "A new game needs the name of a folder.";
    if (std::filesystem::exists(folder, error) &&
        !(std::filesystem::is_directory(folder, error) && std::filesystem::is_empty(folder, error)))
        return fmt::format("'{}' already exists and is not an empty folder.", folder.string());

    const std::string prefix = name + '/';
    for (const EmbeddedFile& file : files) {
        if (!file.path.starts_with(prefix))
            continue;
        const std::filesystem::path path = folder / file.path.substr(prefix.size());
        if (const std::error_code failure = writeNewFile(path, file.contents))
            return fmt::format("Cannot write '{}': {}.", path.string(), failure.message());
    }
    return std::nullopt;
}

} // namespace

std::vector<Example> bundledExamples()
{
    std::vector<Example> examples;
    for (const EmbeddedFile& file : exampleFiles()) {
        if (!file.path.ends_with(".tide"))
            continue;
        const std::string name(file.path.substr(0, file.path.find('/')));
        if (examples.empty() || examples.back().name != name)
            examples.push_back({name, {}});
        if (examples.back().summary.empty())
            examples.back().summary = openingComment(file.contents);
    }
    return examples;
}

std::optional<std::string> createGame(const std::filesystem::path& folder)
{
    return unpackGame(templateFiles(), "starter", folder);
}

std::optional<std::string> copyExample(const Example& example, const std::filesystem::path& folder)
{
    return unpackGame(exampleFiles(), example.name, folder);
}

} // namespace tidepool
