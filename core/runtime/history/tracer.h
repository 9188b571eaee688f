#pragma once

#include "core/runtime/history/trace.h"
#include "core/runtime/history/understudy.h"

namespace tidepool {

class Keyframes;
struct MatchRecording;

/// Keeps traces of some values through a whole history. Ticks that run while a value is traced are
/// watched as they go, and the others are replayed for it.
class Tracer {
public:
    explicit Tracer(Threading threading) : m_understudy(false, threading) {}

    /// Those that are traced already keep what is known of them.
    void setAddresses(std::span<const FieldAddress> addresses);
    /// The same object until something changes; null if nothing is traced.
    std::shared_ptr<const Traces> traces();

    // For a TraceWriter.
    std::vector<Trace*> lacking(int tickCount) { return pick(tickCount, false); }
    std::vector<Trace*> knowing(int tickCount) { return pick(tickCount, true); }

    void forgetFrom(int tickCount);
    /// For when ticks have run unwatched.
    void expectGaps();
    bool mayHaveGaps() const { return !m_traces.areComplete; }
    /// Replays one tick on the way to the newest gap that is not beyond `lastTickCount`.
    void fillGap(const MatchRecording& recording, const Keyframes& keyframes, int lastTickCount);

private:
    std::vector<Trace*> pick(int tickCount, bool isKnown);
    std::optional<int> newestGap(int first, int last) const;

    Traces m_traces;
    std::shared_ptr<const Traces> m_published;
    Understudy m_understudy;
    /// The tick count that the understudy is heading for.
    std::optional<int> m_gap;
};

} // namespace tidepool
