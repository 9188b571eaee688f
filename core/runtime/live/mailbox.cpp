#include "core/runtime/live/mailbox.h"

#include "core/runtime/live/game_turns.h"

#include <utility>

namespace tidepool {

void Mailbox::post(Message message)
{
    const std::scoped_lock lock(m_mutex);
    m_messages.push_back(std::move(message));
    ++m_postedCount;
    m_changed.notify_one();
}

std::uint64_t Mailbox::beginRun()
{
    const std::scoped_lock lock(m_mutex);
    interruptRunning();
    return ++m_run;
}

std::optional<GameReport> Mailbox::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    m_changed.notify_one();
    return std::exchange(m_report, std::nullopt);
}

void Mailbox::close()
{
    const std::scoped_lock lock(m_mutex);
    interruptRunning();
    m_isClosed = true;
    m_onReport = nullptr;
    m_changed.notify_one();
}

Mailbox::Delivery Mailbox::wait(const Alarm& alarm)
{
    std::unique_lock lock(m_mutex);
    while (true) {
        const auto& deadline = m_report ? alarm.otherwise : alarm.ifReportTaken;
        const bool isDue = deadline && Clock::now() >= *deadline;
        if (isDue || alarm.isBusy || m_isClosed || !m_messages.empty())
            return {std::exchange(m_messages, {}), isDue, m_isClosed};
        if (m_turns) {
            lock.unlock();
            m_turns->awaitNext();
            lock.lock();
        } else if (deadline) {
            m_changed.wait_until(lock, *deadline);
        } else {
            m_changed.wait(lock);
        }
    }
}

bool Mailbox::isWanted(std::uint64_t run)
{
    const std::scoped_lock lock(m_mutex);
    return run == m_run && !m_isClosed;
}

void Mailbox::setRunning(Game* game, std::uint64_t run)
{
    const std::scoped_lock lock(m_mutex);
    m_running = game;
    if (run != m_run || m_isClosed)
        interruptRunning();
}

void Mailbox::publish(GameReport report, LogBuffer& log)
{
    // Declared before the lock, so that it is destroyed without it.
    std::optional<GameReport> replaced;
    const std::scoped_lock lock(m_mutex);
    if (report.run != m_run)
        return;
    if (m_report)
        replaced.emplace(std::move(*m_report));
    if (replaced && replaced->run == report.run) {
        report.log = std::move(replaced->log);
        if (replaced->program != report.program) {
            for (LogLine& line : report.log)
                line.origin = {};
        }
        report.droppedLogLines = replaced->droppedLogLines;
        report.replies.insert(report.replies.begin(), replaced->replies.begin(), replaced->replies.end());
    }
    log.moveTo(report);
    m_report.emplace(std::move(report));
    if (!replaced && m_onReport)
        m_onReport();
}

void Mailbox::interruptRunning()
{
    if (m_running)
        m_running->interrupt("the game was stopped");
}

} // namespace tidepool
