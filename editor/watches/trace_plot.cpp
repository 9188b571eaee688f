#include "editor/watches/trace_plot.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tidepool {

TracePlot::TracePlot()
{
    setFixedHeight(44);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName("The value over time");
}

void TracePlot::present(const Trace* trace, PlotSpan span, const QString& absence)
{
    if (trace)
        m_curves.follow(*trace);
    else
        m_curves = {};
    m_span = span;
    m_absence = trace ? QString() : absence;
    update();
}

QRectF TracePlot::area() const
{
    constexpr int scaleWidth = 44;
    return QRectF(rect()).adjusted(scaleWidth, 4.5, -5, -4.5);
}

double TracePlot::xOf(double tickCount) const
{
    return area().left() + area().width() * (tickCount - m_span.first) / (m_span.last - m_span.first);
}

std::optional<int> TracePlot::hovered() const
{
    if (!m_pointer || !m_absence.isEmpty())
        return std::nullopt;
    const double share = std::clamp((*m_pointer - area().left()) / area().width(), 0.0, 1.0);
    return m_span.first + qRound(share * (m_span.last - m_span.first));
}

std::vector<TracePlot::Column> TracePlot::columnsOf(int curve) const
{
    // Columns begin at multiples of a power of two, so they do not shimmer as the span grows.
    const auto ticksPerPixel =
        static_cast<unsigned>((m_span.last - m_span.first) / std::max(area().width(), 1.0));
    const auto ticks = static_cast<int>(std::bit_ceil(ticksPerPixel));
    std::vector<Column> columns;
    for (int start = m_span.first / ticks * ticks; start <= m_span.last; start += ticks) {
        const int from = std::max(start, m_span.first);
        columns.push_back(
            {xOf(from), m_curves.extent(curve, from, std::min(start + ticks, m_span.last + 1))});
    }
    return columns;
}

void TracePlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().well);
    if (!m_absence.isEmpty()) {
        painter.setFont(interfaceFont(12));
        painter.setPen(colors().faintText);
        painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_absence);
        return;
    }

    std::vector<std::vector<Column>> curves;
    TraceCurves::Extent scale;
    for (int curve = 0; curve < m_curves.count(); ++curve) {
        for (const Column& column : curves.emplace_back(columnsOf(curve)))
            scale.include(column.extent);
    }
    paintScale(painter, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        painter.setPen(QPen(curves.size() == 1 ? colors().accent : colors().axes[curve], 1));
        paintCurve(painter, curves[curve], scale);
    }

    const int playhead = qRound(xOf(m_span.playhead));
    painter.fillRect(playhead, 0, width(), height(), withAlpha(colors().well, 110));
    painter.fillRect(playhead, 0, 1, height(), colors().paused);
    if (const std::optional<int> tickCount = hovered())
        paintPointer(painter, *tickCount);
}

void TracePlot::paintPointer(QPainter& painter, int tickCount) const
{
    const int x = qRound(xOf(tickCount));
    painter.fillRect(x, 0, 1, height(), colors().mutedText);
    painter.setFont(interfaceFont(11));
    const QString text = QString("Tick %1").arg(tickCount);
    QRect plate({x + 1, 0}, painter.fontMetrics().size(0, text) + QSize(8, 2));
    if (plate.right() >= width())
        plate.moveRight(x - 1);
    painter.fillRect(plate, withAlpha(colors().window, 220));
    painter.setPen(colors().text);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void TracePlot::paintCurve(QPainter& painter, const std::vector<Column>& columns,
                           TraceCurves::Extent scale) const
{
    const QRectF box = area();
    const double range = static_cast<double>(scale.high) - scale.low;
    const auto yOf = [&](double height) {
        return range > 0 ? box.bottom() - box.height() * (height - scale.low) / range : box.center().y();
    };
    QPolygonF line;
    const auto finishLine = [&] {
        // What lasts a single tick is a dash.
        if (!line.isEmpty())
            painter.drawPolyline(line << line.back() + QPointF(1, 0));
        line.clear();
    };
    for (const auto& [x, extent] : columns) {
        if (extent.isEmpty()) {
            finishLine();
            continue;
        }
        double near = yOf(extent.low);
        double far = yOf(extent.high);
        if (!line.isEmpty() && std::abs(far - line.back().y()) < std::abs(near - line.back().y()))
            std::swap(near, far);
        if (!line.isEmpty() && m_curves.isStepped())
            line << QPointF(x, line.back().y());
        line << QPointF(x, near);
        if (far != near)
            line << QPointF(x, far);
    }
    finishLine();
}

void TracePlot::paintScale(QPainter& painter, TraceCurves::Extent scale) const
{
    if (scale.isEmpty())
        return;
    const QRectF box(0, 1, area().left() - 5, height() - 2);
    const auto write = [&](float height, Qt::Alignment place) {
        painter.drawText(
            box, static_cast<int>(place | Qt::AlignRight),
            QString::number(height, 'g', std::abs(height) >= 1 && std::abs(height) < 1e4 ? 4 : 2));
    };
    painter.setFont(interfaceFont(10));
    painter.setPen(colors().faintText);
    write(scale.high, scale.low < scale.high ? Qt::AlignTop : Qt::AlignVCenter);
    if (scale.low < scale.high)
        write(scale.low, Qt::AlignBottom);
}

void TracePlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    // The row selects itself.
    if (!hovered())
        event->ignore();
}

void TracePlot::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position().x();
    update();
    emit hoveredChanged();
    if (const std::optional<int> tickCount = hovered();
        tickCount && event->buttons().testFlag(Qt::LeftButton))
        emit picked(*tickCount);
}

void TracePlot::leaveEvent(QEvent*)
{
    m_pointer.reset();
    update();
    emit hoveredChanged();
}

} // namespace tidepool
