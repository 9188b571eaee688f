#pragma once

#include "renderer/gui/animations.h"
#include "renderer/gui/interaction.h"
#include "renderer/gui/layout.h"
#include "renderer/gui/painter.h"

namespace tidepool::gui {

/// A widget with its label to the left of its control.
struct LabelledRect {
    Rect whole;
    Rect label;
    Rect control;
};

/// What every widget needs to get its id, its place, its input and its paint.
struct Surface {
    /// Null between frames.
    Canvas* canvas = nullptr;
    GuiTheme theme;
    WidgetIds ids;
    Layout layout;
    Interaction interaction;
    Animations animations;

    Painter painter() const { return painter(theme); }
    Painter painter(const GuiTheme& look) const
    {
        return {*canvas, look, interaction.isDisabled(), interaction.clip()};
    }

    Float2 measure(std::string_view text) const
    {
        return canvas->measureText(text, theme.textSize, theme.font);
    }
    /// In whole pixels: as wide as the text, and as high as a row that holds it.
    Float2 rowSizeOf(std::string_view text, float textSize) const;

    /// The call's own rect, or else the next in the layout.
    Rect place(const WidgetCall& call, const Demand& demand);
    /// Short of room, the label's column shrinks to its text before the control does.
    LabelledRect placeLabelled(const WidgetCall& call, std::string_view label, Widths control);
};

} // namespace tidepool::gui
