#include "core/runtime/draw/draw_list.h"

#include <cmath>
#include <span>

namespace tidepool {

Bounds ShapeCommand::bounds() const
{
    const Float2 along = Float2(std::abs(axis.x), std::abs(axis.y));
    const Float2 across(along.y, along.x);
    const Float2 reach = along * halfSize.x + across * halfSize.y + glow();
    return {center - reach, center + reach};
}

std::size_t DrawLayer::byteCount() const
{
    const auto bytesOf = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    return bytesOf(batches, clears, shapes, texts, meshes, characters, vertices, indices);
}

void DrawLayer::clear()
{
    const auto clearAll = [](auto&... lists) { (lists.clear(), ...); };
    clearAll(batches, clears, shapes, texts, meshes, characters, vertices, indices);
}

Affine Camera::worldToScreen(Float2 screenSize) const
{
    const double zoom = size == 0 ? 1 : screenSize.y / (2.0 * size);
    Affine map{{zoom, 0}, {0, -zoom}};
    map.origin = glm::dvec2(screenSize) / 2.0 - map.vector(center);
    return map;
}

} // namespace tidepool
