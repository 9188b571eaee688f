#include "core/runtime/history/tracer.h"

#include "core/runtime/history/keyframes.h"
#include "core/runtime/history/match_recording.h"
#include "core/runtime/history/trace_writer.h"

#include <algorithm>

namespace tidepool {

void Tracer::setAddresses(std::span<const FieldAddress> addresses)
{
    Traces wanted;
    for (const FieldAddress& address : addresses) {
        if (const Trace* known = m_traces.find(address); !wanted.find(address))
            wanted.all.push_back(known ? *known : Trace(address));
    }
    m_traces = std::move(wanted);
    m_gap.reset();
    expectGaps();
}

std::shared_ptr<const Traces> Tracer::traces()
{
    if (!m_published && !m_traces.all.empty())
        m_published = std::make_shared<const Traces>(m_traces);
    return m_published;
}

std::vector<Trace*> Tracer::pick(int tickCount, bool isKnown)
{
    std::vector<Trace*> picked;
    for (Trace& trace : m_traces.all) {
        if ((trace.at(tickCount) != nullptr) == isKnown)
            picked.push_back(&trace);
    }
    if (!picked.empty())
        m_published.reset();
    return picked;
}

void Tracer::forgetFrom(int tickCount)
{
    for (Trace& trace : m_traces.all)
        trace.forgetFrom(tickCount);
    m_published.reset();
    m_understudy.forgetMatch();
    m_gap.reset();
}

void Tracer::expectGaps()
{
    m_traces.areComplete = m_traces.all.empty();
    m_published.reset();
}

std::optional<int> Tracer::newestGap(int first, int last) const
{
    for (int tickCount = last; tickCount >= first; --tickCount) {
        if (std::ranges::any_of(m_traces.all, [&](const Trace& trace) { return !trace.at(tickCount); }))
            return tickCount;
    }
    return std::nullopt;
}

void Tracer::fillGap(const MatchRecording& recording, const Keyframes& keyframes, int lastTickCount)
{
    if (!keyframes.isEmpty() && (!m_gap || *m_gap < keyframes.firstTick())) {
        for (Trace& trace : m_traces.all)
            trace.forgetBefore(keyframes.firstTick());
        m_gap = newestGap(keyframes.firstTick(), lastTickCount);
        m_understudy.forgetMatch();
    }
    if (!m_gap) {
        m_traces.areComplete = true;
        m_published.reset();
        return;
    }

    const bool isFirst = *m_gap == keyframes.firstTick();
    Match& match = m_understudy.onTheWay(*keyframes.atOrBefore(*m_gap - 1), *m_gap);
    if (!isFirst)
        recording.replayEdits(match);
    TraceWriter writer(match, lacking(isFirst ? *m_gap : match.tickCount() + 1));
    if (isFirst)
        recording.replayEdits(match);
    else
        recording.replayTick(match);
    writer.write();

    // Only a game's C can make a tick fail that once ran well. What it hides stays unknown.
    m_traces.areComplete = match.host().fault().has_value();
    if (match.tickCount() == *m_gap || m_traces.areComplete)
        m_gap.reset();
}

} // namespace tidepool
