#pragma once

#include "core/runtime/draw/draw_list.h"

#include <span>
#include <variant>
#include <vector>

namespace tidepool {

/// The part of the screen that one command covers, before any clip.
class Footprint {
public:
    explicit Footprint(const ShapeCommand& shape) : m_area(shape) {}
    explicit Footprint(const TextCommand& text);
    Footprint(const MeshCommand& mesh, const DrawLayer& layer);

    /// False if it is wholly transparent.
    bool isVisible() const;
    bool covers(Float2 point) const;
    /// Also true for a point in its glow, or in the middle of a hollow shape.
    bool isNear(Float2 point, float tolerance) const;
    /// Without the glow.
    Bounds bounds() const;
    /// A closed polygon along its edge; for a mesh, the convex hull.
    std::vector<Float2> outline() const;

private:
    struct Triangles {
        std::span<const ScreenVertex> vertices;
        std::span<const std::uint32_t> indices;

        std::vector<Float2> corners() const;
        /// 0 inside a triangle.
        float distanceTo(Float2 point) const;
    };

    std::variant<ShapeCommand, Triangles> m_area;
};

} // namespace tidepool
