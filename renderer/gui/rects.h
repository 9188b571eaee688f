#pragma once

#include "core/runtime/draw/geometry.h"

namespace tidepool::gui {

inline Rect rectAt(Float2 position, Float2 size)
{
    return {position.x, position.y, size.x, size.y};
}

inline Bounds cornersOf(const Rect& rect)
{
    return {rect.position(), rect.position() + rect.size()};
}

/// Smaller by `margin` on each side.
inline Rect inset(const Rect& rect, Float2 margin)
{
    return rectAt(rect.position() + margin, rect.size() - margin * 2.0F);
}

/// The part from `begin` to `end`, both counted from its left edge.
inline Rect slice(const Rect& rect, float begin, float end)
{
    return {rect.x + begin, rect.y, end - begin, rect.height};
}

} // namespace tidepool::gui
