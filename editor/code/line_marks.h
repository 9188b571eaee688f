#pragma once

#include "editor/code/text/shown_text.h"
#include "editor/project/source_link.h"

#include <QTextBlock>
#include <QTextCursor>

class QPainter;

namespace tidepool {

class SourceView;

struct VisibleLine {
    QTextBlock block;
    /// Where its text starts in the viewport, and how high it is.
    QRect box;
};

/// All that a view draws around its text: problems, the paused line, matches, brackets, the current line.
/// Problems and the paused line move along as the text is edited.
class LineMarks {
public:
    struct Problem {
        QTextCursor where;
        Diagnostic diagnostic;
    };

    /// Of the gutter's column of icons.
    static constexpr int iconWidth = 22;

    explicit LineMarks(SourceView& view) : m_view(view) {}

    void clear();
    /// Both take what is about the file on show, though it was found in an older text.
    void setFindings(const std::vector<Finding>& findings);
    void setPausedLine(const PausedLine& paused);
    /// In order.
    void setMatches(std::vector<TextRange> matches);
    /// Says that the cursor's line has quick fixes.
    void setFixable(bool isFixable);

    /// The gravest first.
    const std::vector<Problem>& problems() const { return m_problems; }
    /// The gravest there, or null.
    const Problem* problemOn(const QTextBlock& line) const;
    /// From 1, or 0 if the game is not paused in this file.
    int pausedLine() const { return m_paused.isNull() ? 0 : m_paused.blockNumber() + 1; }

    void paintUnderText(QPainter& painter, const std::vector<VisibleLine>& lines) const;
    void paintGutter(QPainter& painter, int width, const std::vector<VisibleLine>& lines) const;

private:
    void paintRemark(QPainter& painter, const VisibleLine& line) const;
    void paintBrackets(QPainter& painter, const std::vector<VisibleLine>& lines) const;
    void repaint() const;

    SourceView& m_view;
    std::vector<Problem> m_problems;
    QTextCursor m_paused;
    QString m_pausedMessage;
    std::vector<TextRange> m_matches;
    bool m_isFixable = false;
};

} // namespace tidepool
