#include "editor/window/command_actions.h"

#include "editor/code/code_panel.h"
#include "editor/code/file_prompts.h"
#include "editor/commands/command_palette.h"
#include "editor/commands/game_places.h"
#include "editor/commands/window_commands.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/timeline/history_bar.h"
#include "editor/widgets/controls.h"
#include "editor/window/bars/bar.h"
#include "editor/window/dock.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QShortcut>
#include <QTabWidget>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

/// Alt+1 goes to the first, and Alt+0 to the tenth.
constexpr std::array numberedPanels{"Hierarchy", "Palette", "Inspector", "Timeline", "Schedule",
                                    "Console",   "Table",   "Watches",   "Step",     "Profiler"};

QKeySequence keysOfPanel(const QString& title)
{
    const auto found = std::ranges::find(numberedPanels, title);
    return found == numberedPanels.end()
               ? QKeySequence()
               : QKeySequence(QString("Alt+%1").arg((found - numberedPanels.begin() + 1) % 10));
}

} // namespace

CommandActions::CommandActions(QMainWindow& window, QTabWidget& centre, Workspace& workspace)
    : QObject(&window),
      commands(makeAction(icon("command"), "Command &Palette…", {QKeySequence("Ctrl+Shift+P")}, this)),
      goAnywhere(makeAction(icon("search"), "&Go Anywhere…", {QKeySequence("Ctrl+Shift+G")}, this)),
      shortcuts(makeAction(icon("keyboard"), "&Keyboard Shortcuts", {}, this)),
      nextPanel(makeAction({}, "&Next Panel", {QKeySequence("Ctrl+F6")}, this)),
      previousPanel(makeAction({}, "Previous Panel", {QKeySequence("Ctrl+Shift+F6")}, this)),
      answerBar(makeAction({}, "&Answer the Bar", {Bar::keys}, this)),
      m_window(window),
      m_centre(centre),
      m_workspace(workspace)
{
    connect(commands, &QAction::triggered, this, [this] { openPalette(QChar(CommandPalette::commandSign)); });
    connect(goAnywhere, &QAction::triggered, this, [this] { openPalette({}); });
    connect(shortcuts, &QAction::triggered, this,
            [this] { openPalette(QChar(CommandPalette::shortcutSign)); });
    connect(nextPanel, &QAction::triggered, this, [this] { stepThroughPanels(1); });
    connect(previousPanel, &QAction::triggered, this, [this] { stepThroughPanels(-1); });
    connect(answerBar, &QAction::triggered, this, &CommandActions::goToNextBar);
    addPanelKeys();
}

void CommandActions::addPanelKeys()
{
    for (const char* title : numberedPanels) {
        const auto go = [this, title] {
            const std::vector<CommandPanel> all = panels();
            if (const auto panel = std::ranges::find(all, title, &CommandPanel::title); panel != all.end())
                goToPanel(*panel);
        };
        new QShortcut(keysOfPanel(title), &m_window, this, go, Qt::ApplicationShortcut);
    }
}

void CommandActions::stepThroughPanels(int steps)
{
    std::vector<CommandPanel> stops = panels();
    stops.push_back({.widget = m_window.menuWidget()});
    std::erase_if(stops, [](const CommandPanel& stop) {
        return stop.widget->visibleRegion().isEmpty() || tabStopsIn(*stop.widget).empty();
    });
    if (stops.empty())
        return;
    // Column by column, from the top.
    std::ranges::sort(stops, {}, [](const CommandPanel& stop) {
        const QPoint corner = stop.widget->mapToGlobal(QPoint());
        return std::pair(corner.x(), corner.y());
    });
    const auto current = std::ranges::find_if(stops, [](const CommandPanel& stop) {
        return stop.widget->isAncestorOf(QApplication::focusWidget());
    });
    const auto count = std::ssize(stops);
    goToPanel(stops[current == stops.end() ? 0 : (current - stops.begin() + count + steps) % count]);
}

void CommandActions::goToNextBar()
{
    const std::vector<CommandPanel> asking = bars();
    if (asking.empty())
        return m_workspace.tell("No bar asks anything now.");
    const auto current = std::ranges::find_if(asking, [](const CommandPanel& bar) {
        return bar.widget->isAncestorOf(QApplication::focusWidget());
    });
    goToPanel(asking.end() - current > 1 ? *(current + 1) : asking.front());
}

std::vector<CommandPanel> CommandActions::bars() const
{
    std::vector<CommandPanel> asking;
    for (QWidget* part : m_window.centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->y() < m_centre.y() && part->isVisible() && !tabStopsIn(*part).empty())
            asking.push_back({.title = "Answer", .widget = part, .bringForward = [] {}, .isBar = true});
    }
    return asking;
}

std::vector<CommandPanel> CommandActions::panels() const
{
    std::vector<CommandPanel> all = bars();
    for (int tab = 0; tab < m_centre.count(); ++tab) {
        QWidget* panel = m_centre.widget(tab);
        all.push_back({m_centre.tabText(tab), panel, [this, panel] { m_centre.setCurrentWidget(panel); }});
    }
    all.push_back({"Timeline", m_window.findChild<HistoryBar*>(), [] {}});
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        // An enlarged one has lent its panel to the centre.
        if (dock->widget())
            all.push_back(
                {dock->objectName(), dock->widget(), [dock] { static_cast<Dock*>(dock)->bringForward(); }});
    }
    for (CommandPanel& panel : all)
        panel.keys = keysOfPanel(panel.title);
    return all;
}

void CommandActions::openPalette(const QString& typed)
{
    if (auto* shown = qobject_cast<CommandPalette*>(QApplication::activePopupWidget()))
        return shown->open(typed);
    const OpenFileNamed openFile = [this](const std::string& name) {
        auto* code = m_centre.findChild<CodePanel*>();
        m_centre.setCurrentWidget(code);
        code->openFile(name);
    };
    const QMenuBar& menus = *m_window.menuWidget()->findChild<QMenuBar*>();
    auto* context = new QMenu(&m_window);
    auto* palette = new CommandPalette(m_window, m_workspace, gatherCommands(menus, panels(), *context),
                                       offerFiles(fileChoices(m_workspace, openFile)));
    connect(palette, &QObject::destroyed, context, &QObject::deleteLater);
    // A popup silences the window's shortcuts.
    palette->addActions({commands, goAnywhere});
    palette->open(typed);
}

} // namespace tidepool
