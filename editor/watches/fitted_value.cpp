#include "editor/watches/fitted_value.h"

#include <QRegularExpression>

#include <algorithm>

namespace tidepool {
namespace {

/// Whole parts keep all their digits, and what stands in quotes is no number.
QString withFewerDigits(const QString& value, int digits)
{
    static const QRegularExpression quotedOrNumber(R"("(?:\\.|[^"\\])*"?|\b(\d+)\.\d+\b)");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : quotedOrNumber.globalMatch(value)) {
        if (!match.hasCaptured(1))
            continue;
        const int kept = std::max(digits, static_cast<int>(match.capturedLength(1)));
        const QString rounded = QString::number(match.captured().toDouble(), 'g', kept);
        result += value.mid(copied, match.capturedStart() - copied);
        result += rounded.size() < match.capturedLength() ? rounded : match.captured();
        copied = match.capturedEnd();
    }
    return result + value.mid(copied);
}

} // namespace

QString fittedValue(const QString& value, const QFontMetrics& metrics, int width)
{
    QString brief = value;
    for (int digits = 7; digits >= 3 && metrics.horizontalAdvance(brief) > width; --digits)
        brief = withFewerDigits(value, digits);
    return metrics.horizontalAdvance(brief) > width ? metrics.elidedText(brief, Qt::ElideRight, width)
                                                    : brief;
}

} // namespace tidepool
