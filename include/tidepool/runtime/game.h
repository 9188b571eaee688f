#pragma once

#include <tidepool/runtime/argument.h>
#include <tidepool/runtime/value.h>

#include <chrono>
#include <filesystem>
#include <functional>

namespace tidepool::runtime {

/// What one `Debug.Log` printed.
struct LogLine {
    std::string text;
    /// The system or handler that printed it.
    Position origin;
    /// Nothing for local code.
    std::optional<int> tick;
};

/// The defaults are those of `tidepool run --ticks`.
struct Options {
    int seed = 0;
    /// A scene's qualified name; empty for the game's own start scene.
    std::string scene{};
    /// The calling one included; 0 for one on each core. It changes no result.
    unsigned threads = 0;
    /// Without it a game loads sooner and ticks slower. It changes no result.
    bool optimize = true;
    /// The names that are true in `#if`.
    std::vector<std::string> symbols{"DEBUG"};
    /// A start or a tick that takes longer is a Fault. Zero is no limit.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    /// Gets the lines in order, on the calling thread and in the middle of a tick, so it cannot use the game.
    /// What it throws comes out of `tick` when that tick is done. Without it, lines are dropped.
    std::function<void(const LogLine&)> log{};
};

/// The errors and warnings of the game in a folder or a `.tide` file. Nothing of the game runs.
std::vector<Diagnostic> check(const std::filesystem::path& path, const Options& options = {});

/// The match of a Tide game, with no window: no view runs. One thread at a time may use it.
///
/// Names are qualified, as in `Farm.Cart`. One that the game does not have throws an Error.
class Game {
public:
    /// Compiles the game in a folder or a `.tide` file, its C files too, and loads its start scene.
    /// Throws CompileError, Fault or Error.
    explicit Game(const std::filesystem::path& path, Options options = {});
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    const std::vector<Diagnostic>& warnings() const;

    /// Throws Fault. The game can then still be read, as the fault left it, but ticks no more.
    void tick(int count = 1);
    /// How many ticks have run.
    int tickCount() const;
    /// Ticks in a second of the game's time.
    int tickRate() const;

    /// Queues a command, as a view's `Send` does: each tick takes the oldest 16. Fields that are left out
    /// have their defaults.
    void send(std::string_view command, const std::vector<Field>& fields = {});
    void send(Entity target, std::string_view command, const std::vector<Field>& fields = {});

    Value singleton(std::string_view name) const;

    /// Those that have all of `with` and none of `without`, components or relationships, by slot.
    std::vector<Entity> entities(const std::vector<std::string>& with = {},
                                 const std::vector<std::string>& without = {}) const;
    bool isAlive(Entity entity) const;
    /// False for an entity that is gone.
    bool has(Entity entity, std::string_view component) const;
    /// Of a relationship, the first edge. Throws an Error if the entity is gone or lacks it.
    Value get(Entity entity, std::string_view component) const;
    std::optional<Value> tryGet(Entity entity, std::string_view component) const;
    /// Without relationships.
    std::vector<std::string> componentsOf(Entity entity) const;

    /// In the order they were linked. Each has the field `target`, and those of the payload.
    std::vector<Value> edges(Entity source, std::string_view relationship) const;
    std::vector<Entity> targets(Entity source, std::string_view relationship) const;
    /// Without `[ReverseIndex]`, this looks at every entity.
    std::vector<Entity> sources(Entity target, std::string_view relationship) const;

    /// What `tidepool run --hash` prints.
    std::uint64_t hash() const;
    /// The JSON that `tidepool run --dump` writes.
    std::string dump() const;

private:
    struct Parts;

    Parts& parts() const;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool::runtime
