#pragma once

#include "core/runtime/game_options.h"
#include "core/runtime/history/history_status.h"
#include "core/runtime/history/keyframes.h"
#include "core/runtime/history/match_recording.h"
#include "core/runtime/history/tracer.h"

namespace tidepool {

/// The past of the latest match: its recording, keyframes to replay that from, and traces.
/// It outlasts the match, and the code that the match ran on.
class History {
public:
    History(HistoryOptions options, Threading threading) : m_options(options), m_tracer(threading) {}

    const MatchRecording& recording() const { return *m_recording; }
    /// Oldest first. They are kept only along with digests, which are for a file.
    const std::deque<MatchRecording>& earlierMatches() const { return m_earlierMatches; }
    std::optional<int> firstDifference() const { return m_firstDifference; }
    const Keyframes& keyframes() const { return m_keyframes; }
    Tracer& tracer() { return m_tracer; }
    void setBudget(std::size_t bytes);
    /// Without what only the playhead knows.
    HistoryStatus status() const;

    /// Forgets the last match. Ticks that the recording has already are yet to be replayed.
    void begin(MatchRecording recording);

    // The match tells of each thing that it does.

    /// It has started, or it goes on from here on other code than has run so far. Its future is then
    /// only a recording again.
    void beginEra(const Match& match);
    /// It has been put back to a keyframe.
    void noteRestored() { m_sinceKeyframe = {}; }
    /// It is at the end of the recording, and about to take this.
    void noteInput(Match& match, const TickInput& input);
    /// Returns false if the tick is the first to end otherwise than the recording says.
    bool noteTick(const Match& match, std::chrono::nanoseconds cost);
    void noteEdit(Match& match, const LiveEdit& edit);

    /// Takes one now, between ticks, as it does by itself when enough work has gone by.
    void keepKeyframe(const Match& match);
    /// Forgets the edit that the match had last.
    void dropEdit(Match& match);
    /// Ends the recording after `tickCount` ticks.
    void cutTo(int tickCount);

    /// Does a little for traces that have gaps.
    void traceOn() { m_tracer.fillGap(*m_recording, m_keyframes, m_reached); }

private:
    void addKeyframe(const Match& match, bool beginsEra);
    void forgetFutureOf(int tickCount);
    void keepToBudget();

    HistoryOptions m_options;
    std::uint64_t m_serial = 0;
    std::optional<MatchRecording> m_recording{std::in_place};
    std::size_t m_recordingBytes = 0;
    std::deque<MatchRecording> m_earlierMatches;
    Keyframes m_keyframes;
    Tracer m_tracer;

    /// The ticks before this have run as the keyframes will replay them, so they are known to end.
    int m_reached = 0;
    std::optional<int> m_firstDifference;
    int m_tickRate = 0;
    std::chrono::nanoseconds m_sinceKeyframe{};
    std::chrono::nanoseconds m_keyframeCost{};
};

} // namespace tidepool
