#pragma once

#include <cstdint>
#include <string>

namespace tidepool::generator {

/// A valid game that ends each tick soon. One seed gives the same text on every machine.
///
/// Some optimisations are made in unoptimised code too. So the game has a second spelling, under `#if PLAIN`,
/// which means the same but gives those no chance.
std::string generateProgram(std::uint64_t seed);

} // namespace tidepool::generator
