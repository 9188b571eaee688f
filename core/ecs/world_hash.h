#pragma once

#include <cstdint>

namespace tidepool {

class World;

/// Covers all that decides a world's future: values, the order of rows and of children, scenes,
/// generations and free slots. It leaves out `local` fields, previous values, and how storage grew.
std::uint64_t hashWorld(const World& world);

} // namespace tidepool
