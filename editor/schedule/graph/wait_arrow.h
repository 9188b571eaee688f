#pragma once

#include "core/schedule/plan.h"
#include "editor/schedule/graph/emphasis.h"
#include "editor/schedule/graph/graph_layout.h"
#include "editor/schedule/graph/wait_style.h"

namespace tidepool {

/// An arrow to a system from one that it waits for, labelled with why.
class WaitArrow {
public:
    /// If `subject` names a component or a singleton, the arrow tells only of that.
    WaitArrow(const Plan& plan, WaitBetween wait, const std::string& subject);

    WaitBetween wait() const { return m_wait; }
    WaitKind kind() const { return m_kind; }
    bool isImplied() const { return m_isImplied; }
    /// As plain text, a line for each cause: `Body: both write`.
    QString label() const;
    QSizeF labelSize() const;

    void follow(GraphLayout::Edge route);
    const GraphLayout::Edge& route() const { return m_route; }
    /// Holds the line and the label.
    const QRectF& bounds() const { return m_bounds; }
    double distanceTo(QPointF point) const;

    void paintLine(QPainter& painter, double scale, Emphasis emphasis, bool isCritical, bool isInCrowd) const;
    void paintLabel(QPainter& painter, double scale, Emphasis emphasis) const;

private:
    struct Cause {
        WaitKind kind;
        QString subject;
        QString how;
        bool operator==(const Cause&) const = default;
    };

    static Cause causeOf(const Reason& reason);
    /// What the label has room for.
    std::vector<Cause> causesShown() const;
    void setOpacity(QPainter& painter, Emphasis emphasis) const;

    WaitBetween m_wait;
    bool m_isImplied;
    std::vector<Cause> m_causes;
    WaitKind m_kind;
    GraphLayout::Edge m_route;
    QRectF m_bounds;
};

/// Whether the wait is, among other things, over the component or singleton of that name.
bool isWaitOver(const Plan& plan, WaitBetween wait, const std::string& subject);

} // namespace tidepool
