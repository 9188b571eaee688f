#pragma once

#include <QObject>

#include <vector>

class QAction;
class QMainWindow;
class QTabWidget;

namespace tidepool {

class Workspace;
struct CommandPanel;

/// The three ways into the command palette, and what of the window it is shown.
class CommandActions final : public QObject {
    Q_OBJECT

public:
    CommandActions(QMainWindow& window, QTabWidget& centre, Workspace& workspace);

    QAction* const commands;
    QAction* const goAnywhere;
    QAction* const shortcuts;

private:
    std::vector<CommandPanel> panels() const;
    void openPalette(const QString& typed);

    QMainWindow& m_window;
    QTabWidget& m_centre;
    Workspace& m_workspace;
};

} // namespace tidepool
