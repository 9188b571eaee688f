#pragma once

#include "core/runtime/live/game_slot.h"
#include "tests/support/compiled_program.h"

#include <QStringList>

namespace tidepool {

/// A game with a history whose text can be edited while it runs.
class ReloadedGame {
public:
    explicit ReloadedGame(std::string source) : m_source(std::move(source))
    {
        m_slot.start(0, {.program = compileOrDie(m_source), .seed = 1, .history = HistoryOptions{}}, false,
                     {});
    }

    Game& operator*() const { return *m_slot.game(); }
    Game* operator->() const { return m_slot.game(); }

    /// Replaces the first of each pair, wherever it stands, by the second, and reloads.
    ReloadChanges edit(const std::vector<std::pair<QString, QString>>& replacements)
    {
        QString source = QString::fromStdString(m_source);
        for (const auto& [before, after] : replacements) {
            if (!source.contains(before))
                qFatal("the game has no '%s'", qPrintable(before));
            source.replace(before, after);
        }
        m_source = source.toStdString();
        ReloadChanges changes = m_slot.reload(compileOrDie(m_source), nullptr, {});
        takeLog();
        if (const std::vector<std::string> problems = (*this)->validate(); !problems.empty())
            qFatal("%s", problems.front().c_str());
        return changes;
    }

    /// Runs frames of one tick each, and gives what they printed.
    QString play(int ticks = 1)
    {
        takeLog();
        for (int tick = 0; tick < ticks; ++tick) {
            (*this)->step();
            (*this)->frame(0, {}, FrameMode::Paused);
        }
        return takeLog();
    }

private:
    QString takeLog()
    {
        GameReport report;
        m_log.moveTo(report);
        QStringList lines;
        for (const LogLine& line : report.log)
            lines << QString::fromStdString(line.text);
        return lines.join("; ");
    }

    std::string m_source;
    Mailbox m_mailbox{nullptr};
    GameThread::Options m_options{
        .threads = 1, .optimize = Optimize::No, .timeLimit = std::chrono::minutes(1)};
    LogBuffer m_log;
    GameSlot m_slot{m_mailbox, m_options, m_log};
};

} // namespace tidepool
