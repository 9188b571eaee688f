#include "editor/project/game_poll.h"

namespace tidepool {

GamePoll::GamePoll(RunningGame& game) : m_game(game)
{
    m_rest.setSingleShot(true);
    connect(&game, &RunningGame::updated, this, &GamePoll::askIfDue);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        // The report that brought the last answer may have been newer than it. In play, more will come.
        if (m_game.state() != PlayState::Playing)
            askIfDue();
    });
}

void GamePoll::stop()
{
    ++m_serial;
    m_ask = nullptr;
    m_asked = {};
    m_isWaiting = false;
    m_rest.stop();
}

void GamePoll::askIfDue()
{
    const GameReport& report = m_game.report();
    if (!m_ask || !report.program)
        return;
    // A game that has been replaced never answers, so it is not waited for.
    const bool isSameGame = report.run == m_asked.run && report.program == m_asked.program;
    const bool hasMovedOn = report.status.tick != m_asked.tick || report.picture != m_asked.picture.lock();
    const bool isResting = m_rest.isActive() && m_game.state() == PlayState::Playing;
    if (isSameGame && (m_isWaiting || isResting || !hasMovedOn))
        return;
    m_asked = {report.program, report.run, report.status.tick, report.picture};
    m_isWaiting = true;
    ++m_serial;
    m_ask();
}

} // namespace tidepool
