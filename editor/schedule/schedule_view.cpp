#include "editor/schedule/schedule_view.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/wording.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tidepool {
namespace {

constexpr int captionHeight = 22;

bool asksForPair(const QInputEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

ScheduleView::ScheduleView()
{
    setAccessibleName("Graph of the schedule");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 60);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ScheduleView::setDiagram(std::shared_ptr<const Diagram> diagram)
{
    endPreview();
    std::vector<SystemId> selected;
    for (const SystemId system : m_marks.selected) {
        if (const auto same = findSystemNamed(*diagram->plan, (*m_diagram->plan)[system].name))
            selected.push_back(*same);
    }
    if (!m_diagram || m_diagram->program != diagram->program)
        m_marks.costs = {};
    m_diagram = std::move(diagram);
    m_marks.selected = std::move(selected);
    if (!toWidget().mapRect(m_diagram->extent).intersects(rect()))
        m_camera.setFraming(GraphCamera::Framing::Readable);
    frame();
}

void ScheduleView::preview(std::shared_ptr<const Diagram> diagram, SystemId subject, const QString& caption)
{
    endPreview();
    m_preview = {std::move(diagram), subject, caption, m_camera};
    frame();
    bringIntoSight(subject);
}

void ScheduleView::endPreview()
{
    if (!m_preview)
        return;
    m_camera = m_preview->cameraBefore;
    m_preview.reset();
    frame();
}

void ScheduleView::setCosts(PlanCosts costs)
{
    m_marks.costs = std::move(costs);
    update();
}

void ScheduleView::select(std::vector<SystemId> systems)
{
    m_marks.selected = std::move(systems);
    update();
    emit selectionChanged();
}

void ScheduleView::pick(SystemId system, bool pairs)
{
    if (pairs && !m_marks.selected.empty() && m_marks.selected.front() != system)
        select({m_marks.selected.front(), system});
    else
        select({system});
}

void ScheduleView::search(const QString& letters)
{
    m_marks.search = letters.trimmed();
    update();
    if (!m_diagram || m_marks.search.isEmpty())
        return;
    const auto match = std::ranges::find_if(
        m_diagram->cards, [&](const SystemCard& card) { return card.mentions(m_marks.search); });
    if (match != m_diagram->cards.end())
        bringIntoSight(match->system());
}

void ScheduleView::selectNextMatch()
{
    if (!m_diagram || m_marks.search.isEmpty())
        return;
    std::vector<SystemId> matches;
    for (const SystemCard& card : m_diagram->cards) {
        if (card.mentions(m_marks.search))
            matches.push_back(card.system());
    }
    if (matches.empty())
        return;
    const auto last =
        m_marks.selected.empty() ? matches.end() : std::ranges::find(matches, m_marks.selected.back());
    const SystemId next = matches.end() - last > 1 ? last[1] : matches.front();
    select({next});
    bringIntoSight(next);
}

void ScheduleView::step(QPointF direction, bool pairs)
{
    if (!m_diagram || m_diagram->cards.empty())
        return;
    const SystemCard* from = m_marks.selected.empty() ? nullptr : m_diagram->cardOf(m_marks.selected.back());
    const SystemCard* nearest = from ? from : &m_diagram->cards.front();
    double least = std::numeric_limits<double>::infinity();
    for (const SystemCard& card : m_diagram->cards) {
        if (!from || (card.stage() == from->stage()) != (direction.x() == 0))
            continue;
        const QPointF way = card.box().center() - from->box().center();
        const double ahead = QPointF::dotProduct(way, direction);
        // The next column comes before a nearer card beyond it.
        if (const double distance =
                std::abs(card.stage() - from->stage()) * m_diagram->extent.height() + std::abs(way.y());
            ahead > 0 && distance < least) {
            least = distance;
            nearest = &card;
        }
    }
    pick(nearest->system(), pairs);
    bringIntoSight(nearest->system());
}

void ScheduleView::fit()
{
    m_camera.setFraming(GraphCamera::Framing::Whole);
    frame();
}

void ScheduleView::resetCamera()
{
    m_camera.setFraming(GraphCamera::Framing::Readable);
    frame();
}

QRectF ScheduleView::room() const
{
    return QRectF(rect()).adjusted(6, 4 + titlesHeight(*diagram()), -6, -4 - (m_preview ? captionHeight : 0));
}

void ScheduleView::frame()
{
    if (diagram())
        m_camera.frame(diagram()->extent, room());
    update();
}

void ScheduleView::bringIntoSight(SystemId system)
{
    const SystemCard* card = diagram()->cardOf(system);
    if (!card)
        return;
    const bool isReadable = m_camera.isReadable();
    if (!isReadable)
        zoomBy(leastScaleForDetail * 1.25 / m_camera.scale());
    if (const QRectF box = toWidget().mapRect(card->box()); !isReadable || !room().contains(box))
        panBy(room().center() - box.center());
}

void ScheduleView::zoomAbout(QPointF pointer, double factor)
{
    m_camera.zoom(factor, pointer);
    update();
}

void ScheduleView::panBy(QPointF pixels)
{
    m_camera.pan(pixels);
    update();
}

const SystemCard* ScheduleView::cardAt(QPointF pointer) const
{
    return diagram() ? diagram()->cardAt(m_camera.toGraph(pointer)) : nullptr;
}

const WaitArrow* ScheduleView::arrowAt(QPointF pointer) const
{
    return diagram() ? diagram()->arrowAt(m_camera.toGraph(pointer), 7 / m_camera.scale()) : nullptr;
}

QString ScheduleView::toolTipAt(QPointF pointer) const
{
    if (const SystemCard* card = cardAt(pointer))
        return card->summary(m_marks.costs);
    const WaitArrow* arrow = arrowAt(pointer);
    if (!arrow)
        return {};
    const Plan& plan = *diagram()->plan;
    return toQString(plan[arrow->wait().later].name + " waits for " + plan[arrow->wait().earlier].name) +
           (arrow->isImplied() ? " (implied)\n" : "\n") + arrow->label();
}

QAction* ScheduleView::actionFor(const QKeyEvent& key) const
{
    const QKeySequence pressed(key.keyCombination());
    for (QAction* action : actions()) {
        if (action->shortcuts().contains(pressed))
            return action;
    }
    return nullptr;
}

bool ScheduleView::event(QEvent* event)
{
    // The window has shortcuts on some of the same keys, and Qt would run neither.
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
    return true;
}

void ScheduleView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().well);
    if (!diagram())
        return;
    if (m_preview)
        paintDiagram(painter, *diagram(),
                     {{m_preview->subject}, {}, PlanCosts(*diagram()->plan, m_marks.costs.recent), false},
                     toWidget(), rect());
    else
        paintDiagram(painter, *diagram(), m_marks, toWidget(), rect());

