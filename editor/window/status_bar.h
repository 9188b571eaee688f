#pragma once

#include <QStatusBar>

class QLabel;

namespace tidepool {

class Workspace;

/// The game's state, its tick, its number of entities and what a tick takes.
class StatusBar final : public QStatusBar {
public:
    explicit StatusBar(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_state;
    QLabel* m_remark;
    QLabel* m_tick;
    QLabel* m_entities;
    QLabel* m_tickTime;
};

} // namespace tidepool
