#pragma once

#include "editor/console/console_model.h"

#include <QTimer>
#include <QWidget>

namespace tidepool {

class ConsoleList;
class Workspace;
struct GameReport;

/// What the game printed, and what is wrong with it.
class ConsolePanel final : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace);

private:
    void collectLog(const GameReport& report);
    void showCollectedLog();
    void clearLog();
    void showFindings();

    Workspace& m_workspace;
    ConsoleList* m_log;
    ConsoleList* m_problems;
    QAction* m_showLog;
    QAction* m_showProblems;

    /// Lines are shown in batches, so that a flood costs the window little.
    std::vector<ConsoleLine> m_collected;
    QTimer m_batch;
    qint64 m_printedCount = 0;
};

} // namespace tidepool
