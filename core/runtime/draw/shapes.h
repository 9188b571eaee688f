#pragma once

#include "core/runtime/draw/draw_list.h"

#include <cmath>
#include <optional>

// Shapes as games describe them, and their commands on the screen.

namespace tidepool {

/// Laid out as Tide's `Shape`.
struct Shape {
    Float2 center{0, 0};
    Float2 size{0, 0};
    float rotation = 0;
    /// Of the corners.
    float radius = 0;
    bool ellipse = false;
    Color color = Color::white();
    /// If given, the fill runs from `color` at the top to this at the bottom.
    Color color2 = Color::none();
    /// The width of a border inside the edge.
    float outline = 0;
    Color outlineColor = Color::white();
    /// If positive, the fill fades out over this distance beyond the edge; if negative, towards the middle.
    float soft = 0;
};

/// The piece of a ring that lies inside `radius`.
struct Arc {
    Float2 center{0, 0};
    float radius = 0;
    float start = 0;
    float sweep = 0;
    float width = 0;
};

/// Takes shapes from the space they are drawn in to the screen. The commands have no colours or
/// owner yet. There is none for a shape with no extent, or with a NaN in it.
class ShapePlacer {
public:
    ShapePlacer() : ShapePlacer({}, false) {}
    ShapePlacer(const Affine& toScreen, bool yIsUp);

    const Affine& toScreen() const { return m_toScreen; }
    /// To the screen from a frame at `origin` whose y runs towards the bottom of text and sprites.
    Affine uprightAt(Float2 origin, float rotation = 0) const;
    /// Pixels to a unit where that is the same in every direction, else 0.
    float evenScale() const { return m_evenScale; }

    std::optional<ShapeCommand> shape(const Shape& shape) const;
    std::optional<ShapeCommand> arc(const Arc& arc) const;
    /// With round caps.
    std::optional<ShapeCommand> line(Float2 from, Float2 to, float width) const;
    std::optional<ShapeCommand> pixelLine(Float2 from, Float2 to) const;
    /// An ordinary smooth box if the map turns it.
    std::optional<ShapeCommand> pixelBox(Float2 center, Float2 size) const;

private:
    /// What a frame does to a shape that is upright in it.
    struct Stretch {
        double width;
        double height;
        Float2 axis;
    };

    static Stretch stretchOf(const Affine& frame);

    Affine m_toScreen;
    bool m_yIsUp;
    float m_evenScale;
    /// Of the shapes that are not turned, which most are.
    Stretch m_unturned;
};

/// In pixels. Beyond this a float cannot tell pixels apart, so sizes are capped at it.
inline constexpr float farthestPlace = 16'000'000;

/// False for a NaN too.
inline bool isWithinReach(glm::dvec2 place)
{
    return std::abs(place.x) <= farthestPlace && std::abs(place.y) <= farthestPlace;
}

} // namespace tidepool
