#pragma once

#include "editor/schedule/graph/diagram_export.h"
#include "editor/widgets/latest_job.h"

#include <QWidget>

#include <memory>

namespace tidepool {

class AdvicePage;
class AdviceRow;
class EmptyState;
class LegendStrip;
class LinkedText;
class ScheduleToolBar;
class ScheduleView;
class WhyPage;
class Workspace;

/// The plan that the game runs by, as a graph, with the reason and the price of any wait, and advice.
class SchedulePanel final : public QWidget {
    Q_OBJECT

public:
    explicit SchedulePanel(Workspace& workspace);
    ~SchedulePanel() override;

    /// Checked while the user wants the panel to fill the window, which is the window's to arrange.
    QAction* enlargeAction() const { return m_enlarge; }

private:
    void followGame();
    void layOut();
    void refresh();
    void preview(const AdviceRow* row);
    void askWhereToExport(PictureFormat format);

    Workspace& m_workspace;
    ScheduleView* m_view;
    LegendStrip* m_legend;
    EmptyState* m_empty;
    WhyPage* m_why;
    AdvicePage* m_advice;
    LinkedText* m_order;
    QAction* m_enlarge;
    ScheduleToolBar* m_tools = nullptr;

    // The game's newest. The diagram's are older until the layout is done.
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<const Diagram> m_diagram;
    LatestJob m_layout;
    LatestJob m_previewLayout;
};

} // namespace tidepool
