#include "editor/code/source_view.h"

#include "core/base/utf8.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/highlighter.h"
#include "editor/widgets/line_painter.h"

#include <QScrollBar>
#include <QTextBlock>

namespace tidepool {
namespace {

/// The file's text with exactly its own lines: Qt would also break them at other characters.
QString textForDisplay(const SourceFile& file)
{
    QStringList lines;
    for (int number = 1; number <= file.lineCount(); ++number)
        lines << toQString(file.line(number)).replace('\r', ' ').replace(QChar::ParagraphSeparator, ' ');
    return lines.join('\n');
}

QColor colorOf(const Diagnostic& diagnostic)
{
    return diagnostic.severity == Severity::Error ? colors().error : colors().warning;
}

} // namespace

SourceView::SourceView() : m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFont(codeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    new Highlighter(document());

    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::markLines);
}

void SourceView::showFile(std::shared_ptr<const Sources> sources, FileId id)
{
    const SourceFile& next = (*sources)[id];
    const bool isSameFile = file() && file()->name() == next.name();
    const bool isSameText = isSameFile && file()->text() == next.text();
    const int scroll = isSameFile ? verticalScrollBar()->value() : 0;
    m_sources = std::move(sources);
    m_file = id;
    if (isSameText)
        return;
    m_problems.clear();
    setPlainText(textForDisplay(next));
    verticalScrollBar()->setValue(scroll);
    placeGutter();
}

void SourceView::showFindings(const std::vector<Finding>& findings)
{
    m_problems.clear();
    for (const Finding& finding : findings) {
        if (!file() || !finding.link().isSomewhere())
            continue;
        const SourceRange range = finding.diagnostic.range;
        const SourceFile& subject = (*finding.sources)[range.file];
        if (&subject == file() || (subject.name() == file()->name() && subject.text() == file()->text()))
            m_problems.try_emplace(subject.locate(range.begin).line, finding.diagnostic);
    }
    markLines();
}

void SourceView::goTo(std::uint32_t offset)
{
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(offset));
    setTextCursor(cursor);
    centerCursor();
    markLines();
}

int SourceView::positionOf(std::uint32_t offset) const
{
    const LineColumn place = file()->locate(offset);
    const std::string_view line = file()->line(place.line);
    const QString before = toQString(line.substr(0, offsetOfCodePoint(line, place.column - 1)));
    const int position =
        document()->findBlockByNumber(place.line - 1).position() + static_cast<int>(before.size());
    return std::min(position, document()->characterCount() - 1);
}

void SourceView::markLines()
{
    QTextEdit::ExtraSelection current{textCursor(), {}};
    current.cursor.clearSelection();
    current.format.setBackground(colors().raised);
    current.format.setProperty(QTextFormat::FullWidthSelection, true);

    QList<QTextEdit::ExtraSelection> marks{current};
    for (const auto& [line, problem] : m_problems) {
        QTextEdit::ExtraSelection squiggle{QTextCursor(document()), {}};
        squiggle.cursor.setPosition(positionOf(problem.range.begin));
        const int lineEnd = squiggle.cursor.block().position() + squiggle.cursor.block().length() - 1;
        squiggle.cursor.setPosition(std::min(positionOf(problem.range.end), lineEnd),
                                    QTextCursor::KeepAnchor);
        squiggle.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        squiggle.format.setUnderlineColor(colorOf(problem));
        marks << squiggle;
    }
    setExtraSelections(marks);
    viewport()->update();
}

void SourceView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    forEachVisibleLine([&](const QTextBlock& block, const QRect& box) {
        const auto problem = m_problems.find(block.blockNumber() + 1);
        if (problem == m_problems.end())
            return;
        const QColor color = colorOf(problem->second);
        painter.fillRect(0, box.top(), viewport()->width(), box.height(), withAlpha(color, 22));
        const int textEnd = box.left() + qRound(block.layout()->lineAt(0).naturalTextWidth());
        LinePainter(painter, {QPoint(textEnd + 28, box.top()), QPoint(viewport()->width() - 8, box.bottom())})
            .write(toQString(problem->second.message), color, interfaceFont(12));
    });
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 999))) + 24;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void SourceView::paintGutter()
{
    QPainter painter(m_gutter);
    forEachVisibleLine([&](const QTextBlock& block, const QRect& box) {
        const int line = block.blockNumber() + 1;
        const auto problem = m_problems.find(line);
        const QColor plain = line == currentLine() ? colors().text : colors().faintText;
        LinePainter(painter, {0, box.top(), m_gutter->width() - 12, box.height()})
            .writeAtEnd(QString::number(line), problem == m_problems.end() ? plain : colorOf(problem->second),
                        font());
    });
}

void SourceView::forEachVisibleLine(const std::function<void(const QTextBlock&, const QRect&)>& visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QRect box = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (box.top() > viewport()->height())
            return;
        box.setHeight(qRound(block.layout()->lineAt(0).height()));
        visit(block, box);
    }
}

} // namespace tidepool
