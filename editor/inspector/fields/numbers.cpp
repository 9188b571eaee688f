#include "editor/inspector/fields/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace tidepool {
namespace {

/// Calls `function` with a zero of the C++ type that `type` is stored as.
template <class Function>
auto withNumberType(const Type& type, const Function& function)
{
    switch (type.kind) {
    case TypeKind::Byte: return function(std::uint8_t{});
    case TypeKind::Long: return function(std::int64_t{});
    case TypeKind::Float: return function(float{});
    case TypeKind::Double: return function(double{});
    default: return function(std::int32_t{});
    }
}

template <class Number>
Number saturated(double number)
{
    using Limits = std::numeric_limits<Number>;
    if (number <= static_cast<double>(Limits::lowest()))
        return Limits::lowest();
    if (number >= static_cast<double>(Limits::max()))
        return Limits::max();
    if constexpr (Limits::is_integer)
        return std::isnan(number) ? Number{} : static_cast<Number>(std::round(number));
    else
        return static_cast<Number>(number);
}

} // namespace

double numberIn(ValueView value)
{
    return withNumberType(*value.type,
                          [&]<class Number>(Number) { return static_cast<double>(value.as<Number>()); });
}

Value numberOfType(const Type& type, double number)
{
    return withNumberType(type,
                          [&]<class Number>(Number) { return Value::of(type, saturated<Number>(number)); });
}

Value addToNumber(ValueView value, double amount)
{
    std::int64_t sum = 0;
    if (value.type->kind == TypeKind::Long &&
        !__builtin_add_overflow(value.as<std::int64_t>(), saturated<std::int64_t>(amount), &sum))
        return Value::of(*value.type, sum);
    return numberOfType(*value.type, numberIn(value) + amount);
}

std::optional<Value> parseNumber(const Type& type, QString text, const QLocale& locale)
{
    text = text.trimmed().replace(locale.decimalPoint(), ".");
    const std::string digits = text.mid(text.startsWith('+') ? 1 : 0).toStdString();
    return withNumberType(type, [&]<class Number>(Number number) -> std::optional<Value> {
        const char* end = digits.data() + digits.size();
        const auto [stop, error] = std::from_chars(digits.data(), end, number);
        if (error != std::errc() || stop != end)
            return std::nullopt;
        return Value::of(type, number);
    });
}

} // namespace tidepool
