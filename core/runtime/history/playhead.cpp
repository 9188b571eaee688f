#include "core/runtime/history/playhead.h"

#include "core/runtime/history/trace_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tidepool {

Playhead::Playhead(CodeHost& host, Scheduler& scheduler, const GameOptions& options, Attach attach)
    : m_host(host),
      m_scheduler(scheduler),
      m_attach(std::move(attach)),
      m_history(options.history ? std::make_unique<History>(*options.history, options.threading) : nullptr),
      m_understudy(options.keepsProvenance, options.threading)
{}

HistoryStatus Playhead::status() const
{
    HistoryStatus status = m_history ? m_history->status() : HistoryStatus();
    status.position = m_match ? m_match->tickCount() : m_endedAt;
    status.goal = m_goal;
    status.systemsDone = m_match && !m_isSpoiled ? m_match->systemsDone() : std::nullopt;
    return status;
}

void Playhead::begin(MatchRecording recording)
{
    const Program& program = m_host.program();
    const SceneLoad scene = recording.start.loadIn(program);
    replaceMatch(std::make_unique<Match>(m_host, m_scheduler, recording.start.seed,
                                         findScene(program, recording.start.fallbackScene)));
    m_goal = m_takeOverAt = std::nullopt;
    m_understudy.forgetMatch();
    m_match->start(scene);
    if (m_history) {
        m_history->begin(std::move(recording));
        if (!m_host.fault())
            m_history->beginEra(*m_match);
        m_history->recording().replayEdits(*m_match);
    }
    m_isSpoiled = m_host.fault().has_value();
}

void Playhead::continueFrom(Playhead& old)
{
    m_history = std::move(old.m_history);
    m_pauseCheck = old.m_pauseCheck;
    m_endedAt = old.m_endedAt;
    if (!old.m_match)
        return;
    restore(old.m_match->snapshot(), LocalFields::Include);
    if (m_history)
        m_history->beginEra(*m_match);
}

void Playhead::replaceMatch(std::unique_ptr<Match> match)
{
    m_endedAt = m_match ? m_match->tickCount() : m_endedAt;
    m_attach(match.get());
    m_match = std::move(match);
    m_isBorrowed = m_isSpoiled = false;
}

void Playhead::restore(const MatchSnapshot& snapshot, LocalFields localFields)
{
    replaceMatch(std::make_unique<Match>(m_host, m_scheduler, snapshot, localFields));
}

void Playhead::ownPast()
{
    if (std::exchange(m_isBorrowed, false)) {
        m_history->beginEra(*m_match);
        m_understudy.forgetMatch();
    }
}

bool Playhead::needsInput() const
{
    return m_match && !m_goal && !m_match->systemsDone() &&
           (!m_history || m_match->tickCount() == m_history->recording().length());
}

void Playhead::beginTick(const TickInput& input)
{
    if (m_history && needsInput())
        m_history->noteInput(*m_match, input);
    m_match->beginTick(
        m_history ? m_history->recording().ticks[m_match->tickCount()].inputFor(m_host.program()) : input);
}

bool Playhead::finishTick(std::chrono::steady_clock::time_point begunAt)
{
    m_match->finishTick();
    bool isAsRecorded = true;
    if (m_history && !m_host.fault()) {
        m_host.profiler().enter(Activity::History);
        isAsRecorded = m_history->noteTick(*m_match, std::chrono::steady_clock::now() - begunAt);
        m_history->recording().replayEdits(*m_match);
    }
    m_isSpoiled = m_host.fault().has_value();
    return isAsRecorded;
}

void Playhead::tick(const TickInput& input)
{
    ownPast();
    const int tick = m_match->tickCount();
    const bool isWhole = !m_match->systemsDone();
    const bool isChecked = m_pauseCheck && isWhole;
    if (isChecked)
        m_pauseCheck->beforeTick(m_match->world());
    TraceWriter writer(*m_match,
                       m_history && isWhole ? m_history->tracer().lacking(tick + 1) : std::vector<Trace*>());

    const auto begunAt =
        m_history ? std::chrono::steady_clock::now() : std::chrono::steady_clock::time_point();
    if (isWhole)
        beginTick(input);
    else if (m_history)
        m_history->tracer().expectGaps();
    const bool isAsRecorded = finishTick(begunAt);
    writer.write();

    if (!isAsRecorded)
        m_pauseReason = fmt::format("Tick {} is the first that differs from the recording.", tick);
    else if (isChecked && !m_isSpoiled)
        m_pauseReason = m_pauseCheck->afterTick(m_match->world());
}

