#pragma once

#include "core/runtime/execution/row_table.h"
#include "core/runtime/world/placement_rows.h"

#include <array>

namespace tidepool {

/// Where the match's entities are as views see them. Every ancestor is blended before it is composed,
/// so a child never trails its parent, and each entity is worked out once a frame at most.
class BlendedPlacements {
public:
    BlendedPlacements(const RunningWorld& match, ColumnSource& columns) : m_match(match), m_source(columns) {}

    void beginFrame() { ++m_frame; }
    /// As `placementOf`.
    PlacementRows of(Entity entity);

private:
    static constexpr std::uint32_t leafCount = sizeof(prelude::Transform) / sizeof(float);

    struct Known {
        PlacementRows placement;
        std::uint64_t frame = 0;
    };
    struct Columns {
        std::array<const float*, leafCount> leaves{};
        std::uint64_t frame = 0;
    };

    std::optional<prelude::Transform> transformAt(Location location);

    const RunningWorld& m_match;
    ColumnSource& m_source;
    std::uint64_t m_frame = 1;
    SlotMap<Known> m_known;
    /// By ChunkId.
    SlotMap<Columns> m_columns;
    std::vector<Entity> m_chain;
};

} // namespace tidepool
