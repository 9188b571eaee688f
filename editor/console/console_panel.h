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

signals:
    /// What it holds in a few words, for when it is out of sight. The mark is null unless there are problems.
    void summarised(const QString& summary, const QIcon& mark);
    /// Nothing will run until its problems are read.
    void needed();

private:
    void collectLog(const GameReport& report);
    void showCollectedLog();
    void clearLog();
    void showFindings();
    void summarise();

    Workspace& m_workspace;
    ConsoleList* m_log;
    ConsoleList* m_problems;
    QAction* m_showLog;
    QAction* m_showProblems;

    /// Lines are shown in batches, so that a flood costs the window little.
    std::vector<ConsoleLine> m_collected;
    QTimer m_batch;
    qint64 m_printedCount = 0;
    /// "2 errors", or else "1 warning", or else nothing.
    QString m_worstProblems;
};

} // namespace tidepool
