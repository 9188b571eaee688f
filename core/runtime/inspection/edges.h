#pragma once

#include "core/runtime/inspection.h"

// A running game's edges as they are shown and edited. ChildOf is left out, since it shows as the parent.

namespace tidepool {

class World;

/// Those in which the entity has an edge, sorted.
std::vector<ComponentId> shownRelationshipsOf(const World& world, Entity source);
/// By relationship, and then as they were linked.
std::vector<InspectedComponent> edgesOf(const World& world, Entity source);
/// `Likes(2:1)`, which is also how a query names it.
std::string nameOfEdge(std::string_view relationship, Entity target);
/// The same payload, to another target.
Value withTarget(Value edge, Entity target);

/// Does what edit::Link says, and returns false if the world does not take the edge.
bool linkAt(World& world, Entity source, ComponentId relationship, const Value& edge, std::uint32_t place);

} // namespace tidepool
