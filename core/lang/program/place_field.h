#pragma once

#include "core/lang/program/program.h"

#include <span>

namespace tidepool {

/// The `float2` or `float3` field that says where an entity is.
struct PlaceField {
    ComponentId component{};
    std::size_t field = 0;

    bool operator==(const PlaceField&) const = default;
};

/// For an entity with these components: its Transform's local position; failing that, a `[Position]`
/// field; failing that, one named `position`.
std::optional<PlaceField> placeFieldOf(const Program& program, std::span<const ComponentId> components);

} // namespace tidepool
