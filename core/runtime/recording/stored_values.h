#pragma once

#include "core/runtime/recording/stored_types.h"

// A value is stored as its type's place in the list, then its scalars in order, with no padding.
// One without a type is stored too.

namespace tidepool {

/// Throws GameError for a value that is nested too deeply.
void writeValue(ByteWriter& out, TypeWriter& types, const Value& value);
Value readValue(ByteReader& in, std::span<const Type* const> types);

} // namespace tidepool
