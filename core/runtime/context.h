#pragma once

#include "core/ir/abi.h"
#include "core/runtime/inspection.h"

#include <string>
#include <utility>
#include <vector>

namespace tidepool {

class BlendedPlacements;
class Canvas;
class CodeHost;
class Gui;
class SettledPlacements;
class Soundscape;
struct Outbox;
struct Worlds;

namespace code {
struct Routine;
}

/// What every native gets: the thread's view of the game whose code is running.
struct Context : ExecutionState {
    /// Set while local code runs, and null otherwise; `gui` is also null in a game that has none.
    Canvas* canvas = nullptr;
    Gui* gui = nullptr;
    /// One for each open `Draw.For`. The last owns what is drawn, in place of `entity`.
    std::vector<EntityRef> drawnFor;
    /// Null where nothing is heard.
    Soundscape* soundscape = nullptr;

    /// Set while views run in a match: its transforms as they see them.
    BlendedPlacements* matchPlacements = nullptr;
    /// Set in a system that reads the hierarchy and writes no Transform.
    SettledPlacements* settledPlacements = nullptr;

    const CodeHost* host = nullptr;
    /// The system, view or handler that runs, or that the running task stems from.
    const code::Routine* routine = nullptr;
    /// Set while a task goes on after a wait.
    const code::Function* resumedTask = nullptr;

    /// The world that `entity` lives in.
    code::WorldKind entityWorld = code::WorldKind::Match;
    const Worlds* worlds = nullptr;
    /// Takes the changes and log lines of the running code.
    Outbox* outbox = nullptr;

    /// Why a native raised the fault.
    std::string faultReason;

    /// Ends the tick or frame at the game's current line, once the native returns.
    void raise(std::string reason)
    {
        fault = Fault::Raised;
        faultReason = std::move(reason);
    }
};

} // namespace tidepool
