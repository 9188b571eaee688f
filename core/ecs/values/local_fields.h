#pragma once

#include "core/ecs/values/type.h"

// The `local` fields of a component or singleton, which one machine keeps beside the match's state.

namespace tidepool {

/// Whether the type itself declares one.
bool hasLocalFields(const Type& type);
/// Assigns the `local` fields of one value of `type` to another.
void copyLocalFields(const Type& type, std::byte* target, const std::byte* source);
/// Whether any of them differs from its default.
bool hasChangedLocalFields(ValueView value);

} // namespace tidepool
