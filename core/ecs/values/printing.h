#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/value.h"

#include <string>

namespace tidepool {

/// What follows the colon in `{value:F2}`. It applies to each number of a vector, colour or rectangle.
struct NumberFormat {
    /// 'F' for decimals, 'D' for leading zeros, 'X' or 'x' for hexadecimal, 0 for the plain form.
    char style = 0;
    int digits = 0;
};

/// A `char` as UTF-8. The zero character is no text at all.
std::string encodeCharacter(char32_t character);

/// `12:1`: its slot and its generation.
std::string printId(Entity entity);

/// Appends a value as Tide's text shows it, whatever the locale. `local` fields are left out.
/// Stops and gives false once the text has passed `textByteLimit`.
bool appendValue(std::string& text, ValueView value, NumberFormat format = {});
std::string printValue(ValueView value, NumberFormat format = {});

} // namespace tidepool
