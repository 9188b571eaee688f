#pragma once

#include "core/runtime/live/log_buffer.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace tidepool {

class GameLoop;
class GameTurns;

/// All that the consumer's thread and the game's thread share. Its lock is never held while game
/// code runs, which is why the consumer never waits.
class Mailbox {
public:
    using Clock = std::chrono::steady_clock;
    using Message = std::function<void(GameLoop&)>;

    /// When the game's thread wants to go on though no message came. Nothing means never.
    struct Alarm {
        std::optional<Clock::time_point> ifReportTaken;
        std::optional<Clock::time_point> otherwise;
        /// It has other things to do, and only wants to know what is there.
        bool isBusy = false;
    };

    struct Delivery {
        std::vector<Message> messages;
        bool isAlarmDue = false;
        bool isClosed = false;
    };

    /// `turns` is null but in tests.
    explicit Mailbox(std::function<void()> onReport, GameTurns* turns = nullptr)
        : m_onReport(std::move(onReport)), m_turns(turns)
    {}

    // The consumer's side.

    void post(Message message);
    std::uint64_t postedCount() const { return m_postedCount; }
    /// Interrupts the running game, and returns the number of the next.
    std::uint64_t beginRun();
    std::optional<GameReport> takeReport();
    void close();

    // The game's side.

    Delivery wait(const Alarm& alarm);
    /// Whether no later run has begun and the mailbox is open.
    bool isWanted(std::uint64_t run);
    /// Names the game that the next run interrupts; null before it is destroyed.
    void setRunning(Game* game, std::uint64_t run);
    /// Takes the place of a report that is still there, and keeps its log and replies.
    void publish(GameReport report, LogBuffer& log);

private:
    void interruptRunning();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::function<void()> m_onReport;
    GameTurns* m_turns;
    std::vector<Message> m_messages;
    std::optional<GameReport> m_report;
    Game* m_running = nullptr;
    std::uint64_t m_run = 0;
    std::uint64_t m_postedCount = 0;
    bool m_isClosed = false;
};

} // namespace tidepool
