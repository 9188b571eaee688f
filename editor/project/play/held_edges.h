#pragma once

#include "editor/project/play/touched_world.h"

// Edges on their way out of a running game, and back into it.

namespace tidepool {

/// The edge must be there.
HeldEdge holdEdge(TouchedWorld& world, EntityRef source, ComponentId relationship, Entity target);
/// As edgesOf lists them. The source must be alive.
std::vector<HeldEdge> holdEdges(TouchedWorld& world, EntityRef source);

/// With the handle that its target has now, or had last. Nothing if the code has lost the relationship.
std::optional<InspectedComponent> releaseEdge(const TouchedWorld& world, const HeldEdge& held);
/// Returns false if the world does not take it.
bool linkHeld(TouchedWorld& world, EntityRef source, const HeldEdge& held);
/// Makes the edge that led to `from` lead to `to`; either may be nothing. Returns false, and changes nothing,
/// if the first is not there or the second cannot be made.
bool relink(TouchedWorld& world, deed::Relink& deed, std::optional<TouchedId> from,
            std::optional<TouchedId> to);

} // namespace tidepool
