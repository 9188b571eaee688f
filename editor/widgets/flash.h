#pragma once

#include <QTimer>
#include <QWidget>

#include <chrono>

namespace tidepool {

/// A wash of colour that marks a changed value, and fades. It lets the mouse through.
class Flash final : public QWidget {
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds duration{640};
    /// How often what fades is painted again.
    static constexpr std::chrono::milliseconds step{80};

    /// Lights `area` of `widget`, which has one flash at most.
    static void over(QWidget& widget, const QRect& area);
    /// For those who paint their own. It is clear once the flash is over.
    static QColor colorSince(Clock::time_point start);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    explicit Flash(QWidget& parent);

    Clock::time_point m_start;
    QTimer m_fading;
};

} // namespace tidepool
