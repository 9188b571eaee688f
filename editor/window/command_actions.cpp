#include "editor/window/command_actions.h"

#include "editor/code/code_panel.h"
#include "editor/code/file_prompts.h"
#include "editor/commands/command_palette.h"
#include "editor/commands/game_places.h"
#include "editor/commands/window_commands.h"
#include "editor/theme/icons.h"
#include "editor/timeline/history_bar.h"
#include "editor/widgets/controls.h"
#include "editor/window/dock.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QTabWidget>

namespace tidepool {

CommandActions::CommandActions(QMainWindow& window, QTabWidget& centre, Workspace& workspace)
    : QObject(&window),
      commands(makeAction(icon("command"), "Command &Palette…", {QKeySequence("Ctrl+Shift+P")}, this)),
      goAnywhere(makeAction(icon("search"), "&Go Anywhere…", {QKeySequence("Ctrl+E")}, this)),
      shortcuts(makeAction(icon("keyboard"), "&Keyboard Shortcuts", {Qt::Key_F1}, this)),
      m_window(window),
      m_centre(centre),
      m_workspace(workspace)
{
    connect(commands, &QAction::triggered, this, [this] { openPalette(QChar(CommandPalette::commandSign)); });
    connect(goAnywhere, &QAction::triggered, this, [this] { openPalette({}); });
    connect(shortcuts, &QAction::triggered, this,
            [this] { openPalette(QChar(CommandPalette::shortcutSign)); });
}

std::vector<CommandPanel> CommandActions::panels() const
{
    std::vector<CommandPanel> all;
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
    return all;
}

void CommandActions::openPalette(const QString& typed)
{
    const OpenFileNamed openFile = [this](const std::string& name) {
        auto* code = m_centre.findChild<CodePanel*>();
        m_centre.setCurrentWidget(code);
        code->openFile(name);
    };
    const QMenuBar& menus = *m_window.menuWidget()->findChild<QMenuBar*>();
    (new CommandPalette(m_window, m_workspace, gatherCommands(menus, panels()),
                        offerFiles(fileChoices(m_workspace, openFile))))
        ->open(typed);
}

} // namespace tidepool
