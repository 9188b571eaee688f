#pragma once

#include <string>

namespace tidepool {

/// A game whose systems stand in stages of `width`. Each waits directly for three or four of the
/// stage before it, and for many earlier ones by implication. Where `width` is 1, each waits for all.
std::string gameOfManySystems(int count, int width);

/// A game whose every system does a little to every entity. They form four chains of waits.
std::string gameOfSmallSystems(int systems, int archetypes, int entitiesInEach);

} // namespace tidepool
