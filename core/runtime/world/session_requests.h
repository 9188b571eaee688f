#pragma once

#include "core/runtime/world/running_world.h"

#include <deque>
#include <utility>
#include <variant>

namespace tidepool {

/// A command on its way to the match.
struct Command {
    EventId event{};
    bool hasTarget = false;
    Entity target;
    Value value;
};

/// What local code has asked of the match: commands, and calls of `Session`.
class SessionRequests {
public:
    struct Start {
        /// Nothing for the start scene.
        std::optional<SceneLoad> scene;
    };
    struct Stop {
        prelude::DisconnectReason reason;
    };
    using Call = std::variant<Start, Stop>;

    static constexpr std::size_t commandsPerTick = 16;
    /// How many may wait for ticks to take them.
    static constexpr std::size_t commandLimit = 4096;

    explicit SessionRequests(bool startsLocally) : m_startsLocally(startsLocally) {}

    /// If so, `Session.Start()` has no scene to load.
    bool startsLocally() const { return m_startsLocally; }

    /// While no ticks run, a view that sends in every frame must not fill the queue, so commands
    /// beyond `count` are dropped. Nothing drops none.
    void dropCommandsBeyond(std::optional<std::size_t> count) { m_keptCommands = count; }
    /// Returns false if `commandLimit` are waiting.
    bool send(Command command);
    /// Replaces `commands` with those for the next tick.
    void takeCommands(std::vector<Command>& commands);
    void discardCommands() { m_commands.clear(); }

    /// Of the calls in one frame, the last counts.
    void call(Call call) { m_call = std::move(call); }
    std::optional<Call> takeCall() { return std::exchange(m_call, std::nullopt); }

private:
    bool m_startsLocally;
    std::deque<Command> m_commands;
    std::optional<std::size_t> m_keptCommands;
    std::optional<Call> m_call;
};

} // namespace tidepool
