#pragma once

#include "core/ecs/values/value.h"

#include <cstdint>
#include <string_view>

namespace tidepool {

class World;

/// Covers all that decides a world's future: values, edges, the order of rows and of edges, scenes,
/// generations and free slots. It leaves out `local` fields, previous values, and how storage grew.
///
/// Recordings store it, so it must never change. It knows components and singletons by name, not by id, and
/// does not depend on the size of a chunk. Declarations that nothing uses leave it as it is.
std::uint64_t hashWorld(const World& world);

/// For adding up over values that have no order. A zero gives 0, as if it were not there.
std::uint64_t digestOfNamedValue(std::string_view name, ValueView value);

} // namespace tidepool
