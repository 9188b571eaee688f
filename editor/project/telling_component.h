#pragma once

#include "core/lang/program/program.h"

#include <span>

namespace tidepool {

/// The one of its components, of which it has some, that an entity with no name is called after.
ComponentId tellingComponentOf(const Program& program, std::span<const ComponentId> components);

} // namespace tidepool
