#pragma once

#include "core/ecs/values/type.h"

#include <QLocale>

// For values of the five number types.

namespace tidepool {

double numberIn(ValueView value);
/// The nearest value that `type` can hold.
Value numberOfType(const Type& type, double number);
/// Saturates, and is exact for whole numbers too large for a double.
Value addToNumber(ValueView value, double amount);

/// Nothing unless all of `text` is a number that `type` can hold. A point is always a decimal
/// point, and so is a comma where the locale has it so.
std::optional<Value> parseNumber(const Type& type, QString text, const QLocale& locale);

} // namespace tidepool
