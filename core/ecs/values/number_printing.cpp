#include "core/ecs/values/number_printing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <iterator>
#include <limits>

namespace tidepool {
namespace {

// Powers of ten outside this range are printed in scientific form.
constexpr int lowestPlainExponent = -6;
constexpr int highestPlainExponent = 20;

/// Adds one to the last digit.
void roundUp(std::string& digits)
{
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        if (*digit == '.')
            continue;
        if (*digit != '9') {
            ++*digit;
            return;
        }
        *digit = '0';
    }
    digits.insert(0, 1, '1');
}

/// Libraries round ties to even, so this prints the exact value and rounds half away from zero itself.
void appendFixed(std::string& text, double number, int decimals)
{
    int exponent = 0;
    std::frexp(number, &exponent);
    const int exactDecimals = std::max(decimals + 1, std::numeric_limits<double>::digits - exponent);
    std::string digits(std::numeric_limits<double>::max_exponent10 + 2 + exactDecimals, '0');
    std::to_chars(digits.data(), digits.data() + digits.size(), std::abs(number), std::chars_format::fixed,
                  exactDecimals);

    const std::size_t point = digits.find('.');
    const bool roundsUp = digits[point + 1 + decimals] >= '5';
    digits.resize(decimals > 0 ? point + 1 + decimals : point);
    if (roundsUp)
        roundUp(digits);
    if (number < 0 && digits.find_first_not_of("0.") != std::string::npos)
        text += '-';
    text += digits;
}

/// `digits` are significant ones, and the first of them counts ten to the `exponent`.
void appendPlaced(std::string& text, std::string digits, int exponent)
{
    const bool isScientific = exponent < lowestPlainExponent || exponent > highestPlainExponent;
    if (!isScientific && exponent < 0)
        digits.insert(0, -exponent, '0');
    const std::size_t wholeDigits = isScientific ? 1 : std::max(exponent, 0) + 1;
    if (digits.size() > wholeDigits)
        digits.insert(wholeDigits, 1, '.');
    else
        digits.resize(wholeDigits, '0');
    text += digits;
    if (isScientific)
        fmt::format_to(std::back_inserter(text), "E{:+}", exponent);
}

template <class Float>
void appendShortest(std::string& text, Float number)
{
    std::array<char, 32> buffer{};
    char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(number),
                              std::chars_format::scientific)
                    .ptr;
    char* mark = std::find(buffer.data(), end, 'e');
    int exponent = 0;
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, exponent);
    if (number < 0)
        text += '-';
    appendPlaced(text, std::string(buffer.data(), std::remove(buffer.data(), mark, '.')), exponent);
}

template <class Float>
void appendAnyFloating(std::string& text, Float number, NumberFormat format)
{
    if (std::isnan(number))
        text += "NaN";
    else if (std::isinf(number))
        text += number < 0 ? "-Infinity" : "Infinity";
    else if (format.style == 'F')
        appendFixed(text, number, format.digits);
    else
        appendShortest(text, number);
}

} // namespace

void appendInteger(std::string& text, std::int64_t number, std::size_t size, NumberFormat format)
{
    const auto out = std::back_inserter(text);
    const std::uint64_t bits = static_cast<std::uint64_t>(number) & ~std::uint64_t{0} >> (64 - 8 * size);
    const int width = std::max(format.digits, 1);
    switch (format.style) {
    case 'X': fmt::format_to(out, "{:0{}X}", bits, width); break;
    case 'x': fmt::format_to(out, "{:0{}x}", bits, width); break;
    case 'D': fmt::format_to(out, "{:0{}}", number, number < 0 ? width + 1 : width); break;
    default:
        text += fmt::format_int(number).c_str();
        if (format.style == 'F' && format.digits > 0)
            text.append(".").append(format.digits, '0');
    }
}

void appendFloating(std::string& text, float number, NumberFormat format)
{
    appendAnyFloating(text, number, format);
}

void appendFloating(std::string& text, double number, NumberFormat format)
{
    appendAnyFloating(text, number, format);
}

} // namespace tidepool
