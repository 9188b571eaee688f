#include "core/base/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tidepool {
namespace {

bool startsCodePoint(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// Indexed by the number of continuation bytes.
constexpr std::array<char32_t, 4> smallestCodePoint{0, 0x80, 0x800, 0x10000};

} // namespace

std::optional<DecodedCodePoint> decodeCodePoint(std::string_view text)
{
    if (text.empty())
        return std::nullopt;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return DecodedCodePoint{lead, 1};

    const std::size_t bytes = std::countl_one(lead);
    if (bytes < 2 || bytes > 4 || bytes > text.size())
        return std::nullopt;
    char32_t value = lead & (0x7F >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if (startsCodePoint(byte))
            return std::nullopt;
        value = value << 6 | (byte & 0x3F);
    }
    const bool isSurrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < smallestCodePoint[bytes - 1] || value > 0x10FFFF || isSurrogate)
        return std::nullopt;
    return DecodedCodePoint{value, bytes};
}

void appendCodePoint(std::string& text, char32_t value)
{
    constexpr std::array<unsigned, 4> leadMarks{0, 0xC0, 0xE0, 0xF0};
    int continuations = 3;
    while (value < smallestCodePoint[continuations])
        --continuations;
    text += static_cast<char>(leadMarks[continuations] | value >> (6 * continuations));
    while (continuations-- > 0)
        text += static_cast<char>(0x80 | (value >> (6 * continuations) & 0x3F));
}

std::size_t findInvalidUtf8(std::string_view text)
{
    for (std::size_t offset = 0; offset < text.size();) {
        const std::optional<DecodedCodePoint> next = decodeCodePoint(text.substr(offset));
        if (!next)
            return offset;
        offset += next->bytes;
    }
    return std::string_view::npos;
}

int countCodePoints(std::string_view text)
{
    return static_cast<int>(std::count_if(text.begin(), text.end(), startsCodePoint));
}

std::size_t offsetOfCodePoint(std::string_view text, int index)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (startsCodePoint(text[at]) && index-- <= 0)
            return at;
    }
    return text.size();
}

} // namespace tidepool
