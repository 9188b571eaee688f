#include "core/lang/assets/asset_files.h"

#include "core/base/file_names.h"
#include "core/base/folder_walk.h"
#include "core/base/text_file.h"
#include "core/base/utf8.h"
#include "core/lang/assets/asset_error.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::uintmax_t largestAssetFile = std::uintmax_t{256} << 20;

/// The folders of a pattern that come before its first wildcard, with their last slash.
std::string_view fixedFoldersOf(std::string_view pattern)
{
    return pattern.substr(0, pattern.rfind('/', pattern.find_first_of("*?")) + 1);
}

/// Marks each offset of a path up to which the pattern so far can match.
using Reach = std::vector<bool>;

/// `**/` stands for whole folders, or for none.
Reach reachAfterFolders(const Reach& before, std::string_view path)
{
    Reach after = before;
    bool hasStarted = false;
    for (std::size_t offset = 0; offset < path.size(); ++offset) {
        hasStarted = hasStarted || before[offset];
        if (hasStarted && path[offset] == '/')
            after[offset + 1] = true;
    }
    return after;
}

Reach reachAfterStar(Reach reach, std::string_view path, bool crossesFolders)
{
    for (std::size_t offset = 0; offset < path.size(); ++offset) {
        if (reach[offset] && (crossesFolders || path[offset] != '/'))
            reach[offset + 1] = true;
    }
    return reach;
}

Reach reachAfterCharacter(const Reach& before, std::string_view path, char wanted)
{
    Reach after(before.size());
    for (std::size_t offset = 0; offset < path.size(); ++offset) {
        if (before[offset] && wanted == '?' && path[offset] != '/')
            after[offset + offsetOfCodePoint(path.substr(offset), 1)] = true;
        else if (before[offset] && wanted == path[offset])
            after[offset + 1] = true;
    }
    return after;
}

} // namespace

bool AssetPath::isGlob() const
{
    return pattern.find_first_of("*?") != std::string::npos;
}

std::filesystem::path AssetPath::searchedFolder() const
{
    return normalPath(folder / fixedFoldersOf(pattern) / ".");
}

std::vector<std::string> AssetPath::findFiles() const
{
    std::error_code error;
    if (!isGlob())
        return std::filesystem::exists(folder / pattern, error) ? std::vector{pattern}
                                                                : std::vector<std::string>{};

    const std::string_view fixed = fixedFoldersOf(pattern);
    const std::string_view rest = std::string_view(pattern).substr(fixed.size());
    const bool reachesAnyDepth = rest.find("**") != std::string_view::npos;
    const std::filesystem::path top = searchedFolder();
    std::vector<std::string> files;
    const auto isWithinReach = [&](const std::filesystem::path&, int depth) {
        return reachesAnyDepth || depth < std::ranges::count(rest, '/');
    };
    for (const std::filesystem::path& file : walkFolder(top, isWithinReach).files) {
        const std::string path = file.lexically_relative(top).generic_string();
        if (matchesGlob(rest, path) && is_regular_file(file, error))
            files.push_back(std::string(fixed) + path);
    }
    std::ranges::sort(files);
    return files;
}

bool matchesGlob(std::string_view pattern, std::string_view path)
{
    Reach reach(path.size() + 1);
    reach.front() = true;
    while (!pattern.empty()) {
        const std::size_t length = pattern.starts_with("**/") ? 3 : pattern.starts_with("**") ? 2 : 1;
        if (length == 3)
            reach = reachAfterFolders(reach, path);
        else if (pattern.front() == '*')
            reach = reachAfterStar(std::move(reach), path, length == 2);
        else
            reach = reachAfterCharacter(reach, path, pattern.front());
        pattern.remove_prefix(length);
    }
    return reach.back();
}

std::string readAssetFile(const std::filesystem::path& path)
try {
    return readFileBytes(path, largestAssetFile);
} catch (const FileError& error) {
    throw AssetError(error.what());
}

std::string readTextAsset(const std::filesystem::path& path)
try {
    return decodeText(readAssetFile(path)).text;
} catch (const FileError& error) {
    throw AssetError(error.what());
}

} // namespace tidepool
