#pragma once

#include "core/runtime/game.h"
#include "core/runtime/history/history_status.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tidepool {

struct ReloadChanges;
struct Traces;

enum class GameState : std::uint8_t {
    Empty, ///< No game is loaded, or it could not start.
    Previewing,
    Playing,
    Paused,
    Faulted, ///< Paused by a fault, or ended by one: see GameReport::canGoOn.
};

struct GameStatus {
    GameState state = GameState::Empty;
    bool hasMatch = false;
    /// Ticks run so far.
    int tick = 0;
    std::size_t entityCount = 0;
    bool isOptimized = false;
    /// What the systems took in the last tick, added up.
    std::chrono::nanoseconds tickTime{};
    /// What the last frame took on the game's thread, its ticks included.
    std::chrono::nanoseconds frameTime{};
};

/// What came of the last reload.
struct ReloadOutcome {
    /// Counts those of one run, from 1.
    int serial = 0;
    /// The old state was of no use, so the game began again.
    bool hasRestarted = false;
    /// Null before the first.
    std::shared_ptr<const ReloadChanges> changes;
};

/// What the game's thread has for the consumer's to run. May be empty.
using Reply = std::function<void()>;

/// One finished frame, with copies of what panels show. Nothing in it refers to the running game.
struct GameReport {
    /// First, so that it outlives the values below. Null when the state is Empty.
    std::shared_ptr<const Program> program;
    /// What `GameThread::play` or `preview` returned for the game that this is about.
    std::uint64_t run = 0;
    /// How many messages the game's thread has acted on: see GameThread::messageCount.
    std::uint64_t messageCount = 0;
    GameStatus status;
    /// Never null.
    std::shared_ptr<const DrawList> picture;

    /// Of the same moment as the picture. Null unless GameThread::setSurveys asked for it.
    std::shared_ptr<const Survey> survey;

    /// The one that the game was launched with, or null. The game goes on writing to it.
    std::shared_ptr<Profile> profile;
    /// The serial there of the picture's frame, if it was timed.
    std::optional<std::uint64_t> profiledFrame;

    /// It lasts until the game is told to go on, to seek or to reload.
    std::optional<GameFault> fault;
    /// False once a fault has left no way back.
    bool canGoOn = true;
    /// Why the game paused itself, as a sentence; empty if it did not.
    std::string pauseReason;
    ReloadOutcome reload;
    /// Why the game could not start, or empty.
    std::string error;

    /// What was printed since the last report was taken; of a flood, only the newest lines.
    std::vector<LogLine> log;
    std::size_t droppedLogLines = 0;
    /// To what was asked since the last report was taken, in order.
    std::vector<Reply> replies;

    // The rest is filled in only with GameThread::Options::reportsState.

    /// The same pointer for as long as the list is the same.
    std::shared_ptr<const EntityList> entities;
    /// Nothing if no entity is inspected, or it is gone.
    std::optional<InspectedEntity> inspected;
    /// Those of GameThread::inspectOthers that are alive, in their order.
    std::vector<InspectedEntity> inspectedOthers;
    std::vector<InspectedSingleton> singletons;
    /// The same pointer for as long as the plan is the same.
    std::shared_ptr<const Plan> plan;
    RecentCosts costs;
    std::vector<ArchetypeUsage> archetypes;
    HistoryStatus history;
    /// The same pointer for as long as they are the same; null if nothing is traced.
    std::shared_ptr<const Traces> traces;

    /// `program` once more. Assignment replaces members from first to last, so this one keeps the
    /// old program alive while its values go.
    std::shared_ptr<const Program> programOfValues = program;
};

} // namespace tidepool
