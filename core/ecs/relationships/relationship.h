#pragma once

#include "core/ecs/relationships/edge_table.h"
#include "core/ecs/storage/component_store.h"

#include <optional>

namespace tidepool {

/// What a world keeps of one relationship beside its archetypes.
///
/// A source's first edge is the value of its component, so loops read it from columns like any other.
struct Relationship {
    EdgeTable edges;
    /// Null for the parents of a world that has not registered ChildOf.
    const ComponentInfo* component = nullptr;
    /// Every edge but a source's first, in the row that its id gives.
    std::optional<ComponentStore> laterEdges;
    std::uint32_t laterCapacity = 0;
};

} // namespace tidepool
