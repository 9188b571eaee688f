#pragma once

#include "editor/profiler/examined.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tidepool {

class CostTable;
class EmptyState;
class HistoryChart;
class TimelineView;
class Workspace;

/// Where the time of recent ticks and frames went. It follows the newest until one is picked.
class ProfilerPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProfilerPanel(Workspace& workspace);

    const Examined& examined() const { return m_examined; }

protected:
    void showEvent(QShowEvent*) override;

private:
    QWidget* makeToolBar();
    QWidget* makeBody();

    void refresh();
    bool showsFrames() const;
    Examined examine(std::uint64_t serial) const;
    Examined newest() const;
    void hold(std::uint64_t serial);
    void holdSlowest();
    void follow();
    void present(Examined examined);
    void presentTimeline();
    void askToExport();

    Workspace& m_workspace;
    std::shared_ptr<const Profile> m_profile;
    Examined m_examined;
    QTimer m_pace;

    QAction* m_ticks;
    QAction* m_frames;
    QAction* m_follow;
    QAction* m_slowest;
    QAction* m_export;
    QLabel* m_title;
    HistoryChart* m_chart;
    TimelineView* m_timeline;
    CostTable* m_costs;
    QWidget* m_body = nullptr;
    EmptyState* m_empty = nullptr;
};

} // namespace tidepool
