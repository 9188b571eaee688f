#include "renderer/gui/painter.h"

#include "core/base/utf8.h"

#include <cmath>

namespace tidepool::gui {

Color mix(const Color& from, const Color& to, float amount)
{
    return {std::lerp(from.r, to.r, amount), std::lerp(from.g, to.g, amount), std::lerp(from.b, to.b, amount),
            std::lerp(from.a, to.a, amount)};
}

Painter::Painter(Canvas& canvas, const GuiTheme& theme, bool isFaded, const Bounds& clip)
    : m_canvas(canvas),
      m_theme(theme),
      m_clip(clip),
      m_outerLayer(canvas.recorder().layer()),
      m_outerSettings(canvas.settings())
{
    canvas.recorder().setLayer(LayerId::Gui);
    canvas.setSettings({.camera = std::nullopt, .tint = {1, 1, 1, isFaded ? 0.5F : 1}, .clip = clip});
}

Painter::~Painter()
{
    m_canvas.recorder().setLayer(m_outerLayer);
    m_canvas.setSettings(m_outerSettings);
}

void Painter::box(const Rect& rect, const Color& color, float radius)
{
    const float light = 1 - m_theme.shading;
    m_canvas.shape({.center = rect.center(),
                    .size = rect.size(),
                    .radius = radius,
                    .color = color,
                    .color2 = color * Color{light, light, light, 1},
                    .outline = m_theme.borderWidth,
                    .outlineColor = m_theme.border});
}

void Painter::fill(const Rect& rect, const Color& color, float radius)
{
    m_canvas.shape({.center = rect.center(), .size = rect.size(), .radius = radius, .color = color});
}

void Painter::focusRing(const Rect& rect, float radius)
{
    constexpr float width = 2;
    m_canvas.shape({.center = rect.center(),
                    .size = rect.size() + 2 * width,
                    .radius = radius > 0 ? radius + width : 0,
                    .color = {0, 0, 0, 0},
                    .outline = width,
                    .outlineColor = m_theme.accent});
}

void Painter::text(std::string_view text, const Rect& rect, Anchor anchor)
{
    const Float2 position = rect.position() + rect.size() * placeInBox(anchor);
    m_canvas.text(text, position, m_theme.textSize, m_theme.text, anchor, m_theme.font);
}

void Painter::fittedText(std::string_view text, const Rect& rect, Anchor anchor)
{
    const auto fits = [&](std::string_view candidate) {
        return m_canvas.measureText(candidate, m_theme.textSize, m_theme.font).x <= rect.width;
    };
    if (fits(text)) {
        this->text(text, rect, anchor);
        return;
    }

    const auto shortened = [&](int characters) {
        return std::string(text.substr(0, offsetOfCodePoint(text, characters))) + "…";
    };
    int kept = 0;
    for (int tooMany = countCodePoints(text); tooMany - kept > 1;) {
        const int middle = (kept + tooMany) / 2;
        (fits(shortened(middle)) ? kept : tooMany) = middle;
    }
    // A lone ellipsis says less than a character that sticks out.
    this->text(kept > 0 ? shortened(kept) : text.substr(0, offsetOfCodePoint(text, 1)), rect, anchor);
}

void Painter::clip(const Bounds& bounds)
{
    DrawSettings settings = m_canvas.settings();
    settings.clip = m_clip.intersected(bounds);
    m_canvas.setSettings(settings);
}

} // namespace tidepool::gui
