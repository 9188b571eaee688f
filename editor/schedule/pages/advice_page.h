#pragma once

#include "core/lang/analysis/advice.h"
#include "editor/schedule/graph/plan_costs.h"
#include "editor/widgets/latest_job.h"

#include <QDeadlineTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace tidepool {

class AdviceRow;
class Workspace;

/// Changes that would rid the game of waits, the best first.
class AdvicePage final : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePage(Workspace& workspace);

    /// New times alone are taken up only now and then, so that the list can be read.
    void follow(const std::shared_ptr<const Program>& program, const std::shared_ptr<const Plan>& plan,
                const PlanCosts& costs);
    const std::vector<AdviceRow*>& rows() const { return m_rows; }

signals:
    void listed(int count);
    /// Null when none is any longer.
    void considered(const tidepool::AdviceRow* row);

private:
    void list(const std::vector<Advice>& ranking);
    void addRow(const Advice& advice);
    void clear();
    void consider(const AdviceRow* row);
    void fix(const Advice& advice);

    Workspace& m_workspace;
    QLabel* m_heading;
    QBoxLayout* m_list;
    std::vector<AdviceRow*> m_rows;
    const AdviceRow* m_considered = nullptr;
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Plan> m_plan;
    bool m_hasTimes = false;
    QDeadlineTimer m_nextRanking;
    LatestJob m_ranking;
};

} // namespace tidepool
