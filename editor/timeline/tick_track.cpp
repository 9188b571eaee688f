#include "editor/timeline/tick_track.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace tidepool {

TickTrack::TickTrack()
{
    setFixedHeight(TrackPainter::height);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName("Recorded ticks");
}

void TickTrack::present(TrackState state)
{
    m_scale.setRecorded(state.first, state.last);
    if (state.destination != m_state.destination)
        m_scale.reveal(state.destination);
    m_state = std::move(state);
    showScale();
}

QPoint TickTrack::pointOf(int tick) const
{
    return {qRound(TrackPainter::inset + m_scale.placeOf(tick) * (width() - 2 * TrackPainter::inset)),
            height() / 2};
}

void TickTrack::zoom(double factor)
{
    m_scale.zoom(factor, std::clamp(m_scale.placeOf(m_state.destination), 0.0, 1.0));
    showScale();
}

void TickTrack::showAll()
{
    m_scale.showAll();
    showScale();
}

void TickTrack::paintEvent(QPaintEvent*)
{
    TrackPainter(*this, m_scale, m_state)
        .paint(hasFocus(), m_pointer && isEnabled() ? std::optional(tickAt(*m_pointer)) : std::nullopt);
}

void TickTrack::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (event->button() == Qt::LeftButton)
        emit picked(tickAt(event->position()));
}

void TickTrack::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->buttons() & Qt::MiddleButton)
        m_scale.pan(placeAt(m_pointer.value_or(point).x()) - placeAt(point.x()));
    m_pointer = point;
    if (event->buttons() & Qt::LeftButton && tickAt(point) != m_state.destination)
        emit picked(tickAt(point));
    update();
}

void TickTrack::leaveEvent(QEvent*)
{
    m_pointer.reset();
    update();
}

void TickTrack::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y()))
        m_scale.pan(-(notches.x() + notches.y()) / 10);
    else
        m_scale.zoom(std::pow(1.5, notches.y()), placeAt(event->position().x()));
    showScale();
}

void TickTrack::keyPressEvent(QKeyEvent* event)
{
    const int here = m_state.destination;
    const auto beside = [&](int direction) {
        if (event->modifiers() & Qt::ControlModifier)
            return markBeside(direction);
        return here + direction * (event->modifiers() & Qt::ShiftModifier ? 10 : 1);
    };
    switch (event->key()) {
    case Qt::Key_Left: emit picked(beside(-1)); break;
    case Qt::Key_Right: emit picked(beside(1)); break;
    case Qt::Key_PageUp: emit picked(here - m_state.tickRate); break;
    case Qt::Key_PageDown: emit picked(here + m_state.tickRate); break;
    case Qt::Key_Home: emit picked(m_state.first); break;
    case Qt::Key_End: emit picked(m_state.last); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(2); break;
    case Qt::Key_Minus: zoom(0.5); break;
    case Qt::Key_0: showAll(); break;
    default: QWidget::keyPressEvent(event);
    }
}

double TickTrack::placeAt(double x) const
{
    return (x - TrackPainter::inset) / std::max(width() - 2 * TrackPainter::inset, 1.0);
}

int TickTrack::tickAt(QPointF point) const
{
    constexpr double reach = 6;
    if (point.y() >= TrackPainter::marksTop && point.y() < height() && !m_state.marks.empty()) {
        const auto distance = [&](const TrackMark& mark) {
            return std::abs(pointOf(mark.tick).x() - point.x());
        };
        if (const TrackMark nearest = std::ranges::min(m_state.marks, {}, distance);
            distance(nearest) <= reach)
            return nearest.tick;
    }
    return m_scale.tickAt(placeAt(point.x()));
}

int TickTrack::markBeside(int direction) const
{
    int nearest = direction < 0 ? m_state.first : m_state.last;
    for (const TrackMark& mark : m_state.marks) {
        if (mark.tick * direction > m_state.destination * direction &&
            mark.tick * direction < nearest * direction)
            nearest = mark.tick;
    }
    return nearest;
}

void TickTrack::showScale()
{
    update();
    emit zoomed();
}

} // namespace tidepool
