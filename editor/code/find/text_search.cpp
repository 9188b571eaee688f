#include "editor/code/find/text_search.h"

namespace tidepool {
namespace {

TextRange rangeOfMatch(const QRegularExpressionMatch& match)
{
    return {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
}

QString expanded(const QString& replacement, const QRegularExpressionMatch& match)
{
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const QChar sign = replacement[at];
        const QChar next = at + 1 < replacement.size() ? replacement[at + 1] : QChar();
        if ((sign == '$' || sign == '\\') && next.isDigit()) {
            text += match.captured(replacement[++at].digitValue());
        } else if (sign == '\\' && QStringView(u"nt\\$").contains(next)) {
            text += next == 'n' ? QChar('\n') : next == 't' ? QChar('\t') : next;
            ++at;
        } else {
            text += sign;
        }
    }
    return text;
}

} // namespace

TextSearch::TextSearch(const QString& wanted, Options options)
    : m_isRegularExpression(options.isRegularExpression)
{
    const QString pattern = options.isRegularExpression ? wanted : QRegularExpression::escape(wanted);
    if (const QRegularExpression alone(pattern); !alone.isValid())
        m_error = alone.errorString();
    if (wanted.isEmpty() || !m_error.isEmpty())
        return;
    m_pattern.setPattern(options.matchesWholeWords ? R"((?<!\w)(?:)" + pattern + R"()(?!\w))" : pattern);
    m_pattern.setPatternOptions(
        (QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption)
            .setFlag(QRegularExpression::CaseInsensitiveOption, !options.matchesCase));
}

std::vector<TextRange> TextSearch::matchesIn(const QString& text) const
{
    std::vector<TextRange> matches;
    for (const QRegularExpressionMatch& match : scan(text))
        matches.push_back(rangeOfMatch(match));
    return matches;
}

std::vector<TextEdit> TextSearch::replacementsIn(const QString& text, const QString& replacement) const
{
    std::vector<TextEdit> edits;
    for (const QRegularExpressionMatch& match : scan(text))
        edits.push_back(
            {rangeOfMatch(match), m_isRegularExpression ? expanded(replacement, match) : replacement});
    return edits;
}

QRegularExpressionMatchIterator TextSearch::scan(const QString& text) const
{
    return m_pattern.pattern().isEmpty() || !m_pattern.isValid() ? QRegularExpressionMatchIterator()
                                                                 : m_pattern.globalMatch(text);
}

} // namespace tidepool