    if (m_preview || diagram()->lacksImplied) {
        const QRect strip(0, height() - captionHeight, width(), captionHeight);
        painter.fillRect(strip, colors().selected);
        LinePainter(painter, strip.adjusted(8, 0, -8, 0))
            .write(m_preview ? m_preview->caption : "Too many implied waits to draw all: focus on a system.",
                   colors().text, interfaceFont(12));
    }
}

void ScheduleView::resizeEvent(QResizeEvent*)
{
    frame();
    if (diagram() && !m_marks.selected.empty() && m_camera.isReadable()) {
        const std::optional<GraphCamera::Framing> framing = m_camera.framing();
        bringIntoSight(m_marks.selected.back());
        m_camera.setFraming(framing);
    }
}

void ScheduleView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() != 0)
        zoomAbout(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        panBy({event->angleDelta().x() / 2.0, 0});
}

void ScheduleView::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
    m_isClick = event->button() == Qt::LeftButton;
}

void ScheduleView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pointer = event->position();
    if (!event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)) {
        setCursor(cardAt(pointer) || arrowAt(pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if (!m_isClick ||
               (pointer - m_lastPointer).manhattanLength() >= QApplication::startDragDistance()) {
        m_isClick = false;
        panBy(pointer - std::exchange(m_lastPointer, pointer));
    }
}

void ScheduleView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_isClick, false))
        return;
    if (const SystemCard* card = cardAt(event->position()))
        pick(card->system(), asksForPair(*event));
    else if (const WaitArrow* arrow = arrowAt(event->position()))
        select({arrow->wait().earlier, arrow->wait().later});
    else
        select({});
}

void ScheduleView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click may have moved the graph, to make room for its explanation.
    if (event->button() == Qt::LeftButton && m_marks.selected.size() == 1)
        emit opened(m_marks.selected.front());
}

void ScheduleView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}, asksForPair(*event)); break;
    case Qt::Key_Right: step({1, 0}, asksForPair(*event)); break;
    case Qt::Key_Up: step({0, -1}, asksForPair(*event)); break;
    case Qt::Key_Down: step({0, 1}, asksForPair(*event)); break;
    case Qt::Key_Escape: select({}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_marks.selected.empty())
            emit opened(m_marks.selected.back());
        break;
    default:
        if (QAction* action = actionFor(*event))
            action->trigger();
        else
            QWidget::keyPressEvent(event);
    }
}

} // namespace tidepool
