#pragma once

#include "core/runtime/profile/timeline.h"

#include <QWidget>

namespace tidepool {

/// Lanes of bars under a ruler. The wheel zooms, and dragging pans.
class TimelineView final : public QWidget {
    Q_OBJECT

public:
    TimelineView();

    /// Stays zoomed on the same part of the whole.
    void present(std::vector<TimelineLane> lanes);
    const std::vector<TimelineLane>& lanes() const { return m_lanes; }
    QRectF areaOf(std::size_t lane, const TimelineBar& bar) const;

    /// About the place `x`, or else the middle.
    void zoom(double factor, std::optional<double> x = {});
    void fit();

signals:
    /// Nothing for a click beside the systems' bars.
    void systemPicked(std::optional<tidepool::SystemId> system);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    double xOf(double nanoseconds) const;
    const TimelineBar* barAt(QPointF point) const;
    void pan(double pixels);
    void paintRuler(QPainter& painter) const;

    std::vector<TimelineLane> m_lanes;
    /// In nanoseconds.
    double m_extent = 1;
    // What is on show, as parts of the extent.
    double m_from = 0;
    double m_span = 1;

    QPointF m_pressedAt;
    double m_draggedTo = 0;
};

} // namespace tidepool
