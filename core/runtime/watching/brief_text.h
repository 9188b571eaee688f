#pragma once

#include "core/ecs/values/value.h"

#include <string>

namespace tidepool {

/// Short enough for a sentence. A value without a type is "nothing".
std::string briefText(const Value& value);
/// Of an array, a list, a map or a set; -1 for anything else.
int itemCountOf(ValueView value);

} // namespace tidepool
