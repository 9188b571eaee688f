#include "core/runtime/world/hierarchy_order.h"

#include <algorithm>
#include <tuple>

namespace tidepool {

std::optional<std::uint32_t> HierarchyOrder::of(Entity entity)
{
    if (!m_world.isAlive(entity))
        return std::nullopt;
    if (m_versionSeen != m_world.structureVersion())
        renumber();
    return m_numbers[entity.slot()];
}

std::vector<Entity> HierarchyOrder::sortedRoots() const
{
    std::vector<Entity> roots;
    const EntityTable& entities = m_world.entities();
    for (std::uint32_t slot = 0; slot < entities.slotCount(); ++slot) {
        const Entity entity = entities.inSlot(slot);
        if (m_world.isAlive(entity) && m_world.parentOf(entity).isNull())
            roots.push_back(entity);
    }
    const auto placeOf = [this](Entity root) {
        const Entity scene = m_world.sceneOf(root);
        return std::tuple((scene.isNull() ? root : scene).slot(), root != scene);
    };
    // With one scene they nearly always are.
    if (!std::ranges::is_sorted(roots, {}, placeOf))
        std::ranges::stable_sort(roots, {}, placeOf);
    return roots;
}

void HierarchyOrder::renumber()
{
    m_versionSeen = m_world.structureVersion();
    m_numbers.resize(m_world.entities().slotCount());
    std::vector<Entity> unvisited = sortedRoots();
    std::ranges::reverse(unvisited);
    for (std::uint32_t number = 0; !unvisited.empty(); ++number) {
        const Entity entity = unvisited.back();
        unvisited.pop_back();
        m_numbers[entity.slot()] = number;
        const std::vector<Entity> children = m_world.childrenOf(entity);
        unvisited.insert(unvisited.end(), children.rbegin(), children.rend());
    }
}

} // namespace tidepool
