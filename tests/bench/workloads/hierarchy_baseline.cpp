#include "tests/bench/workloads/hierarchy_baseline.h"

#include "core/runtime/world/turned_axes.h"

namespace tidepool {

void placeParentsFirst(std::span<const PlainNode> nodes, std::span<PlainNode::Matrix> matrices)
{
    static constexpr PlainNode::Matrix identity{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const auto& [position, rotation, scale] = nodes[index].local;
        const auto axes = turnedAxes(rotation[0], rotation[1], rotation[2], rotation[3]);
        const PlainNode::Matrix above = index == 0 ? identity : matrices[nodes[index].parent];
        PlainNode::Matrix matrix;
        for (std::size_t row = 0; row < 4; ++row) {
            const auto along = [&](float x, float y, float z) {
                return above[0][row] * x + above[1][row] * y + above[2][row] * z;
            };
            for (std::size_t axis = 0; axis < 3; ++axis)
                matrix[axis][row] = along(axes[axis][0] * scale[axis], axes[axis][1] * scale[axis],
                                          axes[axis][2] * scale[axis]);
            matrix[3][row] = along(position[0], position[1], position[2]) + above[3][row];
        }
        matrices[index] = matrix;
    }
}

} // namespace tidepool
