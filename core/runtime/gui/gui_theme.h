#pragma once

#include "core/runtime/draw/color.h"
#include "core/runtime/draw/text_measurer.h"

namespace tidepool {

/// Laid out as Tide's `GUITheme`, with the same defaults. gui_theme.tide documents the fields.
struct GuiTheme {
    Color text{0.93F, 0.93F, 0.95F, 1};
    Color panel{0.07F, 0.07F, 0.1F, 0.9F};
    Color control{0.2F, 0.2F, 0.25F, 1};
    Color hot{0.28F, 0.28F, 0.34F, 1};
    Color pressed{0.14F, 0.14F, 0.18F, 1};
    Color field{0.12F, 0.12F, 0.15F, 1};
    Color fieldHot{0.16F, 0.16F, 0.2F, 1};
    Color accent{1, 0.77F, 0.24F, 1};
    Color border{1, 1, 1, 0.12F};
    float borderWidth = 0;
    Color shadow{0, 0, 0, 0.35F};
    float shadowSize = 16;
    float radius = 0;
    float shading = 0;
    float transition = 0.1F;
    float textSize = 16;
    FontId font = FontId::Regular;
    float padding = 12;
    float spacing = 5;

    /// With each number brought into its range.
    GuiTheme clamped() const;

    bool operator==(const GuiTheme&) const = default;
};

/// A length that a game gave, as one that layout can add up: finite and not negative.
float usableLength(float length);

} // namespace tidepool
