#pragma once

#include <string>

namespace tidepool {

class RunningWorld;

/// The tick, the game's own singletons and the entities in order of slot, as JSON with an entity
/// to a line. Transient edges are left out. Null stands for no match, which has none of them. Throws
/// GameError if values nest too deep.
std::string dumpMatch(const RunningWorld* match);

} // namespace tidepool
