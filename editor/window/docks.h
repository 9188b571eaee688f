#pragma once

#include <QObject>

#include <vector>

class QAction;
class QMainWindow;
class QMenu;
class QTabWidget;

namespace tidepool {

class Dock;
class EnlargedDock;
class Stepper;
class Workspace;

/// The panels around a window's centre: where they stand, and when one comes forward by itself.
class Docks final : public QObject {
public:
    Docks(QMainWindow& window, QTabWidget& centre, Workspace& workspace, Stepper& stepper);

    /// Lets a tab of the centre fill the window while `action` is checked, as the Schedule can.
    void letEnlarge(QWidget& tab, QAction& action);
    void fillMenu(QMenu& menu);

    QByteArray savedLayout() const;
    /// Takes the default layout, for the window's present size, if `saved` is none.
    void restoreLayout(const QByteArray& saved);
    /// For a layout from a larger screen, whose docks would leave no room for the centre.
    void shrinkToUsualSizes();

private:
    std::vector<Dock*> bottomTabs() const;
    std::vector<Dock*> all() const;
    QAction& enlargeSchedule() const;
    void resetLayout();

    QMainWindow& m_window;
    Dock* m_hierarchy;
    Dock* m_palette;
    Dock* m_inspector;
    Dock* m_step;
    Dock* m_schedule;
    Dock* m_console;
    Dock* m_table;
    Dock* m_profiler;
    Dock* m_archetypes;
    Dock* m_watches;
    EnlargedDock* m_enlarged;
};

} // namespace tidepool
