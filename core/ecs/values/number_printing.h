#pragma once

#include "core/ecs/values/printing.h"

#include <cstdint>

namespace tidepool {

/// Hexadecimal shows a negative number as its two's complement in `size` bytes.
void appendInteger(std::string& text, std::int64_t number, std::size_t size, NumberFormat format);
// The plain form has the fewest digits that read back as the same number of that type.
void appendFloating(std::string& text, float number, NumberFormat format);
void appendFloating(std::string& text, double number, NumberFormat format);

} // namespace tidepool
