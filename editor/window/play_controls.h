#pragma once

#include <QWidget>

class QMenu;

namespace tidepool {

class RunningGame;
class TimeActions;

/// Play, Pause, Step and Stop, as buttons and as a menu with their shortcuts.
class PlayControls final : public QWidget {
public:
    PlayControls(RunningGame& game, TimeActions& time);

    void fillMenu(QMenu& menu) const;

private:
    void showState();

    RunningGame& m_game;
    TimeActions& m_time;
    QAction* m_play;
    QAction* m_playOpen;
    QAction* m_pause;
    QAction* m_stop;
    QAction* m_toggle;
    QAction* m_restart;
    QAction* m_replay;
};

} // namespace tidepool
