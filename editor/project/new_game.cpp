#include "editor/project/new_game.h"

#include "core/base/embedded_file.h"
#include "core/base/replace_file.h"

#include <fmt/core.h>

#include <algorithm>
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

/// Takes back half a game, which would stand in the way of another try.
void removeUnpacked(const std::vector<std::filesystem::path>& files, const std::filesystem::path& folder)
{
    std::error_code ignored;
    for (const std::filesystem::path& file : files)
        std::filesystem::remove_all(folder / *file.begin(), ignored);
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
    std::vector<std::filesystem::path> unpacked;
    for (const EmbeddedFile& file : files) {
        if (!file.path.starts_with(prefix))
            continue;
        const std::filesystem::path path = folder / unpacked.emplace_back(file.path.substr(prefix.size()));
        if (const std::error_code failure = replaceFile(path, file.contents, MissingFolders::AreMade)) {
            removeUnpacked(unpacked, folder);
            return fmt::format("Cannot write '{}': {}.", path.string(), failure.message());
        }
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
