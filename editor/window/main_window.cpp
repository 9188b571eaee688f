#include "editor/window/main_window.h"

#include "editor/archetypes/archetypes_panel.h"
#include "editor/code/code_panel.h"
#include "editor/console/console_panel.h"
#include "editor/hierarchy/hierarchy_panel.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/palette/palette_panel.h"
#include "editor/palette/scene_switcher.h"
#include "editor/profiler/profiler_panel.h"
#include "editor/project/recent_games.h"
#include "editor/project/workspace.h"
#include "editor/schedule/schedule_panel.h"
#include "editor/table/table_panel.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_bar.h"
#include "editor/timeline/step_panel.h"
#include "editor/timeline/time_actions.h"
#include "editor/viewport/viewport_panel.h"
#include "editor/watches/watches_panel.h"
#include "editor/widgets/controls.h"
#include "editor/window/alert_bar.h"
#include "editor/window/c_permission_bar.h"
#include "editor/window/dock.h"
#include "editor/window/edit_menu.h"
#include "editor/window/enlarged_dock.h"
#include "editor/window/keep_bar.h"
#include "editor/window/launcher.h"
#include "editor/window/notice.h"
#include "editor/window/pause_bar.h"
#include "editor/window/play_badge.h"
#include "editor/window/play_controls.h"
#include "editor/window/recording_controls.h"
#include "editor/window/reload_bar.h"
#include "editor/window/save_controls.h"
#include "editor/window/status_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace tidepool {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";

} // namespace

MainWindow::MainWindow(Workspace& workspace, Launcher& launcher)
    : m_workspace(workspace),
      m_launcher(launcher),
      m_saving(new SaveControls(workspace.documents())),
      m_recordings(new RecordingControls(workspace)),
      m_stepper(new Stepper(workspace.game(), this)),
      m_time(new TimeActions(workspace.game(), *m_stepper, this)),
      m_centre(new QTabWidget),
      m_hierarchy(new Dock("Hierarchy", "list-nested", new HierarchyPanel(workspace), this)),
      m_palette(new Dock("Palette", "palette", new PalettePanel(workspace), this)),
      m_inspector(new Dock("Inspector", "sliders", new InspectorPanel(workspace), this)),
      m_step(new Dock("Step", "list-ol", new StepPanel(workspace, *m_stepper), this)),
      m_schedule(new Dock("Schedule", "diagram-3", new SchedulePanel(workspace), this)),
      m_console(new Dock("Console", "terminal", new ConsolePanel(workspace), this)),
      m_table(new Dock("Table", "table", new TablePanel(workspace), this)),
      m_profiler(new Dock("Profiler", "speedometer2", new ProfilerPanel(workspace), this)),
      m_archetypes(new Dock("Archetypes", "table", new ArchetypesPanel(workspace), this)),
      m_watches(new Dock("Watches", "graph-up", new WatchesPanel(workspace), this))
{
    setContentsMargins(4, 0, 4, 0);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addCentre();
    addTopBar();
    setStatusBar(new StatusBar(workspace));

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1520, 920).boundedTo(screen()->availableSize() - QSize(0, 32)));
    resetLayout();
    restoreState(settings.value(docksKey).toByteArray());

    const auto showTitle = [this] {
        setWindowTitle((m_workspace.documents().isModified() ? "*" : "") + m_workspace.project().title());
    };
    connect(&workspace.documents(), &Documents::stateChanged, this, showTitle);
    connect(&workspace.project(), &Project::compiled, this, showTitle);
    connect(&workspace.watches(), &WatchList::explained, this, &MainWindow::showWatches);
    showTitle();
    m_centre->currentWidget()->setFocus();
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(docksKey, m_enlargedSchedule->usualState());
}

