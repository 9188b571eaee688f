#include "core/base/ascii.h"
#include "core/lang/syntax/lexer/literals.h"

#include <charconv>
#include <limits>
#include <numbers>

namespace tidepool::syntax {
namespace {

bool isHexDigit(char c)
{
    return ascii::isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

class NumberScanner {
public:
    explicit NumberScanner(Scanner& scanner) : m_scanner(scanner), m_begin(scanner.offset()) {}

    std::optional<LiteralExpr> scan()
    {
        if (m_scanner.accept("0x") || m_scanner.accept("0X"))
            return scanBitPattern(16, isHexDigit);
        if (m_scanner.accept("0b") || m_scanner.accept("0B"))
            return scanBitPattern(2, [](char c) { return c == '0' || c == '1'; });
        return scanDecimal();
    }

private:
    std::optional<LiteralExpr> scanBitPattern(int base, bool (*isDigitOfBase)(char))
    {
        takeDigits(isDigitOfBase);
        const std::string_view suffix = m_scanner.takeWhile(isNamePart);
        const bool isLong = suffix == "L" || suffix == "l";
        if (m_digits.empty() || (!suffix.empty() && !isLong))
            return malformed(base == 16 ? "'0x' takes the digits 0 to 9 and A to F"
                                        : "'0b' takes the digits 0 and 1");
        if (m_hasLooseSeparator)
            return malformed(separatorAdvice);

        std::uint64_t bits = 0;
        if (std::from_chars(m_digits.data(), m_digits.data() + m_digits.size(), bits, base).ec != std::errc())
            return oversized("long");
        if (isLong || bits > std::numeric_limits<std::uint32_t>::max())
            return LiteralExpr{static_cast<std::int64_t>(bits)};
        return LiteralExpr{static_cast<std::int32_t>(bits)};
    }

    std::optional<LiteralExpr> scanDecimal()
    {
        takeDigits(ascii::isDigit);
        const std::size_t wholeDigits = m_digits.size();
        if (m_scanner.accept(".")) {
            if (!ascii::isDigit(m_scanner.peek()))
                return malformed("a digit must follow the point");
            m_digits += '.';
            takeDigits(ascii::isDigit);
        }
        takeExponent();
        const bool isWhole = m_digits.size() == wholeDigits;

        const std::string_view suffix = m_scanner.takeWhile(isNamePart);
        if (m_hasLooseSeparator)
            return malformed(separatorAdvice);
        if (isWhole && (suffix.empty() || suffix == "L" || suffix == "l"))
            return integer(!suffix.empty());
        if (suffix.empty() || suffix == "f" || suffix == "F")
            return real<float>("float", 1);
        if (suffix == "deg")
            return real<float>("float", static_cast<float>(std::numbers::pi / 180));
        if (suffix == "d" || suffix == "D")
            return real<double>("double", 1);
        return malformed("a number may end in 'f', 'd' or 'deg', and a whole one in 'L'");
    }

    void takeDigits(bool (*isDigitOfBase)(char))
    {
        const std::string_view run =
            m_scanner.takeWhile([&](char c) { return isDigitOfBase(c) || c == '_'; });
        m_hasLooseSeparator |= run.ends_with('_');
        for (const char c : run) {
            if (c != '_')
                m_digits += c;
        }
    }

    void takeExponent()
    {
        const char sign = m_scanner.peek(1);
        const std::size_t length = sign == '-' || sign == '+' ? 2 : 1;
        if ((m_scanner.peek() != 'e' && m_scanner.peek() != 'E') || !ascii::isDigit(m_scanner.peek(length)))
            return;
        m_scanner.advance(length);
        m_digits += sign == '-' ? "e-" : "e";
        takeDigits(ascii::isDigit);
    }

    std::optional<LiteralExpr> integer(bool isLong)
    {
        std::int64_t value = 0;
        if (std::from_chars(m_digits.data(), m_digits.data() + m_digits.size(), value).ec != std::errc())
            return oversized("long");
        if (isLong || value > std::numeric_limits<std::int32_t>::max())
            return LiteralExpr{value};
        return LiteralExpr{static_cast<std::int32_t>(value)};
    }

    template <class Real>
    std::optional<LiteralExpr> real(std::string_view typeName, Real scale)
    {
        Real value = 0;
        const auto error = std::from_chars(m_digits.data(), m_digits.data() + m_digits.size(), value).ec;
        if (error != std::errc() && !isBelowOne())
            return oversized(typeName);
        return LiteralExpr{value * scale};
    }

    /// Tells a number that rounds to zero from one that overflows: from_chars refuses both.
    bool isBelowOne() const
    {
        if (const std::size_t exponent = m_digits.find('e'); exponent != std::string::npos)
            return m_digits[exponent + 1] == '-';
        return m_digits[m_digits.find_first_not_of('0')] == '.';
    }

    std::nullopt_t malformed(std::string_view advice)
    {
        m_scanner.takeWhile(isNamePart);
        m_scanner.report(problems::malformedNumber, m_begin, m_scanner.textFrom(m_begin), advice);
        return std::nullopt;
    }

    std::nullopt_t oversized(std::string_view typeName)
    {
        m_scanner.report(problems::oversizedNumber, m_begin, m_scanner.textFrom(m_begin), typeName);
        return std::nullopt;
    }

    static constexpr std::string_view separatorAdvice = "'_' goes between digits";

    Scanner& m_scanner;
    std::uint32_t m_begin;
    /// As from_chars reads them.
    std::string m_digits;
    bool m_hasLooseSeparator = false;
};

} // namespace

std::optional<LiteralExpr> scanNumber(Scanner& scanner)
{
    return NumberScanner(scanner).scan();
}

} // namespace tidepool::syntax
