#pragma once

#include <QObject>

#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace tidepool {

/// Lets a dock's panel fill the window, as a tab of the centre, while an action is checked.
/// Going to another tab puts it and all the docks back.
class EnlargedDock final : public QObject {
public:
    EnlargedDock(QMainWindow& window, QTabWidget& centre, QDockWidget& dock, QAction& action);

    /// Lets a tab that is always in the centre fill the window in the same way.
    void alsoEnlarge(QWidget& tab, QAction& action);

    void putBack();
    /// The window's `saveState`, as if nothing were enlarged.
    QByteArray usualState() const;

private:
    void uncheckAllBut(const QAction* kept);
    void hideDocks();
    void enlarge();
    void restore();

    QMainWindow& m_window;
    QTabWidget& m_centre;
    QDockWidget& m_dock;
    QAction& m_action;
    QWidget* m_panel;
    /// That of the dock and those of the tabs. At most one is checked.
    std::vector<QAction*> m_actions{&m_action};
    QWidget* m_tabBefore = nullptr;
    QByteArray m_stateBefore;
};

} // namespace tidepool
