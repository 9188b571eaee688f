#pragma once

#include "core/runtime/draw/canvas.h"
#include "core/runtime/gui/gui_theme.h"

namespace tidepool::gui {

Color mix(const Color& from, const Color& to, float amount);

/// Paints the parts of widgets in a theme.
///
/// For as long as it lives, the canvas draws to the GUI layer in screen space, whatever the game set.
class Painter {
public:
    Painter(Canvas& canvas, const GuiTheme& theme, bool isFaded = false,
            const Bounds& clip = Bounds::everything());
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// With the theme's shading and border.
    void box(const Rect& rect, const Color& color, float radius);
    void fill(const Rect& rect, const Color& color, float radius = 0);
    /// Around a box of that radius.
    void focusRing(const Rect& rect, float radius);
    /// `anchor` is one of the middle row.
    void text(std::string_view text, const Rect& rect, Anchor anchor = Anchor::MiddleLeft);
    /// The same, but shortened with an ellipsis if it is too long.
    void fittedText(std::string_view text, const Rect& rect, Anchor anchor = Anchor::MiddleLeft);
    /// Cuts off what is painted next, within the clip that it began with. Bounds::everything() ends that.
    void clip(const Bounds& bounds);

private:
    Canvas& m_canvas;
    const GuiTheme& m_theme;
    Bounds m_clip;
    LayerId m_outerLayer;
    DrawSettings m_outerSettings;
};

} // namespace tidepool::gui
