#include "core/runtime/draw/shapes.h"

#include "core/runtime/draw/lane_reads.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace tidepool {

namespace {

/// Lines and upright boxes are cut off this far out, where a float still holds fractions of a pixel.
constexpr double cutOff = 250'000;

/// A length in pixels; 0 for a NaN.
float capped(double length, double limit = farthestPlace)
{
    return length > 0 ? static_cast<float>(std::min(length, limit)) : 0;
}

bool isFinite(glm::dvec2 point)
{
    return std::isfinite(point.x) && std::isfinite(point.y);
}

/// Leaves the part of a segment that is within the cut-off. False if there is none.
bool cutSegment(glm::dvec2& from, glm::dvec2& to)
{
    if (!isFinite(from) || !isFinite(to))
        return false;
    for (const int axis : {0, 1}) {
        if (std::min(from[axis], to[axis]) > cutOff || std::max(from[axis], to[axis]) < -cutOff)
            return false;
        const double slope = (to[1 - axis] - from[1 - axis]) / (to[axis] - from[axis]);
        for (glm::dvec2* end : {&from, &to}) {
            const double excess = (*end)[axis] - std::clamp((*end)[axis], -cutOff, cutOff);
            if (excess != 0) {
                (*end)[1 - axis] -= excess * slope;
                (*end)[axis] = std::copysign(cutOff, excess);
            }
        }
    }
    return true;
}

/// A box of no height from one point on the screen to another.
[[gnu::always_inline]] inline std::optional<ShapeCommand> segment(glm::dvec2 from, glm::dvec2 to)
{
    const auto isUncut = [](glm::dvec2 end) {
        return std::abs(end.x) <= cutOff && std::abs(end.y) <= cutOff;
    };
    if (!(isUncut(from) && isUncut(to)) && !cutSegment(from, to))
        return std::nullopt;
    const double length = glm::distance(from, to);
    return ShapeCommand{.center = (from + to) / 2.0,
                        .halfSize = {length / 2, 0},
                        .axis = length > 0 ? (to - from) / length : glm::dvec2(1, 0)};
}

} // namespace

ShapePlacer::ShapePlacer(const Affine& toScreen, bool yIsUp)
    : m_toScreen(toScreen), m_yIsUp(yIsUp), m_unturned(stretchOf(uprightAt({0, 0})))
{
    const glm::dvec2 turned = quarterTurned(toScreen.x);
    const bool isEven = toScreen.y == turned || toScreen.y == -turned;
    m_evenScale = isEven ? static_cast<float>(glm::length(toScreen.x)) : 0;
}

ShapePlacer::Stretch ShapePlacer::stretchOf(const Affine& frame)
{
    const double width = glm::length(frame.x);
    // A mirrored shape looks the same with its width reversed, and then its bottom is clockwise again.
    return {width, std::abs(frame.determinant()) / width,
            frame.x / std::copysign(width, frame.determinant())};
}

[[gnu::flatten]] Affine ShapePlacer::uprightAt(Float2 origin, float rotation) const
{
    return m_toScreen * Affine::of(origin, rotation, {1, m_yIsUp ? -1 : 1});
}

[[gnu::flatten]] std::optional<ShapeCommand> ShapePlacer::shape(const Shape& shape) const
{
    const auto [widthScale, heightScale, axis] =
        shape.rotation == 0 ? m_unturned : stretchOf(uprightAt({0, 0}, shape.rotation));
    const glm::dvec2 center = m_toScreen.point(readLanes(shape.center));
    const Float2 size = readLanes(shape.size);
    const Float2 halfSize(capped(size.x * widthScale / 2), capped(size.y * heightScale / 2));
    if (halfSize.x == 0 || halfSize.y == 0 || !isWithinReach(center))
        return std::nullopt;

    const double scale = std::min(widthScale, heightScale);
    const float shorter = std::min(halfSize.x, halfSize.y);
    const bool isOval = shape.ellipse && halfSize.x != halfSize.y;
    return ShapeCommand{
        .center = center,
        .halfSize = halfSize,
        .axis = axis,
        .radius = shape.ellipse ? shorter : capped(shape.radius * scale, shorter),
        .soft = std::copysign(capped(std::abs(shape.soft) * scale), shape.soft),
        .outline = capped(shape.outline * scale, shorter),
        .kind = isOval ? ShapeKind::Ellipse : ShapeKind::Box,
    };
}

std::optional<ShapeCommand> ShapePlacer::arc(const Arc& arc) const
{
    const float halfSpan = std::abs(arc.sweep) / 2;
    auto ring =
        shape({.center = arc.center, .size = Float2(arc.radius * 2), .ellipse = true, .outline = arc.width});
    if (!ring || ring->outline == 0 || !(halfSpan > 0) || !std::isfinite(arc.start))
        return std::nullopt;
    if (halfSpan >= std::numbers::pi_v<float>)
        return ring;

    const glm::dvec2 middle = m_toScreen.vector(direction(double{arc.start} + arc.sweep / 2));
    const glm::dvec2 axis = ring->axis;
    ring->kind = ShapeKind::Arc;
    ring->radius = halfSpan;
    ring->soft = static_cast<float>(std::atan2(glm::dot(middle, quarterTurned(axis)) / ring->halfSize.y,
                                               glm::dot(middle, axis) / ring->halfSize.x));
    return ring;
}

std::optional<ShapeCommand> ShapePlacer::line(Float2 from, Float2 to, float width) const
{
    auto line = segment(m_toScreen.point(from), m_toScreen.point(to));
    if (!line)
        return std::nullopt;
    // How much the map stretches a round pen across the line.
    const glm::dvec2 across = quarterTurned(line->axis);
    const double scale =
        glm::length(glm::dvec2(glm::dot(m_toScreen.x, across), glm::dot(m_toScreen.y, across)));
    line->radius = capped(width * scale / 2);
    line->halfSize += line->radius;
    return line->radius > 0 ? line : std::nullopt;
}

std::optional<ShapeCommand> ShapePlacer::pixelLine(Float2 from, Float2 to) const
{
    auto line = segment(m_toScreen.point(from), m_toScreen.point(to));
    if (!line || line->halfSize.x == 0)
        return std::nullopt;
    line->halfSize.y = 0.5F;
    line->kind = ShapeKind::PixelLine;
    return line;
}

[[gnu::flatten]] std::optional<ShapeCommand> ShapePlacer::pixelBox(Float2 center, Float2 size) const
{
    if (m_toScreen.x.y != 0 || m_toScreen.y.x != 0)
        return shape({.center = center, .size = size});

    const glm::dvec2 middle = m_toScreen.point(center);
    const glm::dvec2 half(size.x * std::abs(m_toScreen.x.x) / 2, size.y * std::abs(m_toScreen.y.y) / 2);
    if (!isFinite(middle) || !(half.x > 0 && half.y > 0))
        return std::nullopt;
    const glm::dvec2 min = glm::clamp(middle - half, -cutOff, cutOff);
    const glm::dvec2 max = glm::clamp(middle + half, -cutOff, cutOff);
    return ShapeCommand{
        .center = (min + max) / 2.0, .halfSize = (max - min) / 2.0, .kind = ShapeKind::PixelBox};
}

} // namespace tidepool
