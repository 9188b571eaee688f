#include "core/runtime/draw/text_measurer.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool {

namespace {

class RoughTextMeasurer final : public TextMeasurer {
public:
    float lineWidth(std::string_view line, FontId) const override
    {
        return static_cast<float>(countCodePoints(line)) / 2;
    }
};

} // namespace

Float2 placeInBox(Anchor anchor)
{
    if (anchor < Anchor::UpperLeft || anchor > Anchor::LowerRight)
        return {0, 0};
    const int index = static_cast<int>(anchor);
    return Float2(index % 3, index / 3) * 0.5F;
}

std::size_t countLinesOfText(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
}

Float2 TextMeasurer::measure(std::string_view text, float size, FontId font) const
{
    if (!(size > 0))
        return {0, 0};
    float widest = 0;
    forEachLineOfText(text, [&](std::string_view line) { widest = std::max(widest, lineWidth(line, font)); });
    return Float2(widest, countLinesOfText(text)) * size;
}

const TextMeasurer& roughTextMeasurer()
{
    static const RoughTextMeasurer measurer;
    return measurer;
}

} // namespace tidepool
