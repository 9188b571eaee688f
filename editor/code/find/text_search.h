#pragma once

#include "editor/code/text/shown_text.h"

#include <QRegularExpression>

namespace tidepool {

/// What to look for in a text, and what to put in its place.
class TextSearch {
public:
    struct Options {
        bool matchesCase = false;
        bool matchesWholeWords = false;
        bool isRegularExpression = false;
    };

    TextSearch(const QString& wanted, Options options);

    /// Why it is no regular expression, or empty. It then matches nothing, as an empty search does.
    const QString& error() const { return m_error; }

    std::vector<TextRange> matchesIn(const QString& text) const;
    /// One for each match. After a regular expression, `$1` is a group, and `\n` and `\t` are as in code.
    std::vector<TextEdit> replacementsIn(const QString& text, const QString& replacement) const;

private:
    QRegularExpressionMatchIterator scan(const QString& text) const;

    bool m_isRegularExpression;
    QRegularExpression m_pattern;
    QString m_error;
};

} // namespace tidepool
