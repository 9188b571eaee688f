#include "editor/code/line_marks.h"

#include "editor/code/link_finder.h"
#include "editor/code/source_view.h"
#include "editor/code/text/brackets.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Each one is moved along by every key.
constexpr std::size_t mostProblemsMarked = 200;

ThemeColor colorOf(const Diagnostic& diagnostic)
{
    return diagnostic.severity == Severity::Error ? colors().error : colors().warning;
}

/// The part of a range that is on a line.
QRect boxOf(const VisibleLine& line, TextRange range)
{
    const auto xOf = [&](int position) {
        const int column = std::clamp(position - line.block.position(), 0, line.block.length() - 1);
        return line.box.left() + qRound(line.block.layout()->lineAt(0).cursorToX(column));
    };
    return {xOf(range.begin), line.box.top(), xOf(range.end) - xOf(range.begin), line.box.height()};
}

void paintSquiggle(QPainter& painter, const QRect& box, const QColor& color)
{
    constexpr int narrowest = 8;
    QPolygonF wave;
    for (int x = 0; x <= std::max(box.width(), narrowest); x += 2)
        wave << QPointF(box.left() + x, box.bottom() + (x % 4 == 0 ? 0.5 : -1.5));
    painter.setPen(color);
    painter.drawPolyline(wave);
}

} // namespace

void LineMarks::clear()
{
    m_problems.clear();
    m_paused = {};
    m_matches.clear();
    m_isFixable = false;
}

void LineMarks::setFindings(const std::vector<Finding>& findings)
{
    m_problems.clear();
    LinkFinder finder(m_view.buffer());
    for (const Finding& finding : findings) {
        if (m_problems.size() == mostProblemsMarked)
            break;
        if (const std::optional<TextRange> range = finder.find(finding.link())) {
            QTextCursor where(m_view.document());
            where.setPosition(std::min(range->end, lineAround(m_view.buffer().text(), range->begin).end));
            where.setPosition(range->begin, QTextCursor::KeepAnchor);
            m_problems.push_back({where, finding.diagnostic});
        }
    }
    repaint();
}

void LineMarks::setPausedLine(const PausedLine& paused)
{
    m_paused = {};
    m_pausedMessage = paused.message;
    if (const std::optional<TextRange> range = LinkFinder(m_view.buffer()).find(paused.link)) {
        m_paused = QTextCursor(m_view.document());
        m_paused.setPosition(range->begin);
    }
    repaint();
}

void LineMarks::setMatches(std::vector<TextRange> matches)
{
    m_matches = std::move(matches);
    repaint();
}

void LineMarks::setFixable(bool isFixable)
{
    if (std::exchange(m_isFixable, isFixable) != isFixable)
        repaint();
}

const LineMarks::Problem* LineMarks::problemOn(const QTextBlock& line) const
{
    const auto found = std::ranges::find_if(
        m_problems, [&](const Problem& problem) { return line.contains(problem.where.position()); });
    return found == m_problems.end() ? nullptr : &*found;
}

void LineMarks::paintUnderText(QPainter& painter, const std::vector<VisibleLine>& lines) const
{
    const QTextCursor cursor = m_view.textCursor();
    for (const VisibleLine& line : lines) {
        if (line.block == cursor.block() && !cursor.hasSelection())
            painter.fillRect(0, line.box.top(), m_view.width(), line.box.height(),
                             withAlpha(colors().raised, 150));
        paintRemark(painter, line);
        for (auto match = std::ranges::lower_bound(m_matches, line.block.position(), {}, &TextRange::end);
             match != m_matches.end() && match->begin < line.block.position() + line.block.length(); ++match)
            painter.fillRect(boxOf(line, *match), withAlpha(colors().warning, 60));
    }
    paintBrackets(painter, lines);

    painter.setRenderHint(QPainter::Antialiasing);
    for (auto problem = m_problems.rbegin(); problem != m_problems.rend(); ++problem) {
        const QTextCursor& where = problem->where;
        if (const auto line = std::ranges::find(lines, where.block(), &VisibleLine::block);
            line != lines.end())
            paintSquiggle(painter, boxOf(*line, {where.selectionStart(), where.selectionEnd()}),
                          colorOf(problem->diagnostic));
    }
}

void LineMarks::paintRemark(QPainter& painter, const VisibleLine& line) const
{
    const bool isPaused = line.block.blockNumber() + 1 == pausedLine();
    const Problem* problem = problemOn(line.block);
    if (!isPaused && !problem)
        return;
    const QColor color = isPaused ? colors().paused : colorOf(problem->diagnostic);
    const int width = m_view.viewport()->width();
    painter.fillRect(0, line.box.top(), width, line.box.height(), withAlpha(color, isPaused ? 48 : 22));

    const int textEnd = boxOf(line, {0, line.block.position() + line.block.length()}).right();
    const int size = m_view.font().pixelSize() - 1;
    LinePainter remark(painter, {QPoint(textEnd + 28, line.box.top()), QPoint(width - 8, line.box.bottom())});
    if (isPaused)
        remark.write("Paused here", color, interfaceFont(size, QFont::DemiBold));
    remark.write(isPaused ? m_pausedMessage : toQString(problem->diagnostic.message), color,
                 interfaceFont(size));
    if (m_isFixable && line.block == m_view.textCursor().block())
        remark.write("Ctrl+. to fix", colors().mutedText, interfaceFont(size));
}

void LineMarks::paintBrackets(QPainter& painter, const std::vector<VisibleLine>& lines) const
{
    const std::optional<int> bracket = bracketBeside(m_view.buffer(), m_view.position());
    const std::optional<int> partner = bracket ? partnerOf(m_view.buffer(), *bracket) : std::nullopt;
    if (!bracket || !partner)
        return;
    for (const VisibleLine& line : lines) {
        for (const int position : {*bracket, *partner}) {
            if (line.block.contains(position))
                painter.fillRect(boxOf(line, {position, position + 1}), withAlpha(colors().accent, 70));
        }
    }
}

void LineMarks::paintGutter(QPainter& painter, int width, const std::vector<VisibleLine>& lines) const
{
    for (const VisibleLine& line : lines) {
        const int number = line.block.blockNumber() + 1;
        const bool isCurrent = number == m_view.currentLine();
        ThemeColor color = isCurrent ? colors().text : colors().faintText;
        QIcon mark;
        if (number == pausedLine()) {
            color = colors().paused;
            mark = icon("play-fill", color);
        } else if (const Problem* problem = problemOn(line.block)) {
            color = colorOf(problem->diagnostic);
            const bool isError = problem->diagnostic.severity == Severity::Error;
            mark = isCurrent && m_isFixable
                       ? icon("lightbulb-fill", colors().warning)
                       : icon(isError ? "x-octagon-fill" : "exclamation-triangle-fill", color);
        }
        mark.paint(&painter, {7, line.box.center().y() - 5, 12, 12});
        LinePainter(painter, {0, line.box.top(), width - 10, line.box.height()})
            .writeAtEnd(QString::number(number), color, m_view.font());
    }
}

void LineMarks::repaint() const
{
    m_view.viewport()->update();
    m_view.update();
}

} // namespace tidepool
