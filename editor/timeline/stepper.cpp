#include "editor/timeline/stepper.h"

#include "core/runtime/history/playhead.h"

#include <algorithm>

namespace tidepool {

Stepper::Stepper(RunningGame& game, QObject* parent) : QObject(parent), m_game(game)
{
    connect(&game, &RunningGame::updated, this, &Stepper::follow);
    connect(&game, &RunningGame::started, this, [this] {
        forget();
        m_moves.clear();
        expectArrival();
    });
    connect(&game, &RunningGame::reloaded, this, &Stepper::forget);
    connect(&game, &RunningGame::stateChanged, this, [this] {
        if (m_game.state() == PlayState::Playing || m_game.state() == PlayState::Stopped) {
            m_moves.clear();
            m_sought.reset();
            m_shown.reset();
        }
        emit changed();
    });
}

void Stepper::stepTicks(int count)
{
    if (m_game.state() != PlayState::Stopped)
        enqueue({Move::Kind::Ticks, count});
    else if (count > 0)
        m_game.step();
}

void Stepper::stepSystems(int count)
{
    enqueue({Move::Kind::Systems, count});
    emit steppedBySystem();
}

void Stepper::goTo(StepPlace place)
{
    m_moves.clear();
    if (m_game.acceptsEdits())
        runThrough(place);
}

void Stepper::goTo(int tickCount)
{
    m_moves.clear();
    if (m_game.acceptsEdits())
        seek(tickCount);
}

void Stepper::takeOver()
{
    enqueue({Move::Kind::TakeOver});
}

int Stepper::destination() const
{
    return m_sought.value_or(history().goal.value_or(history().position));
}

int Stepper::end() const
{
    // The tick that failed has its input recorded, but no end to go to.
    return m_faultTick == history().last - 1 ? *m_faultTick : history().last;
}

void Stepper::enqueue(Move move)
{
    if (!m_game.acceptsEdits())
        return;
    if (m_game.state() == PlayState::Playing && move.kind != Move::Kind::TakeOver) {
        m_game.togglePause();
        expectArrival();
    }
    if (!m_moves.empty() && m_moves.back().kind == move.kind &&
        (m_moves.back().count < 0) == (move.count < 0))
        m_moves.back().count += move.count;
    else
        m_moves.push_back(move);
    makeNextMove();
}

void Stepper::follow()
{
    if (std::exchange(m_match, history().serial) != history().serial)
        forget();
    if (m_order && hasArrived()) {
        m_order.reset();
        m_sought.reset();
        if (m_game.state() == PlayState::Faulted)
            m_moves.clear();
    }
    if (m_game.state() == PlayState::Faulted && !history().goal)
        m_faultTick = history().position;
    else if (m_faultTick && (history().position > *m_faultTick || history().last <= *m_faultTick))
        m_faultTick.reset();
    if (m_shown && !m_order && !isJustAfter(m_shown->step.place))
        m_shown.reset();
    makeNextMove();
    emit changed();
}

void Stepper::forget()
{
    m_sought.reset();
    m_faultTick.reset();
    m_shown.reset();
}

bool Stepper::hasArrived() const
{
    return m_game.report().messageCount >= m_order.value_or(0) && !history().goal;
}

void Stepper::makeNextMove()
{
    while (!m_moves.empty() && !m_order && hasArrived() && m_game.acceptsEdits()) {
        const Move move = m_moves.front();
        m_moves.pop_front();
        switch (move.kind) {
        case Move::Kind::Ticks: moveByTicks(move.count); break;
        case Move::Kind::Systems: moveBySystems(move.count); break;
        case Move::Kind::TakeOver:
            m_game.change([](Game& game) {
                if (const std::optional<int> goal = game.playhead().goal())
                    game.seek(*goal);
                game.playhead().takeOver();
            });
            m_game.play();
            break;
        }
    }
}

void Stepper::moveByTicks(int count)
{
    // From within a tick, the first step back is to its beginning.
    if (count < 0)
        return seek(history().position + count + (history().systemsDone ? 1 : 0));
    for (int step = 0; step < count; ++step)
        m_game.step();
    expectArrival();
}

void Stepper::moveBySystems(int count)
{
    const std::int64_t stepsInTick = std::ssize(m_game.report().program->systems) + 1;
    const std::int64_t done = history().position * stepsInTick +
                              static_cast<std::int64_t>(history().systemsDone.value_or(0)) + count;
    if (done <= history().first * stepsInTick)
        return seek(history().first);
    // Running the tick before a reload again would hand it to the new code.
    if (const auto tickCount = static_cast<int>(done / stepsInTick);
        count < 0 && done % stepsInTick == 0 && std::ranges::binary_search(history().reloads, tickCount))
        return seek(tickCount);
    runThrough(
        {static_cast<int>((done - 1) / stepsInTick), static_cast<std::size_t>((done - 1) % stepsInTick)});
}

void Stepper::seek(int tickCount)
{
    const int goal = std::max(std::min(tickCount, end()), history().first);
    m_shown.reset();
    m_sought = goal;
    m_game.seek(goal);
    expectArrival();
    emit changed();
}

void Stepper::runThrough(StepPlace place)
{
    // A seek pauses, and ends what a fault or a watch had to say.
    if (m_game.state() != PlayState::Paused || !m_game.report().pauseReason.empty())
        m_game.seek(history().position);
    m_game.change(
        this, [place](Game& game) { return runThroughStep(game, place); },
        [this, program = m_game.report().program,
         entities = m_game.report().entities](std::optional<TickStep> step) {
            if (step && program == m_game.report().program && isJustAfter(step->place))
                m_shown = std::make_shared<ShownStep>(ShownStep{std::move(*step), program, entities});
            emit changed();
        });
    expectArrival();
}

void Stepper::expectArrival()
{
    m_order = m_game.host().gameThread().messageCount();
}

bool Stepper::isJustAfter(StepPlace place) const
{
    if (m_game.state() != PlayState::Paused || !m_game.report().program)
        return false;
    return place.step == m_game.report().program->systems.size()
               ? history().position == place.tick + 1 && !history().systemsDone
               : history().position == place.tick && history().systemsDone == place.step + 1;
}

} // namespace tidepool
