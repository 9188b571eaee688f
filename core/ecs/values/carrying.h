#pragma once

#include "core/ecs/values/type.h"

namespace tidepool {

/// Carries a value over to a type of another compilation, by name.
///
/// Fields and enum members keep their values if their names still exist, and numbers may widen.
/// Fields with no counterpart take their defaults. The result has no type if `value` does not fit at all.
Value carriedOver(ValueView value, const Type& type);
/// Assigns that to the valid value at `target`, unless it does not fit or `target` is null.
void carryInto(std::byte* target, ValueView value, const Type& type);

} // namespace tidepool
