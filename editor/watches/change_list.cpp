#include "editor/watches/change_list.h"

#include "core/runtime/watching/blame.h"
#include "core/runtime/watching/brief_text.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/watches/fitted_value.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/wording.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace tidepool {
namespace {

/// Two lines, so that it fits a narrow panel: who wrote it when and where, over the values.
constexpr int changeRowHeight = 38;
constexpr int changeButtonWidth = 24;

/// What a row says.
struct ChangeWords {
    QString tick;
    QString before;
    QString after;
    QString author;
    std::vector<SourceLink> links;

    ChangeWords(const TraceChanges::Item& item, const FieldAddress& address)
        : tick(QString::number(item.change->tick)),
          before(toQString(briefText(item.change->before)).simplified()),
          after(toQString(briefText(item.change->after)).simplified()),
          author(toQString(describe(item.change->author)))
    {
        for (const SourceRange range : blame(*item.change, address, *item.moment->program))
            links.push_back({item.moment->program->sources, range});
    }

    QString source() const
    {
        if (links.empty())
            return {};
        return links.front().fileAndLine() + (links.size() > 1 ? QString(" +%1").arg(links.size() - 1) : "");
    }
};

QString codeOfLine(const SourceLink& link)
{
    return toQString(link.sources->textOf(link.range)).section('\n', 0, 0).left(60);
}

} // namespace

ChangeList::ChangeList(Workspace& workspace) : m_workspace(workspace)
{
    setFrameShape(NoFrame);
    setAccessibleName("Changes");
    viewport()->setMouseTracking(true);
}

void ChangeList::reset(const std::string& author)
{
    m_author = author;
    m_changes = TraceChanges(author);
    m_playhead = -1;
    m_selected.reset();
    fitScrollBar();
    viewport()->update();
}

void ChangeList::present(const Trace* trace, int playhead)
{
    if (!trace)
        return reset(m_author);
    const int top = verticalScrollBar()->value();
    const std::optional<Mark> anchor =
        top > 0 && top < m_changes.count() ? std::optional(markOf(top)) : std::nullopt;
    const bool wasEmpty = m_changes.count() == 0;
    m_changes.follow(*trace);
    fitScrollBar();
    if (anchor)
        verticalScrollBar()->setValue(rowOf(*anchor));

    // While it plays, the list is the user's to scroll. A jump from the list leaves its row in place.
    const bool hasMoved = std::exchange(m_playhead, playhead) != playhead;
    const bool isBySelected =
        m_selected && (m_selected->tickCount == playhead || m_selected->tickCount == playhead + 1);
    if (wasEmpty || (hasMoved && !isBySelected && m_workspace.game().state() != PlayState::Playing))
        scrollTo(playheadRow());
    viewport()->update();
}

QString ChangeList::textOf(int row) const
{
    if (row >= m_changes.count())
        return {};
    const ChangeWords words(itemIn(row), m_changes.address());
    return QString("%1: %2 → %3, %4").arg(words.tick, words.before, words.after, words.author) +
           (words.links.empty() ? "" : ", " + words.source());
}

QRect ChangeList::rectOf(int row, Part part) const
{
    const QRect whole(0, (row - verticalScrollBar()->value()) * changeRowHeight, viewport()->width(),
                      changeRowHeight);
    const QRect after(whole.right() - changeButtonWidth - 2, whole.top() + 7, changeButtonWidth,
                      changeButtonWidth);
    const QRect before = after.translated(-changeButtonWidth, 0);
    if (part != Part::Source)
        return part == Part::Body ? whole : part == Part::Before ? before : after;
    const int width = QFontMetrics(interfaceFont(11))
                          .horizontalAdvance(ChangeWords(itemIn(row), m_changes.address()).source());
    return {before.left() - 6 - width, whole.top() + 2, width, changeRowHeight / 2 - 2};
}

ChangeList::Mark ChangeList::markOf(int row) const
{
    const int tickCount = itemIn(row).tickCount;
    return {tickCount, m_changes.count() - 1 - row - m_changes.countUpTo(tickCount - 1)};
}

int ChangeList::rowOf(Mark mark) const
{
    return m_changes.count() - 1 - m_changes.countUpTo(mark.tickCount - 1) - mark.number;
}

int ChangeList::selectedRow() const
{
    const int row = m_selected ? rowOf(*m_selected) : -1;
    return row >= 0 && itemIn(row).tickCount == m_selected->tickCount ? row : -1;
}

std::optional<ChangeList::Spot> ChangeList::spotAt(QPoint point) const
{
    const int row = verticalScrollBar()->value() + point.y() / changeRowHeight;
    if (point.y() < 0 || row >= m_changes.count())
        return std::nullopt;
    for (const Part part : {Part::Before, Part::After, Part::Source}) {
        if (rectOf(row, part).contains(point))
            return Spot{row, part};
    }
    return Spot{row};
}

void ChangeList::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors().panel);
    const int top = verticalScrollBar()->value();
    for (int row = top; row < std::min(m_changes.count(), top + viewport()->height() / changeRowHeight + 1);
         ++row)
        paintRow(painter, row);
    if (playheadRow() > 0)
        painter.fillRect(0, rectOf(playheadRow(), Part::Body).top(), width(), 1, colors().paused);
}

