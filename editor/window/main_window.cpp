#include "editor/window/main_window.h"

#include "core/base/file_names.h"
#include "editor/code/code_panel.h"
#include "editor/palette/palette_panel.h"
#include "editor/palette/scene_switcher.h"
#include "editor/project/enclosing_game.h"
#include "editor/project/settings/recent_games.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_bar.h"
#include "editor/timeline/stepper.h"
#include "editor/timeline/time_actions.h"
#include "editor/viewport/viewport_panel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/tab_order.h"
#include "editor/window/bars/alert_bar.h"
#include "editor/window/bars/c_permission_bar.h"
#include "editor/window/bars/keep_bar.h"
#include "editor/window/bars/pause_bar.h"
#include "editor/window/bars/reload_bar.h"
#include "editor/window/command_actions.h"
#include "editor/window/docks.h"
#include "editor/window/edit_menu.h"
#include "editor/window/launcher.h"
#include "editor/window/notice.h"
#include "editor/window/play_badge.h"
#include "editor/window/play_controls.h"
#include "editor/window/recording_controls.h"
#include "editor/window/save_controls.h"
#include "editor/window/status_bar.h"
#include "editor/window/stored_layout.h"
#include "editor/window/theme_menu.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>

namespace tidepool {

MainWindow::MainWindow(Workspace& workspace, Launcher& launcher)
    : m_workspace(workspace),
      m_launcher(launcher),
      m_saving(new SaveControls(workspace, launcher)),
      m_recordings(new RecordingControls(workspace)),
      m_keeping(new KeepBar(workspace, *m_recordings)),
      m_stepper(new Stepper(workspace.game(), this)),
      m_time(new TimeActions(workspace.game(), *m_stepper, this)),
      m_centre(new QTabWidget),
      m_docks(new Docks(*this, *m_centre, workspace, *m_stepper))
{
    setContentsMargins(4, 0, 4, 0);
    setContextMenuPolicy(Qt::NoContextMenu);
    addCentre();
    addTopBar();
    setStatusBar(new StatusBar(workspace));
    restoreStoredLayout(*this, *m_docks);

    const auto showTitle = [this] {
        // Qt takes a lone [*] for the place of its own mark.
        const QString title = m_workspace.project().title().replace("[*]", "[*][*]");
        setWindowTitle((m_workspace.documents().isModified() ? "*" : "") + title);
    };
    connect(&workspace.documents(), &Documents::stateChanged, this, showTitle);
    connect(&workspace.project(), &Project::compiled, this, showTitle);
    showTitle();
    m_centre->currentWidget()->setFocus();
}

void MainWindow::showFile(const std::filesystem::path& file)
{
    if (isRecording(file))
        return m_recordings->open(pathText(file));
    const authoring::Document* document = m_workspace.documents().draft().find(file);
    if (hasExtension(file, ".tprefab") && document && !document->outline.prefabs.empty())
        return m_workspace.scene().open(document->outline.prefabs.front().name);
    const std::shared_ptr<const Sources>& sources = m_workspace.project().sources();
    if (const std::optional<FileId> id = sources ? findFileAt(*sources, file) : std::nullopt)
        m_workspace.reveal({sources, {*id, 0, 0}});
}

void MainWindow::saveLayout() const
{
    storeLayout(*this, *m_docks);
}

void MainWindow::askToLeave(const std::function<void()>& leave)
{
    m_keeping->askToLeave([this, leave] {
        m_saving->askToLeave([this, leave] {
            m_mayClose = true;
            leave();
        });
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

    auto* centre = new InReadingOrder<QWidget>;
    QBoxLayout* column = makeColumn(centre, {}, 4);
    auto* cPermission = new CPermissionBar(m_workspace);
    connect(cPermission, &CPermissionBar::startAllowed, m_recordings, &RecordingControls::startAgain);
    column->addWidget(m_saving);
    column->addWidget(m_recordings);
    column->addWidget(cPermission);
    column->addWidget(m_keeping);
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

    auto* bar = new InReadingOrder<QWidget>;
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
        recent->addAction(escapeMnemonics(path), this, [this, path] { m_launcher.open(toPath(path)); });
    menu->addSeparator();
    menu->addActions(findChild<PalettePanel*>()->addingActions());
    menu->addSeparator();
    menu->addActions(m_saving->menuActions());
    m_recordings->fillMenu(*menu);
    menu->addSeparator();
    menu->addAction("&Close Game", QKeySequence("Ctrl+Shift+W"), this, [this] { m_launcher.showWelcome(); });
    menu->addAction(actions.quit);
}

void MainWindow::addViewMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu("&View");
    const auto* palette = new CommandActions(*this, *m_centre, m_workspace);
    menu->addActions({palette->commands, palette->goAnywhere, palette->nextPanel, palette->previousPanel,
                      palette->answerBar});
    menu->addSeparator();
    for (int tab = 0; tab < m_centre->count(); ++tab) {
        const QKeySequence shortcut(QString("Ctrl+F%1").arg(tab + 1));
        menu->addAction(m_centre->tabIcon(tab), m_centre->tabText(tab), shortcut, this, [this, tab] {
            // The keys may be with a floating dock.
            activateWindow();
            m_centre->setCurrentIndex(tab);
            m_centre->currentWidget()->setFocus(Qt::ShortcutFocusReason);
        });
        m_centre->setTabToolTip(tab, shortcut.toString(QKeySequence::NativeText));
    }
    auto* viewport = m_centre->findChild<ViewportPanel*>();
    m_docks->letEnlarge(*viewport, *viewport->enlargeAction());
    menu->addAction(viewport->enlargeAction());
    auto* code = m_centre->findChild<CodePanel*>();
    m_docks->letEnlarge(*code, *code->enlargeAction());
    menu->addAction(code->enlargeAction());
    m_docks->fillMenu(*menu);
    addThemeMenu(*menu);
}

void MainWindow::addHelpMenu(QMenuBar& bar)
{
    QMenu* menu = bar.addMenu("&Help");
    menu->addActions({m_launcher.actions().manual, m_launcher.actions().tutorial});
    menu->addAction(findChild<CommandActions*>()->shortcuts);
    menu->addAction("&About Tidepool", this, [this] {
        auto* box = new QMessageBox(this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setWindowTitle("About");
        box->setIconPixmap(windowIcon().pixmap(64));
        box->setTextFormat(Qt::RichText);
        box->setText("<h3>Tidepool " + QApplication::applicationVersion() +
                     "</h3><p>An editor and runtime for games written in Tide, under the MIT licence.</p>"
                     "<p>Made with Qt, LLVM, Dear ImGui, Graphviz, Inter and Bootstrap Icons.</p>");
        box->open();
    });
}

} // namespace tidepool
