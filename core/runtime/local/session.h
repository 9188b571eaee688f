#pragma once

#include "core/runtime/input/input_state.h"
#include "core/runtime/local/heard_events.h"
#include "core/runtime/local/local_world.h"
#include "core/runtime/local/tick_clock.h"
#include "core/runtime/local/views.h"
#include "core/runtime/match/match.h"

namespace tidepool {

/// The link between the local world and a match: it starts and ends matches, feeds them input and
/// commands, and shows them to local code.
class Session {
public:
    /// Without a `seed`, each match gets one by chance.
    Session(CodeHost& host, Scheduler& scheduler, LocalWorld& local, InputState& input, SceneId startScene,
            std::optional<int> seed);

    /// Null while there is none.
    Match* match() { return m_match.get(); }
    const Match* match() const { return m_match.get(); }
    /// Differs whenever `match` does.
    std::uint64_t matchChanges() const { return m_matchChanges; }
    TickClock& clock() { return m_clock; }
    /// Whether there is a match, and devices reach it.
    bool matchReadsDevices() const { return m_match && m_readsDevices; }
    /// Until this is first called for a match, it keeps nothing for blending.
    Views& views();

    /// Loads the start scene, into the world that it belongs to.
    void start();
    /// Runs a tick if there is a match to run. Local handlers hear of its events only if `isHeard`.
    void tick(bool isHeard);
    /// Runs the local handlers of what the match has sent, and leaves a match that is over.
    /// Returns false on a fault.
    bool deliverEvents();
    /// Applies local changes, and then the call of `Session` that local code has made.
    void settle();

private:
    void runTick(bool isHeard);
    void join(const SceneLoad& scene);
    void leave(prelude::DisconnectReason reason);
    void announce(prelude::Session state, EventId event, const Value& value);

    CodeHost& m_host;
    Scheduler& m_scheduler;
    LocalWorld& m_local;
    InputState& m_input;
    SceneId m_startScene;
    std::optional<int> m_seed;
    bool m_matchTakesDevices;
    bool m_readsDevices;

    std::unique_ptr<Match> m_match;
    std::unique_ptr<HeardEvents> m_heard;
    std::unique_ptr<Views> m_views;
    std::uint64_t m_matchChanges = 0;
    TickClock m_clock;
    TickInput m_tickInput;
};

/// `seed`, or else one by chance.
int chooseSeed(std::optional<int> seed);

} // namespace tidepool
