#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace tidepool {

/// What lies in a folder and below it. Each path starts as the folder's does.
struct FolderContents {
    /// Also links that lead to nothing. Those that are links come last.
    std::vector<std::filesystem::path> files;
    /// Also those that were not entered.
    std::vector<std::filesystem::path> folders;
    /// About the first folder that could not be read.
    std::optional<std::filesystem::filesystem_error> failure;
};

/// `depth` is 0 for a folder that lies right in the top one.
using FolderFilter = std::function<bool(const std::filesystem::path& folder, int depth)>;

/// Passes over hidden names, under which editors keep their locks and backups. Follows links, except those
/// that loop, and enters no folder twice.
FolderContents walkFolder(const std::filesystem::path& top, const FolderFilter& isEntered);

} // namespace tidepool
