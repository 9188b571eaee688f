#pragma once

#include "core/runtime/draw/draw_list.h"

#include <functional>
#include <map>
#include <set>
#include <vector>

// Which entity drew what. All places are in screen space.
//
// Only what can be seen counts: not what is clipped away, erased by a later clear, or wholly
// transparent. Text counts as its box, and a sprite as its quad.

namespace tidepool {

/// The entities drawn under `point`, topmost first, each once. What misses the point by no more
/// than `tolerance`, and hollow shapes around it, come after all that it hits.
std::vector<EntityRef> entitiesAt(const DrawList& list, Float2 point, float tolerance = 3);

/// The entities with a command whose bounds overlap `box`, in paint order, each once.
std::vector<EntityRef> entitiesIn(const DrawList& list, const Bounds& box);

/// Around all that the entity drew, off the screen too; empty if it drew nothing.
Bounds boundsOf(const DrawList& list, EntityRef entity);
/// The same for each of these entities that drew something.
std::map<EntityRef, Bounds> boundsOfEach(const DrawList& list, const std::set<EntityRef>& entities);

/// A closed polygon along the edge of each thing that the entities drew.
std::vector<std::vector<Float2>> outlinesOf(const DrawList& list, const std::set<EntityRef>& entities);

/// Once for each thing that an entity drew.
void visitOwners(const DrawList& list, const std::function<void(EntityRef)>& visit);

/// The picture as it would be if these entities drew nothing.
DrawList withoutOwners(DrawList list, const std::set<EntityRef>& entities);

} // namespace tidepool