void Playhead::stepSystem(const TickInput& input)
{
    ownPast();
    if (!m_match->systemsDone())
        beginTick(input);
    if (m_match->systemsDone() == m_host.program().systems.size())
        return tick(input);
    m_match->runNextSystem();
    m_isSpoiled = m_host.fault().has_value();
}

EditResult Playhead::apply(const LiveEdit& edit)
{
    ownPast();
    TraceWriter writer(*m_match,
                       m_history ? m_history->tracer().knowing(m_match->tickCount()) : std::vector<Trace*>());
    const EditResult result = m_match->apply(edit);
    if (m_history && result) {
        m_history->noteEdit(*m_match, edit);
        m_understudy.forgetMatch();
    }
    writer.write();
    m_isSpoiled = m_host.fault().has_value();
    return result;
}

void Playhead::takeOver()
{
    m_takeOverAt = m_goal;
    if (m_goal || !m_match || !m_history)
        return;
    ownPast();
    m_history->cutTo(m_match->tickCount() + (m_match->systemsDone() ? 1 : 0));
}

void Playhead::seek(int tickCount)
{
    if (!m_history || m_history->keyframes().isEmpty())
        return;
    m_goal = std::clamp(tickCount, m_history->keyframes().firstTick(), m_history->recording().length());
    m_history->tracer().expectGaps();
}

void Playhead::seekOn()
{
    const Keyframes::Snapshot keyframe = m_history->keyframes().atOrBefore(*m_goal);
    m_goal = std::max(*m_goal, keyframe->tick);
    if (keyframe->world.code() != m_host.code())
        return seekInOldCode(*keyframe);

    m_host.setMuted(true);
    const bool isOnTheWay = m_match && !m_isBorrowed && !m_isSpoiled && !m_match->systemsDone() &&
                            keyframe->tick <= m_match->tickCount() && m_match->tickCount() <= *m_goal;
    if (!isOnTheWay) {
        restore(*keyframe, LocalFields::Skip);
        m_history->noteRestored();
        m_history->recording().replayEdits(*m_match);
        m_isSpoiled = m_host.fault().has_value();
    } else if (m_match->tickCount() < *m_goal && !m_match->isOver()) {
        const auto begunAt = std::chrono::steady_clock::now();
        beginTick({});
        finishTick(begunAt);
    }
    m_host.setMuted(false);
    if (m_match->tickCount() == *m_goal || m_match->isOver() || m_isSpoiled)
        endSeek();
}

void Playhead::seekInOldCode(const MatchSnapshot& keyframe)
{
    Match& past = m_understudy.onTheWay(keyframe, *m_goal);
    m_history->recording().replayEdits(past);
    if (past.tickCount() < *m_goal && !past.isOver())
        m_history->recording().replayTick(past);
    if (past.host().fault())
        restore(keyframe, LocalFields::Skip);
    else if (past.tickCount() == *m_goal || past.isOver())
        restore(past.snapshot(&keyframe), LocalFields::Skip);
    else
        return;
    m_isBorrowed = true;
    endSeek();
}

void Playhead::endSeek()
{
    m_goal.reset();
    const std::optional<int> takeOverAt = std::exchange(m_takeOverAt, std::nullopt);
    if (m_match && !m_isSpoiled && takeOverAt == m_match->tickCount())
        takeOver();
}

void Playhead::stopSeeking()
{
    if (!m_isSpoiled)
        endSeek();
}

bool Playhead::seekToBeforeFault()
{
    if (!m_history || m_history->keyframes().isEmpty())
        return false;
    // No edit that fails can be got past, so it must go.
    if (!m_match->systemsDone() && m_match->editCount() > 0)
        m_history->dropEdit(*m_match);
    seek(m_match->tickCount());
    return true;
}

} // namespace tidepool
