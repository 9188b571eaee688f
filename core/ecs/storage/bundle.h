#pragma once

#include "core/ecs/entity.h"

#include <vector>

namespace tidepool {

class Archetype;
struct Type;

/// A list of components that entities are spawned with, and all that can be worked out ahead for it.
/// Its values travel packed in one block of `size` bytes. It belongs to one world.
struct Bundle {
    struct Part {
        /// As a `storeIndex`: the part is linked once the entity is there.
        static constexpr std::uint32_t edge = 0xFFFFFFFF;

        ComponentId component{};
        const Type* type = nullptr;
        /// Where its value lies in the block.
        std::uint32_t offset = 0;
        std::uint32_t storeIndex = 0;
    };

    /// In the order they were asked for.
    std::vector<Part> parts;
    std::uint32_t size = 0;
    bool isPlain = true;
    bool hasEdges = false;
    bool canHoldEntities = false;
    Archetype* archetype = nullptr;
};

} // namespace tidepool
