#pragma once

#include "editor/schedule/graph/diagram_filter.h"
#include "editor/schedule/graph/system_card.h"
#include "editor/schedule/graph/wait_arrow.h"

#include <memory>

namespace tidepool {

struct Program;

/// A plan, laid out. It is made on any thread and never changes; the panel and the exports paint it.
struct Diagram {
    /// A stage's column, or a phase's run of columns.
    struct Band {
        QString title;
        double left = 0;
        double right = 0;
        /// Each enum of phases has a row of titles.
        int row = 0;
    };

    /// `before` is the plan as it is, if `planToDraw` is one that might be: cards then say where they were.
    /// Throws std::runtime_error if Graphviz fails.
    Diagram(std::shared_ptr<const Program> programOfPlan, std::shared_ptr<const Plan> planToDraw,
            const DiagramFilter& filter = {}, const Plan* before = nullptr);

    const SystemCard* cardOf(SystemId system) const;
    const SystemCard* cardAt(QPointF point) const;
    /// The nearest that passes within `reach`.
    const WaitArrow* arrowAt(QPointF point, double reach) const;

    std::shared_ptr<const Program> program;
    std::shared_ptr<const Plan> plan;
    /// In tick order.
    std::vector<SystemCard> cards;
    std::vector<WaitArrow> arrows;
    /// Where all the waits from one phase to the next meet, which would else be a thicket.
    std::vector<QRectF> gates;
    std::vector<Band> stages;
    std::vector<Band> phases;
    int phaseRows = 0;
    QRectF extent;
    bool lacksImplied = false;
};

} // namespace tidepool
