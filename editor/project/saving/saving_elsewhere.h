#pragma once

#include <QString>

#include <filesystem>
#include <optional>

namespace tidepool {

class Documents;

/// Writes the game, with its unsaved edits, to another folder, or to another file if it is one file.
///
/// An empty folder also gets a copy of the game's other files, as far as they can still be read. A folder
/// that the game has been moved to gets only the edits. Any other is refused. Returns why the game was not
/// saved, as a sentence, or nothing.
[[nodiscard]] std::optional<QString> saveElsewhere(const Documents& documents,
                                                   const std::filesystem::path& place);

} // namespace tidepool
