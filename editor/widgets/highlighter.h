#pragma once

#include <QSyntaxHighlighter>

namespace tidepool {

/// Colours Tide a line at a time, so it also copes with code that does not parse.
class Highlighter final : public QSyntaxHighlighter {
public:
    explicit Highlighter(QTextDocument* document);

    /// Whether the character at a column of a coloured line is in a comment or in quotes.
    static bool isProse(const QTextBlock& line, int column);

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours a `/* */` comment that starts at `start`, and returns where it ends.
    int highlightComment(const QString& line, int start, int searchFrom);
};

} // namespace tidepool
