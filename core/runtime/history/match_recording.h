#pragma once

#include "core/runtime/history/recorded_edit.h"
#include "core/runtime/match/match.h"

#include <map>

namespace tidepool {

/// How a match began, by names.
struct MatchStart {
    int seed = 0;
    std::string scene;
    /// The `Session.Start` that loaded it, as `namesOfSpawnSites` has it; empty if the engine did.
    std::string site;
    /// The components that the scene was given.
    std::vector<RecordedEdit::Part> components;
    /// Empty for none.
    std::string fallbackScene;

    static MatchStart of(const Program& program, int seed, const SceneLoad& load,
                         std::optional<SceneId> fallbackScene);
    /// Throws GameError if the program has no such scene.
    SceneLoad loadIn(const Program& program) const;
};

/// What came into one tick. Commands are known by the name of their value's type.
struct RecordedTick {
    Value input;
    /// Null if the match took none. Ticks in a row share them while they stay the same.
    std::shared_ptr<const Devices> devices;
    std::vector<Command> commands;
    /// Match::hash as the tick ended, if that was taken.
    std::optional<std::uint64_t> digest;

    TickInput inputFor(const Program& program) const;
};

/// All that decides a match besides its code, which it does not depend on: any code can replay it.
struct MatchRecording {
    MatchRecording() = default;
    MatchRecording(const MatchRecording&) = default;
    MatchRecording(MatchRecording&&) noexcept = default;
    // Assigning would let go of the types before the values.
    MatchRecording& operator=(MatchRecording) = delete;

    /// Whatever owns the types of the values below.
    std::vector<std::shared_ptr<const void>> typeOwners;
    MatchStart start;
    /// By `Time.tick`.
    std::deque<RecordedTick> ticks;
    /// By the tick that they came before.
    std::map<int, std::vector<RecordedEdit>> edits;
    /// Nothing can follow: the match stands still at its end, and local code can neither leave it nor start
    /// another.
    bool isSealed = false;

    int length() const { return static_cast<int>(ticks.size()); }
    /// Adds a last tick.
    void append(const TickInput& input);
    /// Makes it keep the types of values that are about to be added.
    void keepAlive(std::shared_ptr<const void> typeOwner);
    /// Leaves `tickCount` ticks, and the edits up to there.
    void cutTo(int tickCount);

    /// Applies the edits of the match's present tick that it has not had yet.
    void replayEdits(Match& match) const;
    /// Takes a match, which must be short of the end, through its next tick and the edits after that.
    void replayTick(Match& match) const;
};

} // namespace tidepool
