#pragma once

#include "core/ecs/values/type.h"

namespace tidepool {

/// Makes an input or a command fit for the match, at any depth. A number that is not finite, or an
/// enum value that is no member, becomes what `defaults` has there; then `[Clamp]`, `[Min]` and `[Max]`
/// apply.
void repairValue(std::byte* value, const Value& defaults);

} // namespace tidepool
