#pragma once

#include <algorithm>
#include <string_view>

/// Letters and digits, whatever the locale. No other byte is one, or has a case.
namespace tidepool::ascii {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLetter(char c)
{
    return isLower(c) || isUpper(c);
}

constexpr char toLower(char c)
{
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr char toUpper(char c)
{
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr bool isSameIgnoringCase(char a, char b)
{
    return toLower(a) == toLower(b);
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, isSameIgnoringCase);
}

constexpr bool containsIgnoringCase(std::string_view whole, std::string_view part)
{
    return part.empty() || !std::ranges::search(whole, part, isSameIgnoringCase).empty();
}

} // namespace tidepool::ascii
