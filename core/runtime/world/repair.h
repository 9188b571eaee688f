#pragma once

#include "core/ecs/values/type.h"

namespace tidepool {

/// Makes an input or a command fit for the match, at any depth. A number that is not finite, or an
/// enum value that is no member, becomes the field's default; then `[Clamp]`, `[Min]` and `[Max]` apply.
void repairValue(const Type& type, std::byte* value);

} // namespace tidepool
