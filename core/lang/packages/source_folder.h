#pragma once

#include "core/base/file_names.h"
#include "core/base/text_file.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace tidepool {

/// The folder's `tide.packages`, as it is spelt there.
std::optional<std::filesystem::path> findListFile(const std::filesystem::path& folder);

/// The source files of a game's or a package's folder, in the order that decides the default order
/// of systems. Hidden folders, `build` and folders that are a game or package of their own are
/// skipped, and a file that links also lead to counts once. Throws std::filesystem::filesystem_error.
std::vector<std::filesystem::path>
findSourceFiles(const std::filesystem::path& folder,
                bool (*isWanted)(const std::filesystem::path&) = isSourceFile);
/// Puts files in that order.
void sortSourceFiles(std::vector<std::filesystem::path>& files);

// These throw a FileError that starts with a file's name.

/// Refuses the sources of one game or package, unread, if together they are more than can be compiled.
void refuseOversizedSources(const std::vector<std::filesystem::path>& files);
TextFile readSourceFile(const std::filesystem::path& path, const std::filesystem::path& shownName);

} // namespace tidepool
