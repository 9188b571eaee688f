#pragma once

#include <QObject>
#include <QTimer>

#include <vector>

class QMainWindow;
class QTabBar;

namespace tidepool {

class Dock;

/// Makes the tabs that Qt gives to stacked docks stand in for their titles: each has its dock's icon and a
/// button to close it, and pulling it off the bar moves the dock.
///
/// Qt's `GroupedDragging` would move them too, but it also stacks floating docks in windows of its own.
class DockTabs final : public QObject {
public:
    DockTabs(QMainWindow& window, std::vector<Dock*> docks);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void dress(QTabBar& bar, int tab, const Dock& dock);
    /// Null if there is no such tab.
    Dock* dockOf(const QTabBar& bar, int tab) const;

    QMainWindow& m_window;
    std::vector<Dock*> m_docks;
    /// Qt tells of a dock's move before it has made the tabs.
    QTimer m_soon;
    /// The dock whose tab the mouse went down on.
    Dock* m_held = nullptr;
};

} // namespace tidepool
