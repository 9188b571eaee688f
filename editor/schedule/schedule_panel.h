#pragma once

#include <QWidget>

#include <memory>

class QLabel;

namespace tidepool {

class EmptyState;
class Plan;
class ScheduleView;
class Workspace;
struct Program;

/// The plan that the game runs by, as a graph, with the reason for any wait in words.
class SchedulePanel final : public QWidget {
    Q_OBJECT

public:
    explicit SchedulePanel(Workspace& workspace);
    ~SchedulePanel() override;

private:
    QWidget* makeFooter();
    void followGame();
    void explainSelection();

    Workspace& m_workspace;
    ScheduleView* m_view;
    QLabel* m_explanation;
    EmptyState* m_empty;
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Plan> m_plan;
};

} // namespace tidepool
