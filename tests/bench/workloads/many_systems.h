#pragma once

#include <string>

namespace tidepool {

/// A game whose systems stand in stages of `width`. Each waits directly for three or four of the
/// stage before it, and for many earlier ones by implication. Where `width` is 1, each waits for all.
std::string gameOfManySystems(int count, int width);

} // namespace tidepool
