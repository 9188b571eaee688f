#pragma once

#include "editor/project/play/touched_world.h"

namespace tidepool {

enum class Kinship : std::uint8_t {
    Descendants,
    Dependants, ///< All that would be destroyed with it.
};

/// As it is now. The entity must be alive.
Kindred familyUnder(TouchedWorld& world, EntityRef top, Kinship kinship);

/// Destroys an entity and notes in `family` how it was. Returns false if it is gone already.
bool takeAway(TouchedWorld& world, TouchedId top, Kindred& family);

enum class Spawning : std::uint8_t {
    Fresh, ///< What `Spawned` handlers make of it stays.
    Exact, ///< It has been through those handlers before, so they leave its values and children as they are.
};

/// Edges and references among its members, and those of its holders and of singletons, lead to the new
/// entities. Returns false if the world does not take it.
bool spawnFamily(TouchedWorld& world, const Kindred& family, Spawning spawning);
/// Gives a fresh family its edges to the entities that the user placed with it, once all of them exist.
void linkToLaterArrivals(TouchedWorld& world, const Kindred& family);

} // namespace tidepool
