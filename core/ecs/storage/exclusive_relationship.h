#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/storage/slot_map.h"

namespace tidepool {

/// Links each source entity to one target at most, and finds a target's sources in the order they
/// were linked. It is stored beside the archetypes, so links move no entity.
///
/// Every handle given to it must be alive. Linking and unlinking take constant time, and no walk recurses.
class ExclusiveRelationship {
public:
    /// Each gives null where there is none.
    Entity targetOf(Entity source) const { return m_nodes[source.slot()].target; }
    Entity firstSourceOf(Entity target) const { return m_nodes[target.slot()].firstSource; }
    Entity nextSource(Entity source) const { return m_nodes[source.slot()].next; }

    /// Replaces the source's link. Linking to the same target again keeps its place.
    void link(Entity source, Entity target);
    void unlink(Entity source);

    // These two need links that form no cycle.

    bool wouldFormCycle(Entity source, Entity target) const;
    /// All that leads to `root`, each entity after its own sources.
    std::vector<Entity> descendantsOf(Entity root) const;

private:
    struct Node {
        Entity target;
        Entity firstSource;
        Entity lastSource;
        // Among the sources of `target`.
        Entity previous;
        Entity next;
    };

    SlotMap<Node> m_nodes;
};

} // namespace tidepool
