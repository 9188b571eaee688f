#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace tidepool {

enum class MissingFolders : bool { Fail, AreMade };

/// Gives a file these bytes, all of them or none: after a failure, a kill or a power cut it is either as it
/// was or as it should be. It keeps its permissions, and a link to it stays a link. A pipe or a device
/// cannot be replaced, and is written to.
[[nodiscard]] std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes,
                                          MissingFolders folders = MissingFolders::Fail);

/// The same, but throws std::system_error, which names the file and the cause.
void replaceFileOrThrow(const std::filesystem::path& path, std::string_view bytes);

} // namespace tidepool
