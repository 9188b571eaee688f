#pragma once

#include "core/runtime/draw/geometry.h"

#include <cstdint>
#include <string_view>

namespace tidepool {

/// Laid out as Tide's `Font`.
enum class FontId : std::int32_t { Regular, Bold };

/// Nine points of a box, row by row.
enum class Anchor : std::int32_t {
    UpperLeft,
    UpperCenter,
    UpperRight,
    MiddleLeft,
    MiddleCenter,
    MiddleRight,
    LowerLeft,
    LowerCenter,
    LowerRight,
};

/// From (0, 0) at the upper left to (1, 1). A number that is no anchor counts as the upper left.
Float2 placeInBox(Anchor anchor);

/// Each `\n` begins another; there is always at least one.
std::size_t countLinesOfText(std::string_view text);

template <class Visit>
void forEachLineOfText(std::string_view text, const Visit& visit)
{
    for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        visit(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    visit(text);
}

/// Knows how wide text is. Any thread may ask.
///
/// Text grows in exact proportion to its size, so one answer serves every zoom and display.
class TextMeasurer {
public:
    virtual ~TextMeasurer() = default;

    /// The width of one line of UTF-8 whose height is 1.
    virtual float lineWidth(std::string_view line, FontId font) const = 0;

    /// The widest line, and the height of all lines, when each is `size` high.
    Float2 measure(std::string_view text, float size, FontId font) const;
};

/// For a host with no fonts: each character is half as wide as a line is high.
const TextMeasurer& roughTextMeasurer();

} // namespace tidepool
