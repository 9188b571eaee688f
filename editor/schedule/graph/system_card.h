#pragma once

#include "editor/schedule/graph/emphasis.h"
#include "editor/schedule/graph/plan_costs.h"
#include "editor/theme/colors.h"
#include "editor/widgets/wording.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace tidepool {

/// A system in the graph: its name, what it reads and writes, its entities and its time.
class SystemCard {
public:
    /// `remark` is one more line, or empty.
    SystemCard(const Plan& plan, SystemId system, const QString& remark);

    SystemId system() const { return m_system; }
    int stage() const { return m_stage; }
    const QString& name() const { return m_name; }
    const QRectF& box() const { return m_box; }
    void moveTo(QPointF topLeft) { m_box.moveTopLeft(topLeft); }

    /// Whether its name, or that of something it reads or writes, has these letters in it.
    bool mentions(const QString& letters) const;
    /// All that it shows, in full, as plain text.
    QString summary(const PlanCosts& costs) const;
    void paint(QPainter& painter, double scale, Emphasis emphasis, const PlanCosts& costs) const;

private:
    struct Line {
        QString verb;
        ThemeColor color;
        QString text;
    };

    void addNames(const QString& verb, const ThemeColor& color, const QStringList& names);
    QString countText(const PlanCosts& costs) const;
    QString timeText(const PlanCosts& costs) const;
    void paintDetails(QPainter& painter, const PlanCosts& costs) const;
    void paintVectorization(QPainter& painter, const QRect& row, const PlanCosts& costs) const;
    void paintNameAlone(QPainter& painter, double scale, const PlanCosts& costs) const;

    SystemId m_system;
    int m_stage;
    QString m_name;
    bool m_isPerEntity;
    QStringList m_reads;
    QStringList m_writes;
    QString m_obstacle;
    std::vector<Line> m_lines;
    QRectF m_box;
};

} // namespace tidepool
