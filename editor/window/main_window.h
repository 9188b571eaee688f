#pragma once

#include <QMainWindow>

#include <filesystem>
#include <functional>

class QMenuBar;
class QTabWidget;

namespace tidepool {

class Docks;
class KeepBar;
class Launcher;
class RecordingControls;
class SaveControls;
class Stepper;
class TimeActions;
class Workspace;

/// An open game: the panels in their docks, the menus and the play controls.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Workspace& workspace, Launcher& launcher);

    Workspace& workspace() { return m_workspace; }
    /// Replays a recording, opens a `.tprefab` as a scene, or else shows the code. The game must have been
    /// compiled.
    void showFile(const std::filesystem::path& file);
    /// The next window opens with this one's size and docks.
    void saveLayout() const;
    /// Calls `leave` once no edit is unsaved, or the user gives the edits up. The window then closes without
    /// asking.
    void askToLeave(const std::function<void()>& leave);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCentre();
    void addTopBar();
    void addFileMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addHelpMenu(QMenuBar& bar);

    Workspace& m_workspace;
    Launcher& m_launcher;
    SaveControls* m_saving;
    RecordingControls* m_recordings;
    KeepBar* m_keeping;
    Stepper* m_stepper;
    TimeActions* m_time;
    bool m_mayClose = false;
    QTabWidget* m_centre;
    Docks* m_docks;
};

} // namespace tidepool
