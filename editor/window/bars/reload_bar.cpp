#include "editor/window/bars/reload_bar.h"

#include "core/runtime/reload/reload_changes.h"
#include "editor/project/reloading.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QPushButton>

namespace tidepool {

ReloadBar::ReloadBar(Workspace& workspace) : Bar("reload", Tone::Question), m_workspace(workspace)
{
    RunningGame& game = workspace.game();
    addButton("Not Now", "dismissReload", [this] { hide(); });
    m_restart = addButton("Restart", "restartAfterReload", [&game] { game.restart(); });
    m_restart->setToolTip("A replay leaves the local world as it is. This makes both worlds anew.");
    m_replay = addButton("Restart and Replay", "restartAndReplay", [this, &game] {
        hide();
        restartAndReplay(game);
    });
    m_replay->setToolTip("Starts the match again, and replays your inputs up to this tick");
    setLook(m_replay, "primary");
    // The keys must stay with the game or the code.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::TabFocus);

    connect(&game, &RunningGame::reloaded, this, &ReloadBar::tellOfReload);
    connect(&game, &RunningGame::started, this, &QWidget::hide);
    connect(&game, &RunningGame::updated, this, [this, &game] {
        if (game.state() == PlayState::Stopped || game.report().history.serial != m_matchSerial)
            hide();
    });
}

void ReloadBar::tellOfReload()
{
    // The console has the whole lists.
    constexpr std::size_t longestList = 4;
    const GameReport& report = m_workspace.game().report();
    const ReloadChanges& changes = *report.reload.changes;
    m_workspace.tell(toQString(changes.summary(longestList)));
    if (report.reload.hasRestarted)
        hide();
    if (changes.unreached.empty())
        return;
    m_matchSerial = report.history.serial;
    setWords("Your edit reaches only new entities", toQString(changes.advice(longestList)));
    m_replay->setVisible(report.status.hasMatch);
    m_restart->setVisible(changes.isLocalUnreached);
    show();
}

} // namespace tidepool
