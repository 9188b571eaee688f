#pragma once

#include <QMainWindow>

class QMenuBar;
class QTabWidget;

namespace tidepool {

class Launcher;
class PlayControls;
class Workspace;

/// An open game: the panels in their docks, the menus and the play controls.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Workspace& workspace, Launcher& launcher);

    Workspace& workspace() { return m_workspace; }
    /// The next window opens with this one's size and docks.
    void saveLayout() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCentre();
    void addTopBar();
    void addFileMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addHelpMenu(QMenuBar& bar);
    void resetLayout();

    Workspace& m_workspace;
    Launcher& m_launcher;
    QTabWidget* m_centre;
    QDockWidget* m_hierarchy;
    QDockWidget* m_inspector;
    QDockWidget* m_schedule;
    QDockWidget* m_console;
};

} // namespace tidepool
