#pragma once

#include "core/ecs/values/value.h"

// Both values have the same type. Padding and `local` fields never count.

namespace tidepool {

class Hasher;

/// Whether the values are the same state: all NaNs are one, and the two zeros differ.
/// In a map or a set, order counts.
bool areIdentical(ValueView left, ValueView right);
/// The same for values that may differ in type, or have none.
bool areIdenticalOrNone(const Value& left, const Value& right);

/// Identical values add the same to the hash.
void hashValue(Hasher& hasher, ValueView value);

} // namespace tidepool
