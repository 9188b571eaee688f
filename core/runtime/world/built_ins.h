#pragma once

#include "core/ecs/values/text.h"
#include "core/lang/program/program.h"

// The declarations of assets/prelude/world.tide that the runtime itself reads, writes or sends.

namespace tidepool {

/// A PlayerID as it is stored: 0 for none, else the player's slot plus 1.
using StoredPlayer = std::int32_t;
/// This machine's, which is the only one and also the server's.
inline constexpr StoredPlayer localPlayer = 1;

/// Each is laid out as the Tide type of the same name.
namespace prelude {

struct Time {
    float dt;
    std::int32_t tick;
    float t;
    std::int32_t tickRate;
};

struct Frame {
    float dt;
};

enum class SessionState : std::int32_t { Offline, Connecting, Connected };

struct Session {
    SessionState state = SessionState::Offline;
    StoredPlayer player = 0;
    std::int32_t ping = 0;
    bool server = false;
    bool open = false;
    Text room;
    Text invite;
};

enum class DisconnectReason : std::int32_t { Left, TimedOut, Refused, ServerLeft, Failed, Ended, Kicked };

struct Disconnected {
    DisconnectReason reason;
    Text message;
};

} // namespace prelude

/// Their ids in one program.
struct BuiltIns {
    explicit BuiltIns(const Program& program);

    SingletonId time;
    SingletonId frame;
    SingletonId session;
    ComponentId owner;
    EventId spawned;
    EventId destroyed;
    EventId forgotten;
    EventId playerJoined;
    EventId connected;
    EventId disconnected;
};

/// Whether the prelude declares the type, and not the game.
bool isBuiltIn(const Program& program, const Type& type);

} // namespace tidepool
