#include "editor/window/play_controls.h"

#include "editor/project/reloading.h"
#include "editor/project/running_game.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/timeline/time_actions.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace tidepool {

PlayControls::PlayControls(RunningGame& game, TimeActions& time)
    : m_game(game),
      m_time(time),
      m_play(makeAction(icon("play-fill", colors().playing), "&Play", {Qt::Key_F5}, this)),
      m_playOpen(makeAction(icon("play-btn", colors().playing), "Play the Open S&cene", {Qt::Key_F6}, this)),
      m_pause(makeAction(icon("pause-fill", colors().text), "P&ause", {Qt::Key_F9}, this)),
      m_stop(makeAction(icon("stop-fill", colors().error), "&Stop", {Qt::Key_F8}, this)),
      m_toggle(makeAction({}, "Play &or Stop", {QKeySequence("Ctrl+P")}, this)),
      m_restart(makeAction(icon("arrow-clockwise"), "&Restart", {QKeySequence("Shift+F5")}, this)),
      m_replay(makeAction(icon("arrow-repeat"), "Restart and Repla&y", {QKeySequence("Ctrl+Shift+F5")}, this))
{
    m_play->setToolTip("Play (F5 or Ctrl+P)");
    m_stop->setToolTip("Stop (F8 or Ctrl+P)");
    m_pause->setCheckable(true);
    for (QAction* action : {m_play, m_playOpen, m_pause, m_stop, m_toggle, m_restart, m_replay})
        action->setAutoRepeat(false);

    QBoxLayout* row = makeRow(this, {3, 2, 3, 2}, 2);
    for (QAction* action : {m_play, m_playOpen, m_pause, time.tickOn, m_stop}) {
        QToolButton* button = makeToolButton(action);
        button->setIconSize({20, 20});
        button->setFixedSize(36, 26);
        row->addWidget(button);
    }

    connect(m_play, &QAction::triggered, &game, &RunningGame::play);
    connect(m_playOpen, &QAction::triggered, &game, &RunningGame::playPreviewed);
    connect(m_pause, &QAction::triggered, &game, &RunningGame::togglePause);
    connect(m_stop, &QAction::triggered, &game, &RunningGame::stop);
    connect(m_restart, &QAction::triggered, &game, &RunningGame::restart);
    connect(m_replay, &QAction::triggered, &game, [&game] { restartAndReplay(game); });
    connect(m_toggle, &QAction::triggered, this,
            [this] { (m_game.state() == PlayState::Stopped ? m_play : m_stop)->trigger(); });
    connect(&game, &RunningGame::stateChanged, this, &PlayControls::showState);
    showState();
}

void PlayControls::fillMenu(QMenu& menu) const
{
    menu.addActions({m_play, m_playOpen, m_pause, m_stop, m_toggle, m_restart, m_replay});
    menu.addSeparator();
    m_time.fillMenu(menu);
}

void PlayControls::showState()
{
    const PlayState state = m_game.state();
    const bool isPaused = state != PlayState::Playing && m_game.acceptsEdits();
    m_play->setEnabled(state != PlayState::Playing);
    m_playOpen->setEnabled(state == PlayState::Stopped);
    m_pause->setEnabled(m_game.acceptsEdits());
    m_pause->setChecked(isPaused);
    m_stop->setEnabled(state != PlayState::Stopped);
    m_restart->setEnabled(state != PlayState::Stopped);
    m_replay->setEnabled(state != PlayState::Stopped);
    setLook(this, state == PlayState::Playing ? "groupPlaying" : isPaused ? "groupPaused" : "group");
}

} // namespace tidepool
