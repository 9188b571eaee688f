#pragma once

#include "core/runtime/game_error.h"
#include "core/runtime/game_fault.h"
#include "core/runtime/game_options.h"
#include "core/runtime/inspection.h"
#include "core/runtime/inspection/archetype_usage.h"
#include "core/runtime/profile/system_cost.h"

#include <chrono>
#include <memory>

namespace tidepool {

struct Camera;
struct DrawList;
struct InputEvent;
struct MatchRecording;
struct Survey;
struct Worlds;
class Playhead;

/// The scene or prefab of that qualified name, or the program's own start scene for an empty one.
/// Throws GameError if there is none.
SceneId findStartScene(const Program& program, const std::string& name);

/// What a frame does with the time it is given.
enum class FrameMode : std::uint8_t {
    Playing, ///< Runs the ticks that are due, and blends between the last two.
    Paused,  ///< Runs no tick, and shows the exact values of the last one.
    Preview, ///< As paused, with idle devices and an inert GUI; commands are dropped.
};

/// A program that runs: its machine code, its local world and, while there is one, its match.
///
/// One thread drives it. After a fault nothing more runs until `recover`, but the worlds can still be
/// looked at.
class Game {
public:
    /// Compiles the program. Throws GameError if the options name no scene of it.
    Game(std::shared_ptr<const Program> program, GameOptions options);
    ~Game();

    /// Whether the start scene is a local one, so that no match exists until the game starts one.
    bool startsLocally() const;
    /// Loads the start scene, which runs its `Spawned` handlers. Comes before ticks and frames.
    /// The first match replays a recording if one is given, for which the game must keep history.
    /// Throws GameError if the game lacks the recording's scene.
    void start(WindowSize size = {}, const MatchRecording* replay = nullptr);
    /// In place of `start`: goes on where a game of older code stands, with its state carried over by name.
    /// That one is then of no more use. Returns false if it has failed, or is in a scene that is gone.
    bool continueFrom(Game& old);
    /// Leaves the match for one that replays the recording, as `start` does.
    void replay(MatchRecording recording);
    /// One tick of the match, if there is one. Nothing local runs but `Sample`.
    void tick();
    /// One system of a tick. After the last system, one more step applies the changes and ends the tick.
    void stepSystem();
    /// One frame of `dt` seconds: due ticks, local handlers, views and local changes.
    /// The result is never null; after a fault it is the last whole picture.
    std::shared_ptr<const DrawList> frame(float dt, WindowSize size, FrameMode mode = FrameMode::Playing);
    /// From the next frame on, it stands in for the game's world camera. Null gives that back.
    void lookThrough(const Camera* camera);
    /// Makes the next paused frame run one tick more.
    void step();
    /// How many seconds of the game pass in one of a frame.
    void setSpeed(float speed);
    /// Reaches the devices in the next frame.
    void input(const InputEvent& event);
    EditResult apply(const LiveEdit& edit);

    /// The way to the match's history. Only the game makes it run code.
    Playhead& playhead();
    /// Goes to the moment after that many ticks, or as far towards it as `patience` allows.
    void seek(int tickCount, std::chrono::nanoseconds patience = std::chrono::hours(24));
    /// Whether a seek is under way, or traces have gaps.
    bool hasWork() const;
    /// Goes on with those, for about that long at most.
    void work(std::chrono::nanoseconds patience = std::chrono::hours(24));

    /// Makes the running code, or else the next to run, give up with a fault at its current line.
    /// The only member that other threads may call.
    void interrupt(std::string reason);
    /// From now on, interrupts a start, a tick, an edit or a frame's local code that takes longer.
    void limitTime(std::chrono::milliseconds limit);
    const std::optional<GameFault>& fault() const;
    /// Forgets the fault, and sets out for the moment before it if it came from the match.
    /// Returns false, and keeps the fault, if history has no such moment.
    bool recover();

    /// Goes on with other code for the same program.
    void setExecutable(std::shared_ptr<const Executable> executable);
    const Executable& executable() const;
    const Program& program() const;
    /// The same, for whoever keeps its values.
    const std::shared_ptr<const Program>& sharedProgram() const;

    /// Only to be looked at, and not kept: a seek replaces the match.
    const Worlds& worlds() const;
    bool hasMatch() const;
    /// The number of ticks that the match has run, which is also the next one's `Time.tick`.
    int tickCount() const;
    /// Of the match's whole state; 0 without a match.
    std::uint64_t hash() const;
    /// The match as JSON: its tick, singletons and entities.
    std::string dump() const;
    /// What is wrong with the storage of either world, a line each.
    std::vector<std::string> validate() const;

    /// The same object for as long as no entity comes, goes, or changes its components or parent.
    std::shared_ptr<const EntityList> entities();
    std::size_t entityCount() const;
    /// Where the entities are now, and which of them the last frame drew.
    Survey survey();
    std::optional<InspectedEntity> inspect(EntityRef entity) const;
    /// In order of id, without the match's while there is none.
    std::vector<InspectedSingleton> singletons() const;
    /// The match's, then the local world's.
    std::vector<ArchetypeUsage> archetypes() const;

    /// The same object until a live edit changes it.
    std::shared_ptr<const Plan> plan() const;
    /// What each system took in the last tick, in the order of Program::systems.
    std::vector<std::chrono::nanoseconds> systemTimes() const;
    /// It has times only if the game has a profile.
    RecentCosts recentCosts();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool
