#pragma once

#include "editor/schedule/graph/diagram.h"

#include <QTransform>

namespace tidepool {

/// What is laid over a diagram, and changes without a new layout.
struct DiagramMarks {
    /// None, one or two. Selecting an arrow selects both its ends.
    std::vector<SystemId> selected;
    /// Cards that do not mention it fade.
    QString search;
    PlanCosts costs;
    /// Those that have nothing to do with what is selected.
    bool fadesOtherArrows = true;
    /// Where very many arrows are in sight they become hairlines, so that panning stays smooth.
    bool thinsCrowds = true;
};

/// The room that the titles of phases and stages take above a diagram, at any scale.
double titlesHeight(const Diagram& diagram);

/// Paints what `toPage`, a scale and a shift, puts on `page`. The titles stay on it.
void paintDiagram(QPainter& painter, const Diagram& diagram, const DiagramMarks& marks,
                  const QTransform& toPage, const QRectF& page);

/// Says what each kind of line in a diagram means.
class DiagramLegend {
public:
    /// It takes as many rows as it needs to stay within `width`.
    DiagramLegend(const Diagram& diagram, const PlanCosts& costs, double width);

    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Entry {
        /// Nothing for the critical path.
        std::optional<WaitKind> kind;
        QString text;
        QRectF box;
    };

    std::vector<Entry> m_entries;
};

} // namespace tidepool
