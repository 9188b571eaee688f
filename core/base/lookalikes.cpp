#include "core/base/lookalikes.h"

#include "core/base/utf8.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

struct LookalikeRange {
    char32_t first;
    char32_t last;
    std::string_view plain;
    /// Of those that cannot be shown.
    std::string_view name = {};
};

constexpr auto lookalikeRanges = std::to_array<LookalikeRange>({
    {0x00A0, 0x00A0, " ", "a non-breaking space"},
    {0x00AD, 0x00AD, "", "a soft hyphen"},
    {0x00D7, 0x00D7, "*"},
    {0x2000, 0x200A, " ", "a typographic space"},
    {0x200B, 0x200B, "", "a zero-width space"},
    {0x200C, 0x200D, "", "a zero-width joining mark"},
    {0x200E, 0x200F, "", "a mark of writing direction"},
    {0x2010, 0x2014, "-"},
    {0x2018, 0x201B, "'"},
    {0x201C, 0x201F, "\""},
    {0x2028, 0x2029, " ", "a line or paragraph separator"},
    {0x202A, 0x202E, "", "a mark of writing direction"},
    {0x202F, 0x202F, " ", "a narrow non-breaking space"},
    {0x205F, 0x205F, " ", "a typographic space"},
    {0x2060, 0x206F, "", "a zero-width formatting mark"},
    {0x2212, 0x2212, "-"},
    {0x3000, 0x3000, " ", "a full-width space"},
    {0xFEFF, 0xFEFF, "", "a byte order mark"},
});

/// The full-width forms of '!' to '~'.
constexpr char32_t firstFullWidth = 0xFF01;
constexpr char32_t lastFullWidth = 0xFF5E;

const LookalikeRange* rangeOfLookalike(char32_t character)
{
    const auto range = std::ranges::lower_bound(lookalikeRanges, character, {}, &LookalikeRange::last);
    return range != lookalikeRanges.end() && range->first <= character ? &*range : nullptr;
}

} // namespace

std::string Lookalike::advice() const
{
    if (isBlank())
        return plain.empty() ? "it cannot be seen: delete it"
                             : "it cannot be seen: type a plain space in its place";
    return plain == "\"" || plain == "'" ? "use straight quotes" : fmt::format("use a plain '{}'", plain);
}

std::optional<Lookalike> leadingLookalike(std::string_view text)
{
    if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80)
        return std::nullopt;
    const std::optional<DecodedCodePoint> decoded = decodeCodePoint(text);
    if (!decoded)
        return std::nullopt;
    const auto [character, bytes] = *decoded;
    if (character >= firstFullWidth && character <= lastFullWidth)
        return Lookalike{0, bytes, character,
                         std::string(1, static_cast<char>(character - firstFullWidth + '!'))};
    if (const LookalikeRange* range = rangeOfLookalike(character))
        return Lookalike{0, bytes, character, std::string(range->plain)};
    return std::nullopt;
}

std::optional<Lookalike> findLookalike(std::string_view text)
{
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (std::optional<Lookalike> found = leadingLookalike(text.substr(offset))) {
            found->offset = offset;
            return found;
        }
    }
    return std::nullopt;
}

bool isControlCharacter(char32_t character)
{
    return character < 0x20 || character == 0x7F;
}

std::string nameOfCharacter(char32_t character)
{
    std::string number = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    if (const LookalikeRange* range = rangeOfLookalike(character); range && !range->name.empty())
        return fmt::format("{} ({})", number, range->name);
    if (isControlCharacter(character) || (character >= 0x80 && character < 0xA0))
        return number;
    std::string glyph;
    appendCodePoint(glyph, character);
    return character < 0x80 ? fmt::format("'{}'", glyph) : fmt::format("'{}' ({})", glyph, number);
}

} // namespace tidepool
