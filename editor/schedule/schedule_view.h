#pragma once

#include "editor/schedule/graph/diagram_painter.h"
#include "editor/schedule/graph_camera.h"

#include <QWidget>

namespace tidepool {

/// Shows a diagram, to pan, zoom and select in. Until the user moves it, it shows as much as can be
/// read, from the first stage.
class ScheduleView final : public QWidget {
    Q_OBJECT

public:
    ScheduleView();

    /// Null until there is one. During a preview, it is the preview's.
    const Diagram* diagram() const { return m_preview ? m_preview->diagram.get() : m_diagram.get(); }
    /// Systems of the same names stay selected.
    void setDiagram(std::shared_ptr<const Diagram> diagram);
    /// Stands in for the diagram, with `subject` in sight, until `endPreview` puts all back as it was.
    void preview(std::shared_ptr<const Diagram> diagram, SystemId subject, const QString& caption);
    void endPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    const DiagramMarks& marks() const { return m_marks; }
    void setCosts(PlanCosts costs);
    void select(std::vector<SystemId> systems);
    /// Fades the other cards, and brings the first match into sight.
    void search(const QString& letters);
    void selectNextMatch();

    QTransform toWidget() const { return m_camera.toWidget(); }
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    /// Shows the whole graph, however small that makes it.
    void fit();
    /// Goes back to showing as much as can be read.
    void resetCamera();

signals:
    void selectionChanged();
    void opened(tidepool::SystemId system);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Preview {
        std::shared_ptr<const Diagram> diagram;
        SystemId subject;
        QString caption;
        GraphCamera cameraBefore;
    };

    const SystemCard* cardAt(QPointF pointer) const;
    const WaitArrow* arrowAt(QPointF pointer) const;
    QAction* actionFor(const QKeyEvent& key) const;
    QString toolTipAt(QPointF pointer) const;
    /// With `pairs`, it joins the system that was selected first.
    void pick(SystemId system, bool pairs);
    void step(QPointF direction, bool pairs);
    QRectF room() const;
    void frame();
    void bringIntoSight(SystemId system);
    void zoomAbout(QPointF pointer, double factor);
    void panBy(QPointF pixels);

    std::shared_ptr<const Diagram> m_diagram;
    std::optional<Preview> m_preview;
    DiagramMarks m_marks;
    GraphCamera m_camera;
    QPointF m_lastPointer;
    bool m_isClick = false;
};

} // namespace tidepool
