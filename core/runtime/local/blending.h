#pragma once

#include "core/ecs/values/type.h"

#include <array>

// Values between two ticks. A `progress` of 0 gives the earlier tick's, and 1 the later one's.

namespace tidepool {

/// Leaves that blend together: the four of a quaternion, or else a single one.
struct BlendGroup {
    std::uint32_t firstLeaf = 0;
    std::uint32_t leafCount = 0;
};

/// The group that a leaf is in; an empty one if views see its newest value.
BlendGroup blendGroupOf(const Type& type, std::uint32_t leaf);
bool hasBlendedLeaves(const Type& type);

/// An array for each leaf of a group.
struct BlendArrays {
    std::array<const std::byte*, 4> from{};
    std::array<const std::byte*, 4> to{};
    /// Overlaps neither.
    std::array<std::byte*, 4> result{};
};

/// Whether blending would give the very bits of `to`, at any progress. It needs no `result`.
bool isAtRest(const Leaf& firstLeaf, const BlendArrays& arrays, std::size_t count);
void blendArrays(const Leaf& firstLeaf, const BlendArrays& arrays, std::size_t count, float progress);
/// Overwrites the leaves of `result` that blend, and no others.
void blendValue(ValueView from, ValueView to, float progress, std::byte* result);

} // namespace tidepool
