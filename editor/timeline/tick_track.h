#pragma once

#include "editor/timeline/track_painter.h"

#include <QWidget>

namespace tidepool {

/// The recorded ticks as a band to scrub along, by mouse or by keys. The wheel zooms it.
class TickTrack final : public QWidget {
    Q_OBJECT

public:
    TickTrack();

    /// If it is zoomed, it follows the destination.
    void present(TrackState state);
    const TrackState& state() const { return m_state; }
    const TickScale& scale() const { return m_scale; }
    /// On the band.
    QPoint pointOf(int tick) const;

    /// Around the handle.
    void zoom(double factor);
    void showAll();

signals:
    void picked(int tickCount);
    void zoomed();

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double placeAt(double x) const;
    /// Among the marks, that of one which is near.
    int tickAt(QPointF point) const;
    /// The nearest in that direction, or else the end there.
    int markBeside(int direction) const;
    void showScale();

    TrackState m_state;
    TickScale m_scale;
    std::optional<QPointF> m_pointer;
};

} // namespace tidepool
