#include "editor/code/source_view.h"

#include "editor/code/text/typing_rules.h"
#include "editor/theme/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto fontSizeKey = "code/fontSize";
constexpr int usualFontSize = 13;
constexpr int smallestFontSize = 8;
constexpr int largestFontSize = 40;

bool isTextKey(const QKeyEvent& key)
{
    const bool movesOrErases = key.key() >= Qt::Key_Escape && key.key() <= Qt::Key_PageDown;
    const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
    if (isFunctionKey || key.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return false;
    return movesOrErases || !key.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

SourceView::SourceView()
    : m_blank(SourceFile({}, {}, SourceOrigin::Prelude, {}), false),
      m_marks(*this),
      m_gutter(new QWidget(this)),
      m_fontSize(QSettings().value(fontSizeKey, usualFontSize).toInt())
{
    setAccessibleName("Code");
    setLineWrapMode(NoWrap);
    setCursorWidth(2);
    // Qt reports a dragged selection as one edit of all that lies between, whose bytes would be rewritten.
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    m_gutter->setObjectName("gutter");
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::placeGutter);
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
    setBuffer(nullptr);
}

SourceView::~SourceView()
{
    // The base class would go on using the blank document, which goes first.
    blockSignals(true);
    setDocument(nullptr);
}

void SourceView::setBuffer(CodeBuffer* buffer)
{
    if (buffer == m_buffer)
        return;
    if (hasFile())
        m_buffer->viewpoint() = {textCursor(), scrollPosition()};
    m_buffer->disconnect(this);
    m_marks.clear();
    {
        // Until the cursor is back, it would be announced in a text that it is not of.
        const QSignalBlocker quiet(this);
        m_buffer = buffer ? buffer : &m_blank;
        setDocument(m_buffer->document());
        setReadOnly(!m_buffer->isEditable());
        setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
        applyFont();
        setTextCursor(m_buffer->viewpoint().cursor);
    }
    scrollTo(m_buffer->viewpoint().scroll);
    connect(m_buffer, &CodeBuffer::textChanged, this, &SourceView::bufferTextChanged);
    m_gutter->update();
    emit bufferChanged();
}

void SourceView::follow(const std::string& bytes)
{
    if (bytes == m_buffer->bytes())
        return;
    const QString before = m_buffer->text();
    const int anchor = textCursor().anchor();
    const int caret = position();
    const int top = firstVisibleBlock().position();
    const QPoint scroll = scrollPosition();
    m_buffer->follow(bytes);

    const TextDrift drift(before, m_buffer->text());
    QTextCursor cursor(document());
    cursor.setPosition(drift.carry(anchor));
    cursor.setPosition(drift.carry(caret), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    scrollTo({scroll.x(), top == 0 ? 0 : document()->findBlock(drift.carry(top)).blockNumber()});
}

void SourceView::select(TextRange range)
{
    const int size = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::min(range.begin, size));
    cursor.setPosition(std::min(range.end, size), QTextCursor::KeepAnchor);
    const int top = verticalScrollBar()->value();
    setTextCursor(cursor);
    if (verticalScrollBar()->value() != top)
        centerCursor();
}

void SourceView::goToLine(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    goTo(block.position() + std::clamp(column, 1, block.length()) - 1);
}

QRect SourceView::rectAt(int position) const
{
    QTextCursor cursor(document());
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    return cursorRect(cursor).translated(viewport()->pos());
}

std::optional<int> SourceView::characterAt(QPoint point) const
{
    const QTextCursor nearest = cursorForPosition(point);
    const QRect box = cursorRect(nearest);
    const bool isBefore = point.x() < box.left();
    if (point.y() > box.bottom() || (isBefore ? nearest.atBlockStart() : nearest.atBlockEnd()))
        return std::nullopt;
    return nearest.position() - (isBefore ? 1 : 0);
}

void SourceView::zoomBy(int steps)
{
    m_fontSize =
        steps == 0 ? usualFontSize : std::clamp(m_fontSize + steps, smallestFontSize, largestFontSize);
    QSettings().setValue(fontSizeKey, m_fontSize);
    applyFont();
}

bool SourceView::event(QEvent* event)
{
    // Qt would leave these to the window's shortcuts in a read-only file.
    if (event->type() == QEvent::ShortcutOverride && isTextKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void SourceView::keyPressEvent(QKeyEvent* event)
{
    if (QTextCursor cursor = textCursor(); applyTypingRules(*m_buffer, cursor, *event))
        setTextCursor(cursor);
    else
        QPlainTextEdit::keyPressEvent(event);
    if (!isReadOnly() && event->isAccepted() && !event->text().isEmpty() && event->text().front().isPrint() &&
        !event->modifiers().testFlag(Qt::ControlModifier))
        emit typed(event->text());
}

void SourceView::insertFromMimeData(const QMimeData* source)
{
    // Qt 6.4 crashes on an empty clipboard.
    if (source && source->hasText())
        QPlainTextEdit::insertFromMimeData(source);
}

void SourceView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QPlainTextEdit::wheelEvent(event);
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void SourceView::paintEvent(QPaintEvent* event)
{
    if (!hasFile())
        return;
    {
        QPainter painter(viewport());
        m_marks.paintUnderText(painter, visibleLines());
    }
    QPlainTextEdit::paintEvent(event);
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    // A bar that tells of an error must not push that very line out of sight.
    const bool wasCursorOnShow = QRect({}, event->oldSize()).contains(cursorRect().center());
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    if (wasCursorOnShow && hasFocus())
        ensureCursorVisible();
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || !hasFile())
        return QPlainTextEdit::eventFilter(watched, event);
    if (event->type() == QEvent::Paint) {
        QPainter painter(m_gutter);
        m_marks.paintGutter(painter, m_gutter->width(), visibleLines());
    } else if (event->type() == QEvent::MouseButtonPress) {
        pressGutter(*static_cast<QMouseEvent*>(event));
        return true;
    } else if (event->type() == QEvent::Wheel) {
        wheelEvent(static_cast<QWheelEvent*>(event));
        return true;
    }
    return false;
}

QPoint SourceView::scrollPosition() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void SourceView::scrollTo(QPoint position)
{
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void SourceView::applyFont()
{
    setFont(codeFont(std::clamp(m_fontSize, smallestFontSize, largestFontSize)));
    if (document()->defaultFont() != font())
        document()->setDefaultFont(font());
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
    placeGutter();
}

void SourceView::placeGutter()
{
    const int digits = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 999)));
    const int width = LineMarks::iconWidth + digits + 12;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void SourceView::pressGutter(const QMouseEvent& press)
{
    setFocus();
    const QTextBlock line = cursorForPosition({0, press.pos().y()}).block();
    if (press.pos().x() < LineMarks::iconWidth && m_marks.problemOn(line)) {
        goTo(m_marks.problemOn(line)->where.selectionStart());
        emit markClicked();
    } else {
        const bool extends = press.modifiers().testFlag(Qt::ShiftModifier);
        select({extends ? textCursor().anchor() : line.position(), line.position() + line.length()});
    }
}

std::vector<VisibleLine> SourceView::visibleLines() const
{
    std::vector<VisibleLine> lines;
    QTextBlock block = firstVisibleBlock();
    for (QPointF corner = blockBoundingGeometry(block).translated(contentOffset()).topLeft();
         block.isValid() && corner.y() <= viewport()->height(); block = block.next()) {
        const qreal height = blockBoundingRect(block).height();
        lines.push_back({block, QRectF(corner, QSizeF(0, block.layout()->lineAt(0).height())).toRect()});
        corner.ry() += height;
    }
    return lines;
}

} // namespace tidepool
