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

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

Float2 TextMeasurer::measure(std::string_view text, float size, FontId font) const
{
    if (!(size > 0))
        return {0, 0};
    const auto lines = splitLines(text);
    float widest = 0;
    for (const std::string_view line : lines)
        widest = std::max(widest, lineWidth(line, font));
    return Float2(widest, lines.size()) * size;
}

const TextMeasurer& roughTextMeasurer()
{
    static const RoughTextMeasurer measurer;
    return measurer;
}

} // namespace tidepool
