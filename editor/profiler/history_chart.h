#pragma once

#include "core/runtime/profile/profile.h"

#include <QWidget>

namespace tidepool {

/// A bar for each recent tick or frame, against the time that one may take.
class HistoryChart final : public QWidget {
    Q_OBJECT

public:
    HistoryChart();

    /// `noun` is `Tick` or `Frame`.
    void present(const QString& noun, std::vector<SampleSummary> samples, std::chrono::nanoseconds budget);
    void setMarked(std::optional<std::uint64_t> serial);
    const std::vector<SampleSummary>& samples() const { return m_samples; }
    /// Where the bar of `samples()[index]` could reach.
    QRectF slotOf(std::size_t index) const;

signals:
    void picked(std::uint64_t serial);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where bars are too thin to aim at, the tallest near `x`. Null if there are none.
    const SampleSummary* sampleAt(double x) const;
    void paintUnoptimized(QPainter& painter) const;
    void paintBudget(QPainter& painter, std::chrono::nanoseconds top) const;

    QString m_noun;
    std::vector<SampleSummary> m_samples;
    std::chrono::nanoseconds m_budget{};
    std::optional<std::uint64_t> m_marked;
};

} // namespace tidepool
