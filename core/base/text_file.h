#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tidepool {

/// In bytes on disk.
inline constexpr std::uintmax_t largestTextFile = std::uintmax_t{128} << 20;

/// Why a file cannot be read, in words that follow "cannot read 'game.tide': ".
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// How a file spells its text.
struct TextForm {
    /// Latin1 is as Windows has it: code page 1252.
    enum class Encoding : std::uint8_t { Utf8, MarkedUtf8, Utf16Le, Utf16Be, Latin1 };
    /// A file that mixes them counts as Lf, and its text keeps each as it is.
    enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

    Encoding encoding = Encoding::Utf8;
    LineEnd lineEnd = LineEnd::Lf;

    bool operator==(const TextForm&) const = default;
};

/// A file as the rest of the program sees it, whatever wrote it: UTF-8 with no byte order mark, and '\n'
/// for a line end. Encoding the text in its form gives back every byte.
///
/// Stray bytes in a file that is otherwise UTF-8 stay in the text, for its reader to point at.
struct TextFile {
    std::string text;
    TextForm form;
};

/// Throws FileError.
TextFile decodeText(std::string bytes);
/// Text that the encoding cannot hold is written as UTF-8, so that none of it is lost.
std::string encodeText(std::string text, TextForm form);

/// Throws FileError, and reads nothing, for a file of more than `limit` bytes or one that may never end.
std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t limit);
/// Throws FileError.
TextFile readTextFile(const std::filesystem::path& path);

} // namespace tidepool
