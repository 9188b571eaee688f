#pragma once

#include "editor/project/running_game.h"

#include <QElapsedTimer>

namespace tidepool {

/// Asks the game one question again and again, whenever the answer may have changed.
///
/// One is under way at a time. While the game plays, a costly one is asked less often.
class GamePoll final : public QObject {
public:
    /// After a piece of work for a panel, the next waits this many times as long as it took.
    static constexpr int restPerWork = 20;

    explicit GamePoll(RunningGame& game);

    /// In place of the last. `question(game, program)` runs on the game's thread, and is given the game's
    /// program to hold on to; `onAnswer` runs here.
    template <class Question, class OnAnswer>
    void start(const Question& question, const OnAnswer& onAnswer)
    {
        stop();
        m_ask = [this, question, onAnswer] {
            const auto timed = [question, program = m_asked.program](Game& game) {
                QElapsedTimer work;
                work.start();
                auto answer =
                    &game.program() == program.get() ? std::optional(question(game, program)) : std::nullopt;
                return std::pair(std::move(answer), work.elapsed());
            };
            m_game.ask(this, timed, [this, onAnswer, serial = m_serial](auto reply) {
                if (serial != m_serial)
                    return;
                m_isWaiting = false;
                m_rest.start(
                    m_game.state() == PlayState::Playing ? restPerWork * static_cast<int>(reply.second) : 0);
                if (reply.first)
                    onAnswer(std::move(*reply.first));
            });
        };
        askIfDue();
    }
    void stop();

private:
    /// A question brings a new report, but not a new one of these.
    struct Moment {
        std::shared_ptr<const Program> program;
        std::uint64_t run = 0;
        int tick = 0;
        /// Whatever changes the game draws it again.
        std::weak_ptr<const DrawList> picture;
    };

    void askIfDue();

    RunningGame& m_game;
    std::function<void()> m_ask;
    Moment m_asked;
    std::uint64_t m_serial = 0;
    bool m_isWaiting = false;
    QTimer m_rest;
};

} // namespace tidepool