void ChangeList::paintRow(QPainter& painter, int row) const
{
    const QRect whole = rectOf(row, Part::Body);
    if (row == selectedRow())
        painter.fillRect(whole, colors().selected);
    else if (m_hovered && m_hovered->row == row)
        painter.fillRect(whole, colors().raised);

    const ChangeWords words(itemIn(row), m_changes.address());
    const bool isToCome = row < playheadRow();
    QRect line(whole.left() + 8, whole.top() + 2, 0, changeRowHeight / 2 - 2);
    line.setRight(rectOf(row, Part::Before).left() - 6);
    QFont link = interfaceFont(11);
    link.setUnderline(m_hovered == Spot{row, Part::Source});
    LinePainter origin(painter, line);
    origin.write("Tick " + words.tick, isToCome ? colors().paused : colors().mutedText, interfaceFont(12));
    origin.writeAtEnd(words.source(), colors().accent, link);
    origin.write(words.author, colors().text, interfaceFont(12));

    // Each value gets its half, so that a long old one never hides the new.
    const QFont font = codeFont(11);
    LinePainter values(painter, line.translated(0, line.height()));
    const QFontMetrics metrics(font);
    const int roomForBoth = line.width() - 24;
    const QString before = fittedValue(words.before, metrics, roomForBoth / 2);
    values.write(before, colors().mutedText, font);
    values.write("→", colors().faintText, font);
    values.write(fittedValue(words.after, metrics, roomForBoth - metrics.horizontalAdvance(before)),
                 isToCome ? colors().mutedText : colors().text, font);

    for (const Part part : {Part::Before, Part::After}) {
        const QRect button = rectOf(row, part);
        if (m_hovered == Spot{row, part})
            painter.fillRect(button, colors().hover);
        icon(part == Part::Before ? "chevron-bar-left" : "chevron-bar-right")
            .paint(&painter, button.adjusted(5, 5, -5, -5));
    }
}

void ChangeList::fitScrollBar()
{
    const int rowsOnShow = std::max(viewport()->height() / changeRowHeight, 1);
    verticalScrollBar()->setPageStep(rowsOnShow);
    verticalScrollBar()->setRange(0, std::max(m_changes.count() - rowsOnShow, 0));
}

void ChangeList::scrollTo(int row)
{
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::clamp(bar.value(), row - bar.pageStep() + 1, row));
}

void ChangeList::select(int row)
{
    row = std::clamp(row, 0, m_changes.count() - 1);
    m_selected = markOf(row);
    scrollTo(row);
    viewport()->update();
}

void ChangeList::use(Spot spot)
{
    select(spot.row);
    if (spot.part == Part::Source)
        showSource(spot.row);
    else if (spot.part != Part::Body)
        m_workspace.game().seek(itemIn(spot.row).tickCount - (spot.part == Part::Before ? 1 : 0));
}

void ChangeList::showSource(int row)
{
    const std::vector<SourceLink> links = ChangeWords(itemIn(row), m_changes.address()).links;
    if (links.size() == 1)
        m_workspace.reveal(links.front());
    if (links.size() <= 1)
        return;
    QMenu* menu = makePopupMenu(this);
    for (const SourceLink& link : links)
        menu->addAction(escapeMnemonics(link.fileAndLine() + "   " + codeOfLine(link)), this,
                        [this, link] { m_workspace.reveal(link); });
    menu->popup(viewport()->mapToGlobal(rectOf(row, Part::Source).bottomLeft()));
}

void ChangeList::setHovered(std::optional<Spot> spot)
{
    if (std::exchange(m_hovered, spot) == spot)
        return;
    viewport()->setCursor(spot && spot->part != Part::Body ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

bool ChangeList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setHovered(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Spot> spot = spotAt(help->pos());
    const QString text = !spot                        ? QString()
                         : spot->part == Part::Before ? "Go to just before (Left)"
                         : spot->part == Part::After  ? "Go to just after (Right)"
                         : spot->part == Part::Source ? "Show the line (Enter)"
                                                      : "Tick " + textOf(spot->row);
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void ChangeList::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Spot> spot = spotAt(event->pos()); spot && event->button() == Qt::LeftButton)
        use(*spot);
}

void ChangeList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<Spot> spot = spotAt(event->pos()); spot && spot->part == Part::Body)
        use({spot->row, Part::Before});
}

void ChangeList::mouseMoveEvent(QMouseEvent* event)
{
    setHovered(spotAt(event->pos()));
}

void ChangeList::keyPressEvent(QKeyEvent* event)
{
    if (m_changes.count() == 0 || (event->modifiers() & ~Qt::KeypadModifier) != 0)
        return event->ignore();
    const bool hasSelection = selectedRow() >= 0;
    const int row = hasSelection ? selectedRow() : std::min(playheadRow(), m_changes.count() - 1);
    switch (event->key()) {
    case Qt::Key_Up: return select(hasSelection ? row - 1 : row);
    case Qt::Key_Down: return select(hasSelection ? row + 1 : row);
    case Qt::Key_PageUp: return select(row - verticalScrollBar()->pageStep());
    case Qt::Key_PageDown: return select(row + verticalScrollBar()->pageStep());
    case Qt::Key_Home: return select(0);
    case Qt::Key_End: return select(m_changes.count() - 1);
    case Qt::Key_Left: return use({row, Part::Before});
    case Qt::Key_Right: return use({row, Part::After});
    case Qt::Key_Enter:
    case Qt::Key_Return: return use({row, Part::Source});
    default: event->ignore();
    }
}

} // namespace tidepool
