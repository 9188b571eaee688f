#pragma once

#include "core/base/text_file.h"

#include <optional>
#include <vector>

namespace tidepool {

/// A file as it would be after saving.
struct UnsavedFile {
    /// From the game's folder. In a game of one file it is `.`.
    std::filesystem::path name;
    /// The digest of the text that was on disk. Nothing for a new file.
    std::optional<std::uint64_t> savedDigest;
    /// Nothing for a deleted file.
    std::optional<TextFile> contents;
};

/// Nothing for a file that does not exist.
std::optional<std::uint64_t> digestOfText(const std::string* text);

/// The bytes of a journal. Each file stands in it whole, so it can be restored whatever has become of the
/// one on disk, and copied out by hand.
std::string encodeJournal(const std::filesystem::path& game, std::vector<UnsavedFile> files);
/// Throws FileError.
std::vector<UnsavedFile> decodeJournal(std::string_view bytes);

} // namespace tidepool
