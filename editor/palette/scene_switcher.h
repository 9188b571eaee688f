#pragma once

#include <QWidget>

#include <string>
#include <vector>

class QMenu;
class QToolButton;

namespace tidepool {

class Workspace;

/// Shows which scene or prefab is open, opens another, and leads back from a prefab to where it was opened.
class SceneSwitcher final : public QWidget {
public:
    explicit SceneSwitcher(Workspace& workspace);

private:
    void followOpenScene();
    void refresh();
    void fillMenu();

    Workspace& m_workspace;
    QAction* m_goBack;
    QToolButton* m_back;
    QToolButton* m_current;
    QMenu* m_menu;
    /// The scene that was open last, then each prefab opened since. The open one is at the end.
    std::vector<std::string> m_trail;
};

} // namespace tidepool
