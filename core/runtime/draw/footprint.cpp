#include "core/runtime/draw/footprint.h"

#include "core/base/overloaded.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace tidepool {

namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

float crossOf(Float2 a, Float2 b)
{
    return a.x * b.y - a.y * b.x;
}

Affine frameOf(const ShapeCommand& shape)
{
    return {shape.axis, quarterTurned(shape.axis), shape.center};
}

bool isOval(const ShapeCommand& shape)
{
    return shape.kind == ShapeKind::Ellipse || shape.kind == ShapeKind::Arc;
}

/// Negative inside, and infinite beside an arc's slice. For an ellipse it is exact only near the edge.
float distanceToEdge(const ShapeCommand& shape, Float2 point)
{
    const Float2 local = frameOf(shape).inverse().point(point);
    if (!isOval(shape)) {
        const Float2 beyond = glm::abs(local) - shape.halfSize + shape.radius;
        return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) -
               shape.radius;
    }

    const Float2 unit = local / shape.halfSize;
    const float reach = glm::length(unit);
    if (reach == 0)
        return -std::min(shape.halfSize.x, shape.halfSize.y);
    if (shape.kind == ShapeKind::Arc &&
        glm::dot(unit, Float2(direction(shape.soft))) < reach * std::cos(shape.radius))
        return Bounds::infinity;
    return reach * (reach - 1) / glm::length(unit / shape.halfSize);
}

float distanceToSegment(Float2 point, Float2 from, Float2 to)
{
    const Float2 along = to - from;
    const float squared = glm::dot(along, along);
    const float part = squared > 0 ? std::clamp(glm::dot(point - from, along) / squared, 0.0F, 1.0F) : 0;
    return glm::distance(point, from + along * part);
}

void appendCurve(std::vector<Float2>& points, Float2 center, Float2 radii, float from, float to)
{
    // Enough steps to stay within a sixteenth of a pixel of the curve, which shows no corners at 200%.
    const float needed = std::ceil(std::abs(to - from) * std::sqrt(std::max(radii.x, radii.y) * 2));
    const int steps = static_cast<int>(std::min(needed, 512.0F));
    points.push_back(center + radii * Float2(direction(from)));
    for (int step = 1; step <= steps; ++step) {
        const float angle = std::lerp(from, to, static_cast<float>(step) / static_cast<float>(steps));
        points.push_back(center + radii * Float2(direction(angle)));
    }
}

std::vector<Float2> outlineOfShape(const ShapeCommand& shape)
{
    std::vector<Float2> points;
    if (shape.kind == ShapeKind::Arc) {
        const float from = shape.soft - shape.radius;
        const float to = shape.soft + shape.radius;
        appendCurve(points, {0, 0}, shape.halfSize, from, to);
        appendCurve(points, {0, 0}, glm::max(shape.halfSize - shape.outline, 0.0F), to, from);
    } else {
        const Float2 radii = isOval(shape) ? shape.halfSize : Float2(shape.radius);
        float angle = 0;
        for (const Float2 corner : {Float2(1, 1), Float2(-1, 1), Float2(-1, -1), Float2(1, -1)}) {
            appendCurve(points, corner * (shape.halfSize - radii), radii, angle, angle + halfTurn / 2);
            angle += halfTurn / 2;
        }
    }
    const Affine frame = frameOf(shape);
    for (Float2& point : points)
        point = frame.point(point);
    return points;
}

/// Andrew's monotone chain.
std::vector<Float2> convexHull(std::vector<Float2> points)
{
    std::ranges::sort(points, {}, [](Float2 point) { return std::pair(point.x, point.y); });
    std::vector<Float2> hull;
    for (int side = 0; side < 2 && !points.empty(); ++side) {
        const std::size_t start = hull.size();
        for (const Float2 point : points) {
            while (hull.size() >= start + 2 &&
                   crossOf(hull.back() - hull.end()[-2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

ShapeCommand boxOf(const TextCommand& text)
{
    const double length = glm::length(glm::dvec2(text.right));
    return {.center = text.toScreen().point({text.width / 2, 0.5}),
            .halfSize = {text.width * length / 2, std::abs(text.toScreen().determinant()) / length / 2},
            .axis = glm::dvec2(text.right) / length,
            .topColor = text.color};
}

} // namespace

Footprint::Footprint(const TextCommand& text) : m_area(boxOf(text)) {}

Footprint::Footprint(const MeshCommand& mesh, const DrawLayer& layer)
    : m_area(Triangles{layer.vertices, std::span(layer.indices).subspan(mesh.firstIndex, mesh.indexCount)})
{}

std::vector<Float2> Footprint::Triangles::corners() const
{
    std::vector<Float2> points;
    points.reserve(indices.size());
    for (const std::uint32_t index : indices)
        points.push_back(vertices[index].position);
    return points;
}

float Footprint::Triangles::distanceTo(Float2 point) const
{
    float nearest = Bounds::infinity;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        int clockwiseSides = 0;
        for (std::size_t side = 0; side < 3; ++side) {
            const Float2 from = vertices[indices[first + side]].position;
            const Float2 to = vertices[indices[first + (side + 1) % 3]].position;
            const float turn = crossOf(to - from, point - from);
            clockwiseSides += int{turn > 0} - int{turn < 0};
            nearest = std::min(nearest, distanceToSegment(point, from, to));
        }
        if (std::abs(clockwiseSides) == 3)
            return 0;
    }
    return nearest;
}

bool Footprint::isVisible() const
{
    return std::visit(Overloaded{[](const ShapeCommand& shape) {
                                     return shape.topColor.a > 0 || shape.bottomColor.a > 0 ||
                                            (shape.outline > 0 && shape.outlineColor.a > 0);
                                 },
                                 [](const Triangles& mesh) {
                                     return std::ranges::any_of(mesh.indices, [&](std::uint32_t index) {
                                         return mesh.vertices[index].color.a > 0;
                                     });
                                 }},
                      m_area);
}

bool Footprint::covers(Float2 point) const
{
    return std::visit(Overloaded{[&](const ShapeCommand& shape) {
                                     const float distance = distanceToEdge(shape, point);
                                     if (shape.isHollow())
                                         return distance <= 0 && distance >= -shape.outline;
                                     return distance <= 0 &&
                                            (shape.soft >= 0 ||
                                             distance >= std::min(shape.soft, -shape.outline));
                                 },
                                 [&](const Triangles& mesh) { return mesh.distanceTo(point) == 0; }},
                      m_area);
}

bool Footprint::isNear(Float2 point, float tolerance) const
{
    return std::visit(Overloaded{[&](const ShapeCommand& shape) {
                                     return distanceToEdge(shape, point) <=
                                            std::max(tolerance, shape.glow() / 2);
                                 },
                                 [&](const Triangles& mesh) { return mesh.distanceTo(point) <= tolerance; }},
                      m_area);
}

Bounds Footprint::bounds() const
{
    if (const auto* shape = std::get_if<ShapeCommand>(&m_area); shape && shape->kind != ShapeKind::Arc) {
        ShapeCommand solid = *shape;
        solid.soft = 0;
        return solid.bounds();
    }
    Bounds bounds;
    for (const Float2 point : outline())
        bounds.add(point);
    return bounds;
}

std::vector<Float2> Footprint::outline() const
{
    return std::visit(Overloaded{[](const ShapeCommand& shape) { return outlineOfShape(shape); },
                                 [](const Triangles& mesh) { return convexHull(mesh.corners()); }},
                      m_area);
}

} // namespace tidepool
