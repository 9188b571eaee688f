#pragma once

#include "core/runtime/draw/geometry.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <optional>

namespace tidepool {

/// What the user asks of some entities, in the world's plane: scaled, then turned, then moved.
struct Motion {
    glm::dvec2 offset{0};
    /// From +x towards +y.
    double degrees = 0;
    /// Along `axis`, and across it.
    glm::dvec2 scale{1};
    glm::dvec2 axis{1, 0};
    /// What they turn and grow about. Nothing for each entity's own place.
    std::optional<glm::dvec2> center;

    glm::dvec2 stretched(glm::dvec2 vector) const
    {
        const glm::dvec2 across = quarterTurned(axis);
        return axis * glm::dot(vector, axis) * scale.x + across * glm::dot(vector, across) * scale.y;
    }

    glm::dvec2 applyTo(glm::dvec2 place) const
    {
        if (!center)
            return place + offset;
        const glm::dvec2 turn = direction(glm::radians(degrees));
        return Affine{turn, quarterTurned(turn), *center + offset}.point(stretched(place - *center));
    }
};

} // namespace tidepool
