#pragma once

#include "core/runtime/history/history.h"
#include "core/runtime/history/pause_check.h"

#include <functional>

namespace tidepool {

/// The match, and its place in its history. It moves by running ticks, and by seeking: putting a new
/// match in its place from a keyframe, and replaying what was recorded since.
///
/// The past is shown as it was, on the code that ran it. Only once a tick runs or an edit lands there
/// does the present code take over, and with it the future changes.
class Playhead {
public:
    /// Given each match that takes the last one's place, or null, before that one ends.
    using Attach = std::function<void(Match*)>;

    /// Without options it keeps no history, and cannot seek.
    Playhead(CodeHost& host, Scheduler& scheduler, const GameOptions& options, Attach attach);

    /// Null while there is none.
    Match* match() const { return m_match.get(); }
    /// Null if it keeps none.
    History* history() const { return m_history.get(); }
    HistoryStatus status() const;

    /// Starts a new match, which replays the recording for as far as that goes.
    /// Throws GameError, and changes nothing, if the game lacks its scene.
    void begin(MatchRecording recording);
    /// Goes on where the playhead of another compilation stands, and takes its history.
    void continueFrom(Playhead& old);
    /// The history stays, and a seek brings the match back.
    void endMatch() { replaceMatch(nullptr); }

    /// Whether the next tick is a new one. If not, its input is recorded already, or it is under way.
    bool needsInput() const;
    /// See MatchRecording::isSealed.
    bool isSealed() const { return m_history && m_history->recording().isSealed; }
    // `input` counts only if it is needed.
    /// Runs a tick, or the rest of the one that is under way.
    void tick(const TickInput& input);
    /// Runs one system. After the last one, it finishes the tick.
    void stepSystem(const TickInput& input);
    /// Between ticks. While rewound, the recorded future plays on from the edited match.
    EditResult apply(const LiveEdit& edit);
    /// Forgets the recording beyond here, so that the player's input counts again. During a seek, it waits
    /// for that to reach its goal.
    void takeOver();

    /// Sets out for the moment after that many ticks, or the nearest there is.
    void seek(int tickCount);
    bool isSeeking() const { return m_goal.has_value(); }
    std::optional<int> goal() const { return m_goal; }
    /// Restores one keyframe or replays one tick.
    void seekOn();
    /// Gives up a seek where it is, if there is a match fit to go on with.
    void stopSeeking();

    /// Whether a fault has left the match halfway through something.
    bool isSpoiled() const { return m_isSpoiled; }
    /// Sets out for the moment before that fault. Returns false if there is no way back.
    bool seekToBeforeFault();

    /// May be null.
    void setPauseCheck(std::shared_ptr<PauseCheck> check) { m_pauseCheck = std::move(check); }
    /// Why the last tick is to be the last for now; empty for no reason.
    std::string& pauseReason() { return m_pauseReason; }

private:
    void replaceMatch(std::unique_ptr<Match> match);
    void restore(const MatchSnapshot& snapshot, LocalFields localFields);
    void ownPast();
    void beginTick(const TickInput& input);
    /// Returns false if it is the first to differ from the recording.
    bool finishTick(std::chrono::steady_clock::time_point begunAt);
    void seekInOldCode(const MatchSnapshot& keyframe);
    void endSeek();

    CodeHost& m_host;
    Scheduler& m_scheduler;
    Attach m_attach;
    std::unique_ptr<History> m_history;
    Understudy m_understudy;
    std::unique_ptr<Match> m_match;
    /// Of the last match, while there is none.
    int m_endedAt = 0;
    /// The match is a translation of one that other code made.
    bool m_isBorrowed = false;
    bool m_isSpoiled = false;
    std::optional<int> m_goal;
    std::optional<int> m_takeOverAt;

    std::shared_ptr<PauseCheck> m_pauseCheck;
    std::string m_pauseReason;
};

} // namespace tidepool
