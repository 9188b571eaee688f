#include "editor/profiler/timeline_view.h"

#include "editor/profiler/bar_look.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

constexpr double laneNameWidth = 70;
constexpr double rulerHeight = 18;
constexpr double laneHeight = 22;
constexpr double narrowestSpan = 1e-5;
constexpr double zoomPerNotch = 1.4;

/// The first of 1, 2, 5, 10, 20 and so on that is no less.
double roundStepFrom(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

QRectF rowOfLane(std::size_t lane)
{
    return {0, rulerHeight + static_cast<double>(lane) * laneHeight, laneNameWidth, laneHeight - 2};
}

} // namespace

TimelineView::TimelineView()
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName("Timeline");
}

void TimelineView::present(std::vector<TimelineLane> lanes)
{
    m_lanes = std::move(lanes);
    m_extent = 1;
    for (const TimelineLane& lane : m_lanes) {
        if (!lane.bars.empty())
            m_extent = std::max(m_extent, static_cast<double>(lane.bars.back().time.end.count()));
    }
    setMinimumHeight(static_cast<int>(rowOfLane(m_lanes.size()).top()));
    update();
}

QRectF TimelineView::plot() const
{
    return {laneNameWidth, 0, std::max(width() - laneNameWidth - 4, 1.0), static_cast<double>(height())};
}

double TimelineView::xOf(double nanoseconds) const
{
    return plot().left() + (nanoseconds / m_extent - m_from) / m_span * plot().width();
}

QRectF TimelineView::areaOf(std::size_t lane, const TimelineBar& bar) const
{
    QRectF area = rowOfLane(lane);
    area.setLeft(xOf(static_cast<double>(bar.time.start.count())));
    area.setRight(xOf(static_cast<double>(bar.time.end.count())));
    return area;
}

const TimelineBar* TimelineView::barAt(QPointF point) const
{
    for (std::size_t lane = 0; lane < m_lanes.size() && plot().contains(point); ++lane) {
        for (const TimelineBar& bar : m_lanes[lane].bars) {
            if (areaOf(lane, bar).adjusted(0, 0, 1, 0).contains(point))
                return &bar;
        }
    }
    return nullptr;
}

void TimelineView::zoom(double factor, std::optional<double> x)
{
    const double anchor = x ? std::clamp((*x - plot().left()) / plot().width(), 0.0, 1.0) : 0.5;
    const double span = std::clamp(m_span / factor, narrowestSpan, 1.0);
    m_from = std::clamp(m_from + anchor * (m_span - span), 0.0, 1 - span);
    m_span = span;
    update();
}

void TimelineView::fit()
{
    zoom(m_span);
}

void TimelineView::pan(double pixels)
{
    m_from = std::clamp(m_from - pixels / plot().width() * m_span, 0.0, 1 - m_span);
    update();
}

bool TimelineView::event(QEvent* event)
{
    // F also frames the selection in the viewport.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_F)) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const TimelineBar* bar = barAt(help->pos()))
        text = QString("%1\n%2, from %3%4")
                   .arg(toQString(bar->label), durationText(bar->time.length()),
                        durationText(bar->time.start), bar->isCritical ? "\nOn the critical path" : "");
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().well);
    if (m_lanes.empty())
        return;
    painter.setFont(interfaceFont(11));
    paintRuler(painter);
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        const QRectF nameArea = rowOfLane(lane).adjusted(6, 0, -4, 0);
        painter.setPen(colors().mutedText);
        painter.drawText(nameArea, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(toQString(m_lanes[lane].name), Qt::ElideRight,
                                                          static_cast<int>(nameArea.width())));
        for (const TimelineBar& bar : m_lanes[lane].bars) {
            const QRectF shown = areaOf(lane, bar).intersected(plot());
            // A wait too short to see would only blot the bar after it.
            const bool isWork = bar.kind == TimelineBar::Kind::Step || bar.kind == TimelineBar::Kind::Running;
            if (shown.width() > (isWork ? 0 : 1))
                paintBar(painter, shown, bar);
        }
    }
}

void TimelineView::paintRuler(QPainter& painter) const
{
    constexpr double pixelsPerMark = 64;
    const double step = roundStepFrom(m_extent * m_span * pixelsPerMark / plot().width());
    const bool isInMilliseconds = step >= 1e5 && m_extent >= 1e6;
    for (auto mark = static_cast<std::int64_t>(std::ceil(m_from * m_extent / step));; ++mark) {
        const double time = static_cast<double>(mark) * step;
        const double x = xOf(time);
        if (x > plot().right())
            return;
        painter.setPen(colors().raised);
        painter.drawLine(QLineF(x, 2, x, height()));
        const QString text = isInMilliseconds ? QString::number(time / 1e6, 'g', 9) + " ms"
                                              : QString::number(time / 1e3, 'g', 9) + " µs";
        painter.setPen(colors().mutedText);
        if (x + 3 + painter.fontMetrics().horizontalAdvance(text) <= width())
            painter.drawText(QPointF(x + 3, rulerHeight - 5), text);
    }
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    pan(event->angleDelta().x());
    zoom(std::pow(zoomPerNotch, event->angleDelta().y() / notch), event->position().x());
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_draggedTo = m_pressedAt.x();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    pan(event->position().x() - m_draggedTo);
    m_draggedTo = event->position().x();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton ||
        (event->position() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        return;
    const TimelineBar* bar = barAt(event->position());
    emit systemPicked(bar ? bar->system : std::nullopt);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent*)
{
    fit();
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(zoomPerNotch); break;
    case Qt::Key_Minus: zoom(1 / zoomPerNotch); break;
    case Qt::Key_Left: pan(plot().width() / 8); break;
    case Qt::Key_Right: pan(-plot().width() / 8); break;
    case Qt::Key_F: fit(); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace tidepool
