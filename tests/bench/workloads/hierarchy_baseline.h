#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tidepool {

struct PlainNode {
    /// Laid out as a Transform.
    struct Local {
        std::array<float, 3> position;
        std::array<float, 4> rotation;
        std::array<float, 3> scale;
    };
    /// By columns.
    using Matrix = std::array<std::array<float, 4>, 4>;

    Local local;
    /// Comes earlier. The first node is the root, and has none.
    std::uint32_t parent;
};

void placeParentsFirst(std::span<const PlainNode> nodes, std::span<PlainNode::Matrix> matrices);

} // namespace tidepool
