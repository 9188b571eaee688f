#pragma once

#include <QObject>

#include <vector>

class QAction;
class QMainWindow;
class QTabWidget;

namespace tidepool {

class Workspace;
struct CommandPanel;

/// The ways about the window by keyboard: into the command palette, and from panel to panel.
class CommandActions final : public QObject {
    Q_OBJECT

public:
    CommandActions(QMainWindow& window, QTabWidget& centre, Workspace& workspace);

    QAction* const commands;
    QAction* const goAnywhere;
    QAction* const shortcuts;
    QAction* const nextPanel;
    QAction* const previousPanel;

private:
    std::vector<CommandPanel> panels() const;
    void addPanelKeys();
    /// Among those on show, the bars that ask something included.
    void stepThroughPanels(int steps);
    void openPalette(const QString& typed);

    QMainWindow& m_window;
    QTabWidget& m_centre;
    Workspace& m_workspace;
};

} // namespace tidepool
