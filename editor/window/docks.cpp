#include "editor/window/docks.h"

#include "editor/archetypes/archetypes_panel.h"
#include "editor/console/console_panel.h"
#include "editor/hierarchy/hierarchy_panel.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/palette/palette_panel.h"
#include "editor/profiler/profiler_panel.h"
#include "editor/project/workspace.h"
#include "editor/schedule/schedule_panel.h"
#include "editor/table/table_panel.h"
#include "editor/timeline/step_panel.h"
#include "editor/timeline/stepper.h"
#include "editor/watches/watches_panel.h"
#include "editor/window/dock.h"
#include "editor/window/dock_tabs.h"
#include "editor/window/enlarged_dock.h"

#include <QMainWindow>
#include <QMenu>

namespace tidepool {
namespace {

constexpr int usualLeftWidth = 270;
constexpr int usualRightWidth = 330;

int usualBottomHeight(const QMainWindow& window)
{
    return std::max(230, window.height() * 30 / 100);
}

} // namespace

Docks::Docks(QMainWindow& window, QTabWidget& centre, Workspace& workspace, Stepper& stepper)
    : QObject(&window),
      m_window(window),
      m_hierarchy(new Dock("Hierarchy", "list-nested", new HierarchyPanel(workspace), &window)),
      m_palette(new Dock("Palette", "palette", new PalettePanel(workspace), &window)),
      m_inspector(new Dock("Inspector", "sliders", new InspectorPanel(workspace), &window)),
      m_step(new Dock("Step", "list-ol", new StepPanel(workspace, stepper), &window)),
      m_schedule(new Dock("Schedule", "diagram-3", new SchedulePanel(workspace), &window)),
      m_console(new Dock("Console", "terminal", new ConsolePanel(workspace), &window)),
      m_table(new Dock("Table", "table", new TablePanel(workspace), &window)),
      m_profiler(new Dock("Profiler", "speedometer2", new ProfilerPanel(workspace), &window)),
      m_archetypes(new Dock("Archetypes", "stack", new ArchetypesPanel(workspace), &window)),
      m_watches(new Dock("Watches", "graph-up", new WatchesPanel(workspace), &window)),
      m_enlarged(new EnlargedDock(window, centre, *m_schedule, enlargeSchedule()))
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    new DockTabs(window, all());
    m_profiler->toggleViewAction()->setShortcut(Qt::Key_F7);

    const auto* console = static_cast<ConsolePanel*>(m_console->widget());
    connect(console, &ConsolePanel::summarised, m_console, &Dock::setNews);
    connect(console, &ConsolePanel::needed, m_console, &QWidget::raise);
    connect(&stepper, &Stepper::steppedBySystem, m_step, &Dock::bringForward);
    connect(&workspace.watches(), &WatchList::explained, m_watches, &Dock::bringForward);
}

void Docks::letEnlarge(QWidget& tab, QAction& action)
{
    m_enlarged->alsoEnlarge(tab, action);
}

void Docks::fillMenu(QMenu& menu)
{
    menu.addAction(&enlargeSchedule());
    menu.addSeparator();
    for (const Dock* dock : all())
        menu.addAction(dock->toggleViewAction());
    menu.addSeparator();
    menu.addAction("&Reset Layout", this, &Docks::resetLayout)->setObjectName("Reset Layout");
}

QByteArray Docks::savedLayout() const
{
    return m_enlarged->usualState();
}

void Docks::restoreLayout(const QByteArray& saved)
{
    resetLayout();
    m_window.restoreState(saved);
}

void Docks::shrinkToUsualSizes()
{
    for (Dock* dock : all()) {
        if (dock->isFloating() || dock->isHidden())
            continue;
        const Qt::DockWidgetArea area = m_window.dockWidgetArea(dock);
        if (area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea)
            m_window.resizeDocks({dock}, {area == Qt::LeftDockWidgetArea ? usualLeftWidth : usualRightWidth},
                                 Qt::Horizontal);
        else
            m_window.resizeDocks({dock}, {usualBottomHeight(m_window)}, Qt::Vertical);
    }
}

std::vector<Dock*> Docks::bottomTabs() const
{
    return {m_schedule, m_console, m_table, m_watches, m_step, m_profiler, m_archetypes};
}

std::vector<Dock*> Docks::all() const
{
    std::vector<Dock*> docks = bottomTabs();
    docks.insert(docks.begin(), {m_hierarchy, m_palette, m_inspector});
    return docks;
}

QAction& Docks::enlargeSchedule() const
{
    return *static_cast<SchedulePanel*>(m_schedule->widget())->enlargeAction();
}

void Docks::resetLayout()
{
    m_enlarged->putBack();
    for (Dock* dock : all()) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_hierarchy);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_palette);
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_inspector);
    // Graphs, plots and tables each want all the width there is.
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_schedule);
    for (Dock* dock : bottomTabs()) {
        if (dock != m_schedule)
            m_window.tabifyDockWidget(m_schedule, dock);
    }
    // The others stay closed until they are asked for.
    for (Dock* dock : {m_hierarchy, m_palette, m_inspector, m_console, m_schedule})
        dock->bringForward();

    const int height = m_window.height();
    m_window.resizeDocks({m_hierarchy, m_inspector}, {usualLeftWidth, usualRightWidth}, Qt::Horizontal);
    m_window.resizeDocks({m_hierarchy, m_palette}, {height / 2, height / 2}, Qt::Vertical);
    m_window.resizeDocks({m_schedule}, {usualBottomHeight(m_window)}, Qt::Vertical);
}

} // namespace tidepool
