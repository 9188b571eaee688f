#pragma once

#include "core/runtime/live/game_report.h"

#include <deque>

namespace tidepool {

/// The lines that no report has carried yet. A flood pushes the oldest out.
class LogBuffer {
public:
    void add(LogLine line)
    {
        if (m_lines.size() == capacity) {
            m_lines.pop_front();
            ++m_dropped;
        }
        m_lines.push_back(std::move(line));
    }

    /// For when other code takes over, in whose sources those places would be wrong.
    void forgetOrigins()
    {
        for (LogLine& line : m_lines)
            line.origin = {};
    }

    /// Puts the lines after those that the report has, which share the limit with them.
    void moveTo(GameReport& report)
    {
        std::vector<LogLine>& log = report.log;
        log.insert(log.end(), std::move_iterator(m_lines.begin()), std::move_iterator(m_lines.end()));
        const std::size_t excess = log.size() - std::min(log.size(), capacity);
        log.erase(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(excess));
        report.droppedLogLines += m_dropped + excess;
        *this = {};
    }

private:
    static constexpr std::size_t capacity = 2000;

    std::deque<LogLine> m_lines;
    std::size_t m_dropped = 0;
};

} // namespace tidepool
