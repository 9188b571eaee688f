#pragma once

#include <glm/vec2.hpp>

#include <cmath>
#include <limits>

namespace tidepool {

/// Laid out as Tide's `float2`.
using Float2 = glm::vec2;

/// The unit vector at `angle` from +x towards +y.
inline glm::dvec2 direction(double angle)
{
    return angle == 0 ? glm::dvec2(1, 0) : glm::dvec2(std::cos(angle), std::sin(angle));
}

/// From +x towards +y, which on the screen is clockwise.
inline glm::dvec2 quarterTurned(glm::dvec2 v)
{
    return {-v.y, v.x};
}

/// Laid out as Tide's `Rect`.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    Float2 position() const { return {x, y}; }
    Float2 size() const { return {width, height}; }
    Float2 center() const { return position() + size() * 0.5F; }

    bool operator==(const Rect&) const = default;
};

/// An upright box between two corners. It starts empty, and grows to hold what is added.
struct Bounds {
    static constexpr float infinity = std::numeric_limits<float>::infinity();

    Float2 min{infinity};
    Float2 max{-infinity};

    static Bounds everything() { return {Float2(-infinity), Float2(infinity)}; }

    bool isEmpty() const { return !(min.x < max.x && min.y < max.y); }
    bool contains(Float2 p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
    bool overlaps(const Bounds& other) const { return !intersected(other).isEmpty(); }

    void add(Float2 point);
    void add(const Bounds& other);
    Bounds intersected(const Bounds& other) const;

    bool operator==(const Bounds&) const = default;
};

/// A map of the plane that keeps lines straight, given by where it takes the two axes and the origin.
/// It is in double precision, so that a camera far from the origin does not shake.
struct Affine {
    glm::dvec2 x{1, 0};
    glm::dvec2 y{0, 1};
    glm::dvec2 origin{0, 0};

    /// Scales, then rotates, then moves.
    static Affine of(Float2 offset, float rotation, Float2 scale);

    glm::dvec2 vector(glm::dvec2 v) const { return x * v.x + y * v.y; }
    glm::dvec2 point(glm::dvec2 p) const { return vector(p) + origin; }
    /// The factor by which areas grow; negative if the map mirrors.
    double determinant() const { return x.x * y.y - x.y * y.x; }
    /// Not finite if the determinant is zero.
    Affine inverse() const;
    /// The upright box around the image of `box`; empty if either holds a NaN.
    Bounds bounds(const Bounds& box) const;

    /// Applies `inner` first.
    Affine operator*(const Affine& inner) const
    {
        return {vector(inner.x), vector(inner.y), point(inner.origin)};
    }
};

} // namespace tidepool
