#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace tidepool {

class RunningGame;
class Stepper;
class TickTrack;
class TimeActions;
class Workspace;

/// Where the game stands in its history, and all the ways to take it elsewhere. It is there only while a
/// game runs.
class HistoryBar final : public QWidget {
    Q_OBJECT

public:
    HistoryBar(Workspace& workspace, Stepper& stepper, TimeActions& actions);

signals:
    /// The user has picked a moment to look at.
    void scrubbed();

private:
    QBoxLayout* makeControls();
    QBoxLayout* makeTrack();
    void goToTypedTick();
    void refresh();
    void showSituation();
    void showSettings();

    Workspace& m_workspace;
    RunningGame& m_game;
    Stepper& m_stepper;
    TimeActions& m_actions;
    QLineEdit* m_tick;
    QLabel* m_clock;
    QLabel* m_situation;
    QLabel* m_advice;
    QToolButton* m_takeOver;
    QToolButton* m_speed;
    QToolButton* m_memory;
    TickTrack* m_track;
};

} // namespace tidepool