void MainWindow::askToLeave(const std::function<void()>& leave)
{
    m_saving->askToLeave([this, leave] {
        m_mayClose = true;
        leave();
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Queued, since the answer may come within this event.
    if (!m_mayClose)
        askToLeave([this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
    event->setAccepted(m_mayClose);
    saveLayout();
}

void MainWindow::addCentre()
{
    auto* viewport = new ViewportPanel(m_workspace);
    auto* code = new CodePanel(m_workspace);
    m_centre->setIconSize({13, 13});
    m_centre->addTab(viewport, icon("aspect-ratio"), "Viewport");
    m_centre->addTab(code, icon("code-slash"), "Code");
    m_centre->setCornerWidget(new PlayBadge(m_workspace));

    auto* centre = new QWidget;
    QBoxLayout* column = makeColumn(centre, {}, 4);
    auto* cPermission = new CPermissionBar(m_workspace);
    column->addWidget(m_saving);
    column->addWidget(m_recordings);
    column->addWidget(cPermission);
    column->addWidget(new KeepBar(m_workspace, *m_recordings));
    column->addWidget(new ReloadBar(m_workspace));
    auto* alert = new AlertBar(m_workspace, *cPermission);
    connect(m_centre, &QTabWidget::currentChanged, alert,
            [this, alert, code] { alert->setCodeOnShow(m_centre->currentWidget() == code); });
    column->addWidget(alert);
    column->addWidget(new PauseBar(m_workspace.game()));
    column->addWidget(m_centre, 1);
    auto* timeline = new HistoryBar(m_workspace, *m_stepper, *m_time);
    column->addWidget(timeline);
    setCentralWidget(centre);
    connect(&m_workspace, &Workspace::told, new Notice(m_centre), &Notice::say);

    RunningGame& game = m_workspace.game();
    connect(&m_workspace, &Workspace::revealed, this, [this, code](const SourceLink& link) {
        m_centre->setCurrentWidget(code);
        code->reveal(link);
    });
    const auto enterViewport = [this, viewport] {
        m_centre->setCurrentWidget(viewport);
        viewport->setFocus();
    };
    connect(&game, &RunningGame::started, this, enterViewport);
    connect(timeline, &HistoryBar::scrubbed, this,
            [this, viewport] { m_centre->setCurrentWidget(viewport); });
    connect(&game, &RunningGame::stateChanged, this, [this, enterViewport] {
        if (m_workspace.game().state() == PlayState::Playing)
            enterViewport();
    });
    connect(m_stepper, &Stepper::steppedBySystem, m_step, [this] {
        m_step->show();
        m_step->raise();
    });
}

void MainWindow::addTopBar()
{
    auto* controls = new PlayControls(m_workspace.game(), *m_time);
    auto* menus = new QMenuBar;
    addFileMenu(*menus);
    menus->addMenu(new EditMenu(m_workspace, menus));
    controls->fillMenu(*menus->addMenu("&Game"));
    addViewMenu(*menus);
    addHelpMenu(*menus);

    auto* path = new ElidedLabel(shortPath(pathText(m_workspace.project().path())), "faint");
    path->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Equal sides keep the controls in the middle.
    menus->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* whereabouts = new QWidget;
    whereabouts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* side = makeRow(whereabouts, {}, 12);
    side->addWidget(new SceneSwitcher(m_workspace));
    side->addWidget(path, 1);

    auto* bar = new QWidget;
    QBoxLayout* row = makeRow(bar, {6, 5, 12, 5}, 12);
    row->addWidget(menus, 1, Qt::AlignVCenter);
    row->addWidget(controls);
    row->addWidget(whereabouts, 1);
    setMenuWidget(bar);
}

void MainWindow::addFileMenu(QMenuBar& bar)
{
    const Launcher::Actions& actions = m_launcher.actions();
    QMenu* menu = bar.addMenu("&File");
    menu->addActions({actions.newGame, actions.openFolder, actions.openFile});
    QMenu* recent = menu->addMenu("Open &Recent");
    for (const QString& path : recentGames())
        recent->addAction(QString(path).replace('&', "&&"), this,
                          [this, path] { m_launcher.open(toPath(path)); });
    menu->addSeparator();
    menu->addAction(m_saving->saveAction());
    m_recordings->fillMenu(*menu);
    menu->addSeparator();
    menu->addAction("&Close Game", QKeySequence("Ctrl+Shift+W"), this, [this] { m_launcher.showWelcome(); });
    menu->addAction(actions.quit);
}

void MainWindow::addViewMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu("&View");
    for (int tab = 0; tab < m_centre->count(); ++tab) {
        const QKeySequence shortcut(QString("Ctrl+F%1").arg(tab + 1));
        menu->addAction(m_centre->tabIcon(tab), m_centre->tabText(tab), shortcut, this, [this, tab] {
            m_centre->setCurrentIndex(tab);
            m_centre->currentWidget()->setFocus();
        });
        m_centre->setTabToolTip(tab, shortcut.toString(QKeySequence::NativeText));
    }
    QAction* enlarge = static_cast<SchedulePanel*>(m_schedule->widget())->enlargeAction();
    m_enlargedSchedule = new EnlargedDock(*this, *m_centre, *m_schedule, *enlarge);
    auto* code = m_centre->findChild<CodePanel*>();
    m_enlargedSchedule->alsoEnlarge(*code, *code->enlargeAction());
    menu->addActions({code->enlargeAction(), enlarge});
    menu->addSeparator();
    for (const QDockWidget* dock : {m_hierarchy, m_palette, m_inspector, m_schedule, m_console})
        menu->addAction(dock->toggleViewAction());
    for (QDockWidget* dock : {m_table, m_watches, m_step, m_profiler, m_archetypes}) {
        menu->addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    m_profiler->toggleViewAction()->setShortcut(Qt::Key_F7);
    menu->addSeparator();
    menu->addAction("&Reset Layout", this, &MainWindow::resetLayout)->setObjectName("Reset Layout");
}

void MainWindow::addHelpMenu(QMenuBar& bar)
{
    bar.addMenu("&Help")->addAction("&About Tidepool", this, [this] {
        QMessageBox::about(
            this, "About",
            "<h3>Tidepool " + QApplication::applicationVersion() +
                "</h3><p>An editor and runtime for games written in Tide, under the MIT licence.</p>"
                "<p>Made with Qt, LLVM, Dear ImGui, Graphviz, Inter and Bootstrap Icons.</p>");
    });
}

void MainWindow::showWatches()
{
    const bool wasClosed = m_watches->isHidden();
    m_watches->show();
    // Its plots and its list stand side by side, which takes the console's room too.
    constexpr int roomyWidth = 760;
    if (wasClosed && m_schedule->width() < roomyWidth && m_console->isVisible() && !m_console->isFloating() &&
        !m_watches->isFloating() && dockWidgetArea(m_console) == dockWidgetArea(m_watches))
        tabifyDockWidget(m_watches, m_console);
    m_watches->raise();
}

void MainWindow::resetLayout()
{
    m_enlargedSchedule->putBack();
    for (QDockWidget* dock : {m_hierarchy, m_palette, m_inspector, m_schedule, m_console, m_table, m_watches,
                              m_step, m_profiler, m_archetypes}) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, m_hierarchy);
    addDockWidget(Qt::LeftDockWidgetArea, m_palette);
    addDockWidget(Qt::RightDockWidgetArea, m_inspector);
    addDockWidget(Qt::BottomDockWidgetArea, m_schedule);
    addDockWidget(Qt::BottomDockWidgetArea, m_console);
    // These stay closed until they are asked for.
    addDockWidget(Qt::BottomDockWidgetArea, m_profiler, Qt::Vertical);
    tabifyDockWidget(m_schedule, m_table);
    tabifyDockWidget(m_schedule, m_watches);
    tabifyDockWidget(m_console, m_archetypes);
    tabifyDockWidget(m_schedule, m_step);
    for (QDockWidget* dock : {m_hierarchy, m_palette, m_inspector, m_schedule, m_console})
        dock->show();

    constexpr int hierarchyWidth = 270;
    constexpr int inspectorWidth = 330;
    const int bottomWidth = width() - hierarchyWidth - inspectorWidth;
    resizeDocks({m_hierarchy, m_inspector, m_schedule, m_console},
                {hierarchyWidth, inspectorWidth, bottomWidth * 62 / 100, bottomWidth * 38 / 100},
                Qt::Horizontal);
    resizeDocks({m_hierarchy, m_palette}, {height() / 2, height() / 2}, Qt::Vertical);
    resizeDocks({m_schedule}, {std::max(230, height() * 30 / 100)}, Qt::Vertical);
}

} // namespace tidepool
