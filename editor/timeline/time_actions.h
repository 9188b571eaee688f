#pragma once

#include <QMenu>

namespace tidepool {

class RunningGame;
class Stepper;

/// All that moves the game through time, with its shortcuts, for the menu and for buttons to share.
class TimeActions final : public QObject {
public:
    /// Gives the game the budget for history that the user last chose.
    TimeActions(RunningGame& game, Stepper& stepper, QObject* parent);

    void fillMenu(QMenu& menu);

    QAction* const toStart;
    QAction* const tickBack;
    QAction* const tickOn;
    QAction* const toEnd;
    QAction* const systemBack;
    QAction* const systemOn;
    /// Does nothing by itself: whoever has the field to type in answers it.
    QAction* const typeTick;
    QAction* const takeOver;
    QMenu speeds{"Spee&d"};
    QMenu budgets{"Memory for &History"};

private:
    void addSpeeds();
    void addBudgets();
    void showState();

    RunningGame& m_game;
    Stepper& m_stepper;
};

/// `0.25×`
QString speedText(float speed);
/// `512 MB`, `2 GB`
QString budgetText(std::size_t bytes);

} // namespace tidepool
