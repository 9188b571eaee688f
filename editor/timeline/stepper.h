#pragma once

#include "core/runtime/inspection/tick_step.h"
#include "editor/project/running_game.h"

#include <deque>

namespace tidepool {

/// Moves the running game through its history: by ticks, by systems, or straight to a moment.
///
/// A step starts where the one before it ends, so those that come quickly wait here for their turn.
/// A fault drops them, or each would run into it again.
class Stepper final : public QObject {
    Q_OBJECT

public:
    struct ShownStep {
        TickStep step;
        std::shared_ptr<const Program> program;
        /// As they were before the step, to name those that it destroyed.
        std::shared_ptr<const EntityList> earlierEntities;
    };

    Stepper(RunningGame& game, QObject* parent);

    // A negative count goes back.
    void stepTicks(int count);
    void stepSystems(int count);
    /// Goes to just after that step.
    void goTo(StepPlace place);
    /// Goes to the moment after that many ticks, or the nearest there is.
    void goTo(int tickCount);
    /// Forgets the recording from here on, and plays.
    void takeOver();

    bool isMoving() const { return m_order || !m_moves.empty(); }
    /// Where the game stands, or is on its way to.
    int destination() const;
    /// The last tick count that a seek can get to.
    int end() const;
    /// Where the latest fault was, until the game gets past it or has new code.
    std::optional<int> faultTick() const { return m_faultTick; }
    /// The step that led to where the game stands. Null if it did not get there by one.
    const std::shared_ptr<const ShownStep>& shownStep() const { return m_shown; }

signals:
    /// Anything above may differ, and so may the game's report.
    void changed();
    void steppedBySystem();

private:
    struct Move {
        enum class Kind : std::uint8_t { Ticks, Systems, TakeOver };

        Kind kind = Kind::Ticks;
        int count = 0;
    };

    void enqueue(Move move);
    void follow();
    void forget();
    bool hasArrived() const;
    void makeNextMove();
    void moveByTicks(int count);
    void moveBySystems(int count);
    void seek(int tickCount);
    void runThrough(StepPlace place);
    void expectArrival();
    bool isJustAfter(StepPlace place) const;
    const HistoryStatus& history() const { return m_game.report().history; }

    RunningGame& m_game;
    std::deque<Move> m_moves;
    /// While an order is under way: the count of messages that a report must reach.
    std::optional<std::uint64_t> m_order;
    std::optional<int> m_sought;
    std::optional<int> m_faultTick;
    std::uint64_t m_match = 0;
    std::shared_ptr<const ShownStep> m_shown;
};

} // namespace tidepool
