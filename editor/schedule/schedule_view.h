#pragma once

#include "editor/schedule/graph_items.h"

#include <QFutureWatcher>
#include <QGraphicsView>

#include <memory>
#include <optional>

namespace tidepool {

/// A plan as cards in stage columns. Waits that others imply are left out.
/// Dragging pans and the wheel zooms; until then it shows as much as can be read, from stage 1.
class ScheduleView final : public QGraphicsView {
    Q_OBJECT

public:
    ScheduleView();

    /// The graph appears when it has been laid out.
    void showPlan(const Plan& plan);
    void zoomBy(double factor);
    /// Shows the whole graph, however small that makes it.
    void fit();

signals:
    void layoutFailed();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place(const GraphLayout& layout);
    void frame();
    void panBy(QPoint pixels);

    QFutureWatcher<GraphLayout> m_layout;
    // Waiting for their layout.
    std::vector<std::unique_ptr<SystemCard>> m_cards;
    std::vector<std::unique_ptr<WaitArrow>> m_arrows;

    std::vector<QRectF> m_stageBoxes;
    QRectF m_extent;
    QPoint m_lastPointer;
    /// How far framing may zoom out; nothing once the user has moved the view.
    std::optional<double> m_leastFramingScale;
};

} // namespace tidepool
