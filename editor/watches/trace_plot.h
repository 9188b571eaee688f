#pragma once

#include "core/runtime/watching/trace_curves.h"

#include <QWidget>

namespace tidepool {

/// The stretch of the timeline that plots show, in tick counts.
struct PlotSpan {
    int first = 0;
    int last = 1;
    int playhead = 0;

    bool operator==(const PlotSpan&) const = default;
};

/// A traced value over time. Pressing or dragging on it picks a moment.
class TracePlot final : public QWidget {
    Q_OBJECT

public:
    TracePlot();

    /// Without a trace it shows `absence`.
    void present(const Trace* trace, PlotSpan span, const QString& absence);
    /// The tick count under the pointer.
    std::optional<int> hovered() const;
    double xOf(double tickCount) const;

signals:
    void picked(int tickCount);
    void hoveredChanged();

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override;

private:
    /// As many ticks as are drawn at one place.
    struct Column {
        double x = 0;
        TraceCurves::Extent extent;
    };

    std::vector<Column> columnsOf(int curve) const;
    void paintCurve(QPainter& painter, const std::vector<Column>& columns, TraceCurves::Extent scale) const;
    void paintScale(QPainter& painter, TraceCurves::Extent scale) const;
    void paintPointer(QPainter& painter, int tickCount) const;
    QRectF area() const;

    TraceCurves m_curves;
    PlotSpan m_span;
    QString m_absence;
    std::optional<double> m_pointer;
};

} // namespace tidepool
