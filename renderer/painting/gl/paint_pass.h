#pragma once

#include "core/runtime/draw/color.h"
#include "core/runtime/draw/geometry.h"
#include "renderer/painting/renderer.h"

namespace tidepool {

/// What a painter needs to know while it paints one batch.
struct PaintPass {
    /// In physical pixels.
    Float2 framebufferSize;
    /// Physical pixels to a logical one.
    float scale;
    /// The part of the window inside the clip, in logical pixels.
    Bounds visible;
    BlendMode blend;
    RenderStatistics& statistics;
};

} // namespace tidepool
