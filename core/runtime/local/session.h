#pragma once

#include "core/runtime/history/playhead.h"
#include "core/runtime/input/input_state.h"
#include "core/runtime/local/heard_events.h"
#include "core/runtime/local/local_world.h"
#include "core/runtime/local/tick_clock.h"
#include "core/runtime/local/views.h"

namespace tidepool {

/// The link between the local world and a match: it starts and ends matches, feeds them input and
/// commands, and shows them to local code.
class Session {
public:
    enum class Stride : std::uint8_t { Tick, System };

    Session(CodeHost& host, Scheduler& scheduler, LocalWorld& local, InputState& input, SceneId startScene,
            const GameOptions& options);

    Playhead& playhead() { return m_playhead; }
    /// Null while there is none.
    Match* match() const { return m_playhead.match(); }
    /// Differs whenever `match` does.
    std::uint64_t matchChanges() const { return m_matchChanges; }
    TickClock& clock() { return m_clock; }
    /// Whether there is a match, and devices reach it.
    bool matchReadsDevices() const { return match() && m_readsDevices; }
    /// Until this is first called for a match, it keeps nothing for blending.
    Views& views();

    /// Loads the start scene, into the world that it belongs to. A `replay`, which may be null, is the
    /// first match.
    void start(const MatchRecording* replay);
    /// Leaves the match for one that replays the recording. Throws GameError if the game lacks its scene.
    void join(MatchRecording recording);
    /// Runs a tick, or one system of it, if there is a match to run. Local handlers hear of its events
    /// only if `isHeard`.
    void advance(Stride stride, bool isHeard);
    /// Finishes a tick that is under way first.
    EditResult apply(const LiveEdit& edit);
    /// A step of the playhead's seek, which local handlers hear nothing of.
    void seekOn();
    /// Runs the local handlers of what the match has sent, and leaves a match that is over.
    /// Returns false on a fault.
    bool deliverEvents();
    /// Applies local changes, and then the call of `Session` that local code has made.
    void settle();

private:
    bool takeInput();
    void join(const SceneLoad& scene);
    void leave(prelude::DisconnectReason reason);
    void attach(Match* match);
    void announce(prelude::Session state, EventId event, const Value& value);

    CodeHost& m_host;
    LocalWorld& m_local;
    InputState& m_input;
    SceneId m_startScene;
    std::optional<int> m_seed;
    bool m_matchTakesDevices;
    bool m_readsDevices;

    Playhead m_playhead;
    std::unique_ptr<HeardEvents> m_heard;
    std::unique_ptr<Views> m_views;
    std::uint64_t m_matchChanges = 0;
    /// The match was played to its end. One that a seek brought there can be looked at.
    bool m_hasRunOut = false;
    TickClock m_clock;
    TickInput m_tickInput;
};

/// `seed`, or else one by chance.
int chooseSeed(std::optional<int> seed);

} // namespace tidepool
