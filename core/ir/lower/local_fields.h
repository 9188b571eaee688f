#pragma once

#include "core/ir/builder.h"

namespace tidepool::ir {

/// Copies a value, except that the target keeps its own `local` fields.
void copySharedFields(Builder& build, Place target, Place source);
/// The value with its `local` fields at their defaults, as an entity's new component must have them.
Place withFreshLocalFields(Builder& build, Place value);

} // namespace tidepool::ir
