#pragma once

#include "core/runtime/execution/bound_routine.h"
#include "core/runtime/input/devices.h"

namespace tidepool {

class Hasher;

/// Whether any system or match handler takes `Devices`.
bool matchTakesDevices(const Program& program);

/// The input and the devices of each player, as the match reads them.
class PlayerInputs {
public:
    /// Its members stay at their addresses.
    struct Player {
        /// Of the type Program::Input::history; without a type if the game declares no input.
        Value history;
        Devices devices{};
    };

    struct State {
        Player local;
        Player absent;
    };

    /// `Sanitize` runs with `context`, whose worlds must be set.
    PlayerInputs(CodeHost& host, Context& context);

    // Both return false on a fault.

    /// Gives every player the default input.
    bool start();
    /// Begins a tick with this machine's sample. Either part may be missing, and then stays as it was.
    bool advance(const Value& input, const std::optional<Devices>& devices);

    /// The server's for no player, or for one that the match has no slot for.
    const Player& of(StoredPlayer player) const
    {
        return player > localPlayer && player <= m_maxPlayers ? m_absent : m_local;
    }

    State state() const { return {m_local, m_absent}; }
    /// In place of `start`. The state may be another program's.
    void restore(const State& state);
    void addTo(Hasher& hasher) const;

private:
    /// Repairs, bounds and sanitizes the current input of `player`.
    bool check(Player& player);

    CodeHost& m_host;
    Context& m_context;
    int m_maxPlayers;
    /// Without a type if the game declares no input.
    Value m_defaults;
    std::optional<BoundRoutine> m_sanitize;

    Player m_local;
    /// Stands for every slot that nobody has joined.
    Player m_absent;
};

} // namespace tidepool
