#include "core/runtime/local/blended_placements.h"

#include "core/runtime/world/running_world.h"

#include <bit>
#include <utility>

namespace tidepool {

[[gnu::flatten]] PlacementRows BlendedPlacements::of(Entity entity)
{
    const World& storage = m_match.storage();
    if (!storage.isAlive(entity))
        return {};
    for (; !entity.isNull() && m_known[entity.slot()].frame != m_frame; entity = storage.parentOf(entity))
        m_chain.push_back(entity);
    PlacementRows placement = entity.isNull() ? PlacementRows{} : m_known[entity.slot()].placement;
    for (; !m_chain.empty(); m_chain.pop_back()) {
        if (const std::optional<prelude::Transform> transform = transformAt(storage.locate(m_chain.back())))
            placement = placement * PlacementRows::of(*transform);
        m_known.edit(m_chain.back().slot()) = {placement, m_frame};
    }
    return placement;
}

std::optional<prelude::Transform> BlendedPlacements::transformAt(Location location)
{
    const ComponentId transform = m_match.program().transform;
    if (!location.chunk->find(transform))
        return std::nullopt;
    Columns& columns = m_columns.edit(static_cast<std::uint32_t>(location.chunk->id()));
    if (std::exchange(columns.frame, m_frame) != m_frame) {
        for (std::uint32_t leaf = 0; leaf < leafCount; ++leaf)
            columns.leaves[leaf] =
                reinterpret_cast<const float*>(m_source.column(*location.chunk, transform, leaf));
    }
    std::array<float, leafCount> values{};
    for (std::uint32_t leaf = 0; leaf < leafCount; ++leaf)
        values[leaf] = columns.leaves[leaf][location.row];
    return std::bit_cast<prelude::Transform>(values);
}

} // namespace tidepool
