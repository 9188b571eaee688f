#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tidepool {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Stands in for what is not a valid character.
inline constexpr char32_t replacementCharacter = 0xFFFD;

struct DecodedCodePoint {
    char32_t value;
    std::size_t bytes;
};

/// The first code point of `text`; nothing if the text is empty or does not start with valid UTF-8.
std::optional<DecodedCodePoint> decodeCodePoint(std::string_view text);
void appendCodePoint(std::string& text, char32_t value);
/// The offset of the first byte that is no part of a valid code point, or npos.
std::size_t findInvalidUtf8(std::string_view text);

int countCodePoints(std::string_view text);
/// The byte at which code point `index` starts, or the size of the text if it has too few.
std::size_t offsetOfCodePoint(std::string_view text, int index);

} // namespace tidepool
