#include "core/runtime/draw/geometry.h"

#include <algorithm>
#include <cmath>

namespace tidepool {

void Bounds::add(Float2 point)
{
    add(Bounds{point, point});
}

void Bounds::add(const Bounds& other)
{
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
}

Bounds Bounds::intersected(const Bounds& other) const
{
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
}

Affine Affine::of(Float2 offset, float rotation, Float2 scale)
{
    const glm::dvec2 turned = direction(rotation);
    return {turned * double{scale.x}, quarterTurned(turned) * double{scale.y}, offset};
}

Affine Affine::inverse() const
{
    Affine result{glm::dvec2(y.y, -x.y) / determinant(), glm::dvec2(-y.x, x.x) / determinant()};
    result.origin = -result.vector(origin);
    return result;
}

Bounds Affine::bounds(const Bounds& box) const
{
    Bounds result;
    for (const Float2 corner : {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}) {
        const Float2 mapped = point(corner);
        if (std::isnan(mapped.x) || std::isnan(mapped.y))
            return {};
        result.add(mapped);
    }
    return result;
}

} // namespace tidepool
