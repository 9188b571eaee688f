#include "editor/inspector/fields/number_entry.h"

#include "core/authoring/expression_parts.h"
#include "core/authoring/refusal.h"
#include "core/ecs/values/type_table.h"
#include "editor/inspector/fields/numbers.h"
#include "editor/widgets/wording.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cmath>

namespace tidepool {
namespace {

using authoring::Refusal;

class EntryReader {
public:
    EntryReader(const Type& type, const QLocale& locale, const FieldHost& host, double unit)
        : m_type(type), m_locale(locale), m_host(host), m_unit(unit)
    {}

    ValueChange read(const QString& text) const
    {
        static const QRegularExpression relative(R"(^([-+*/])=(.*)$)");
        static const QRegularExpression range(R"(^([LR])\s*\((.*)\)$)");
        if (std::optional<Value> number = parseNumber(m_type, text, m_locale))
            return setTo(std::move(*number));
        if (const QRegularExpressionMatch match = relative.match(text); match.hasMatch())
            return readRelative(match.captured(1).front(), match.captured(2));
        if (const QRegularExpressionMatch match = range.match(text); match.hasMatch())
            return readRange(match.captured(1) == "R", match.captured(2));
        if (isSum(text))
            return setTo(fitted(operand(text, m_unit), text));

        Value value = evaluate(text, m_type);
        return setTo(m_unit == 1 ? std::move(value) : numberOfType(m_type, numberIn(value.view()) * m_unit),
                     text.toStdString());
    }

private:
    bool isSum(QString text) const
    {
        static const QRegularExpression sum(R"(^([-+*/%().\s\d]|(?<=\d)[eE](?=[-+\d]))*$)");
        return sum.match(text.replace(m_locale.decimalPoint(), ".")).hasMatch();
    }

    Value evaluate(const QString& text, const Type& type) const
    {
        auto [value, error] = m_host.evaluate(text.toStdString(), type);
        if (!value.type())
            throw Refusal("That is no {}: {}.", m_type.name, error);
        return std::move(value);
    }

    double operand(QString text, double unit) const
    {
        const Type& precise = builtin::type(TypeKind::Double);
        if (const std::optional<Value> number = parseNumber(precise, text, m_locale))
            return numberIn(number->view());
        if (!isSum(text))
            return numberIn(evaluate(text, precise).view()) * unit;
        // In Tide 1/2 is 0, but whoever types it here means a half.
        static const QRegularExpression barePoint(R"((?<!\d)\.(?=\d))");
        static const QRegularExpression number(R"(([\d.]+([eE][-+]?\d+)?))");
        static const QRegularExpression twoPoints(R"(\.\d*\.)");
        text.replace(m_locale.decimalPoint(), ".").replace(barePoint, "0.");
        if (text.contains(twoPoints))
            throw Refusal("A number has one decimal point at most, and no thousands separator.");
        text.replace(number, R"(\1d)");
        return numberIn(evaluate(text, precise).view());
    }

    Value fitted(double number, const QString& text) const
    {
        Value value = numberOfType(m_type, number);
        if (!std::isfinite(number) ||
            (m_type.isFloating() ? std::abs(number) > 2 * std::abs(numberIn(value.view())) + 1
                                 : numberIn(value.view()) != number))
            throw Refusal("'{}' is not a number that fits the type {}.", text.toStdString(), m_type.name);
        return value;
    }

    ValueChange readRelative(QChar sign, const QString& text) const
    {
        const bool isSummed = sign == '+' || sign == '-';
        const double by = operand(text, isSummed ? m_unit : 1);
        if (!std::isfinite(by) || (sign == '/' && by == 0))
            throw Refusal("That would not leave a number.");
        return [=](const Former& former) -> Replacement {
            if (isSummed)
                return {addToNumber(former.value, sign == '+' ? by : -by)};
            const double number = numberIn(former.value);
            return {numberOfType(*former.value.type, sign == '*' ? number * by : number / by)};
        };
    }

    /// Where the comma is the decimal point, a semicolon may part the ends.
    QStringList endsOf(const QString& text) const
    {
        if (text.contains(';'))
            return text.split(';');
        QStringList ends;
        for (const std::string& argument : authoring::argumentsOf("L(" + text.toStdString() + ')', "L"))
            ends << toQString(argument);
        return ends;
    }

    ValueChange readRange(bool isRandom, const QString& text) const
    {
        const QStringList ends = endsOf(text);
        if (ends.size() != 2)
            throw Refusal("L and R take two numbers, as in L(0, 10) or R(0,5; 1,5).");
        const double from = numberIn(fitted(operand(ends[0], m_unit), ends[0]).view());
        const double to = numberIn(fitted(operand(ends[1], m_unit), ends[1]).view());
        return [=](const Former& former) -> Replacement {
            const Type& type = *former.value.type;
            if (!isRandom) {
                const double steps = std::max(static_cast<double>(former.count) - 1, 1.0);
                return {numberOfType(type, std::lerp(from, to, static_cast<double>(former.rank) / steps))};
            }
            // Each whole number is as likely as the next, the two ends included.
            const double margin = type.isFloating() ? 0 : std::copysign(0.4999, to - from);
            return {numberOfType(
                type, std::lerp(from - margin, to + margin, QRandomGenerator::global()->generateDouble()))};
        };
    }

    const Type& m_type;
    const QLocale& m_locale;
    const FieldHost& m_host;
    double m_unit;
};

} // namespace

NumberEntry readNumberEntry(const QString& typed, const Type& type, const QLocale& locale,
                            const FieldHost& host, double unit)
{
    try {
        return {EntryReader(type, locale, host, unit).read(typed.trimmed())};
    } catch (const Refusal& why) {
        return {.problem = toQString(why.what())};
    }
}

} // namespace tidepool
