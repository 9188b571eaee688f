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
    QAction* const answerBar;

private:
    std::vector<CommandPanel> panels() const;
    /// Those above the viewport that can be answered now.
    std::vector<CommandPanel> bars() const;
    void goToNextBar();
    void addPanelKeys();
    /// Among those on show, the top bar and those that ask something included.
    void stepThroughPanels(int steps);
    void openPalette(const QString& typed);

    QMainWindow& m_window;
    QTabWidget& m_centre;
    Workspace& m_workspace;
};

} // namespace tidepool
