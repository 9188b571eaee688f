#pragma once

#include <string>
#include <vector>

namespace tidepool {

struct WorldCensus;

/// Names each edit that would have made a difference to a world, had it come before the world was made:
/// those of defaults, prefabs and start-up handlers. Both are of one world, before and after a reload.
std::vector<std::string> findUnreachedEdits(const WorldCensus& before, const WorldCensus& after);

} // namespace tidepool
