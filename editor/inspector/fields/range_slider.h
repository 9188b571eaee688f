#pragma once

#include <QWidget>

#include <optional>

namespace tidepool {

/// A knob on a line. It leaves the wheel and the keys to the number beside it, save Esc during a drag.
class RangeSlider final : public QWidget {
    Q_OBJECT

public:
    RangeSlider();

    /// From 0 to 1. Nothing hides the knob.
    void setShare(std::optional<double> share);

signals:
    void pressed();
    void moved(double share);
    void released(bool isKept);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void endDrag(bool isKept);

    std::optional<double> m_share;
    bool m_isDragged = false;
};

} // namespace tidepool
