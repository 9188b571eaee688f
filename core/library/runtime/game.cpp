#include "core/runtime/game.h"

#include "core/ecs/query.h"
#include "core/ecs/values/printing.h"
#include "core/library/runtime/command_building.h"
#include "core/library/runtime/names.h"
#include "core/library/runtime/reporting.h"
#include "core/library/runtime/value_access.h"
#include "core/runtime/game_files.h"
#include "core/runtime/world/session_requests.h"

#include <tidepool/runtime/game.h>

#include <algorithm>

namespace tidepool::runtime {
namespace {

/// A host cannot name the core's exception.
template <class Work>
auto withPublicErrors(Work work)
{
    try {
        return work();
    } catch (const GameError& error) {
        throw Error(error.what());
    }
}

Compilation compileFiles(const std::filesystem::path& path, const Options& options, CCode cCode)
{
    return withPublicErrors([&] { return loadGame(path, {.symbols = options.symbols}, cCode).compilation; });
}

std::vector<Diagnostic> diagnosticsOf(const Compilation& compilation)
{
    std::vector<Diagnostic> all;
    all.reserve(compilation.diagnostics.size());
    for (const tidepool::Diagnostic& diagnostic : compilation.diagnostics)
        all.push_back(publish(diagnostic, *compilation.sources));
    return all;
}

} // namespace

std::vector<Diagnostic> check(const std::filesystem::path& path, const Options& options)
{
    return diagnosticsOf(compileFiles(path, options, CCode::Ignored));
}

struct Game::Parts {
    Parts(const Compilation& compilation, Options options)
        : warnings(diagnosticsOf(compilation)),
          log(std::move(options.log)),
          game(compilation.program, {.seed = options.seed,
                                     .threading = {.threads = options.threads},
                                     .optimize = options.optimize ? Optimize::Yes : Optimize::No,
                                     .startScene = options.scene,
                                     .log = [this](tidepool::LogLine line) { hear(std::move(line)); }})
    {
        if (game.startsLocally())
            throw Error("the game starts in a local scene, so there is no match to tick: "
                        "name a scene of the match in Options::scene");
        if (options.timeLimit.count() > 0)
            game.limitTime(options.timeLimit);
        game.start();
        throwFailure();
    }

    const Program& program() const { return game.program(); }
    const RunningWorld& match() const { return *game.worlds().match; }
    const World& world() const { return match().storage(); }

    Value share(tidepool::Value value) const
    {
        std::string name = value.type()->name;
        return ValueAccess::publish(std::move(value), game.sharedProgram(), std::move(name));
    }

    void hear(tidepool::LogLine line)
    {
        if (!log || logFailure)
            return;
        isLogging = true;
        // Nothing may be thrown through a tick.
        try {
            log({std::move(line.text), positionOf(line.origin, *program().sources), line.tick});
        } catch (...) {
            logFailure = std::current_exception();
        }
        isLogging = false;
    }

    void throwFailure()
    {
        if (logFailure)
            std::rethrow_exception(std::exchange(logFailure, nullptr));
        if (const std::optional<GameFault>& fault = game.fault())
            throw Fault(publish(fault->diagnostic(), *program().sources));
    }

    void send(std::optional<Entity> target, std::string_view name, std::span<const Field> fields) const
    {
        const EventId id = requireCommand(program(), name);
        const Program::Event& command = program()[id];
        if (!target && std::ranges::any_of(command.handlers, &code::Routine::isPerEntity))
            throw Error(fmt::format("'{}' needs a target, since its handler runs for an entity", name));
        if (!game.worlds().session->send(
                {id, target.has_value(), target.value_or(Entity{}), buildCommand(*command.type, fields)}))
            throw Error(fmt::format("cannot send '{}': {} commands are waiting, and each tick takes {}", name,
                                    SessionRequests::commandLimit, SessionRequests::commandsPerTick));
    }

    std::vector<Diagnostic> warnings;
    std::function<void(const LogLine&)> log;
    std::exception_ptr logFailure;
    bool isLogging = false;
    tidepool::Game game;
};

Game::Game(const std::filesystem::path& path, Options options)
{
    const Compilation compilation = compileFiles(path, options, CCode::Built);
    if (!compilation.program)
        throw CompileError(diagnosticsOf(compilation));
    m_parts = withPublicErrors([&] { return std::make_unique<Parts>(compilation, std::move(options)); });
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game::Parts& Game::parts() const
{
    if (!m_parts)
        throw Error("this Game has been moved from");
    if (m_parts->isLogging)
        throw Error("a game cannot be used from its own log callback, which runs in the middle of a tick");
    return *m_parts;
}

const std::vector<Diagnostic>& Game::warnings() const
{
    return parts().warnings;
}

void Game::tick(int count)
{
    if (count < 0)
        throw Error(fmt::format("cannot run {} ticks", count));
    for (int done = 0; done < count; ++done) {
        parts().game.tick();
        parts().throwFailure();
    }
}

int Game::tickCount() const
{
    return parts().game.tickCount();
}

int Game::tickRate() const
{
    return parts().program().settings.tickRate;
}

void Game::send(std::string_view command, const std::vector<Field>& fields)
{
    parts().send(std::nullopt, command, fields);
}

void Game::send(Entity target, std::string_view command, const std::vector<Field>& fields)
{
    parts().send(target, command, fields);
}

Value Game::singleton(std::string_view name) const
{
    const SingletonId id = requireSingleton(parts().program(), name);
    return parts().share(tidepool::Value(parts().match().singleton(id)));
}

std::vector<Entity> Game::entities(const std::vector<std::string>& with,
                                   const std::vector<std::string>& without) const
{
    Filter filter;
    for (const std::string& name : with)
        filter.with.push_back(requireComponent(parts().program(), name));
    for (const std::string& name : without)
        filter.without.push_back(requireComponent(parts().program(), name));
    Query query(parts().world(), filter);
    query.refresh();
    std::vector<Entity> found = query.entities();
    std::ranges::sort(found);
    return found;
}

bool Game::isAlive(Entity entity) const
{
    return parts().world().isAlive(entity);
}

bool Game::has(Entity entity, std::string_view component) const
{
    return parts().world().has(entity, requireComponent(parts().program(), component));
}

Value Game::get(Entity entity, std::string_view component) const
{
    if (std::optional<Value> value = tryGet(entity, component))
        return std::move(*value);
    if (entity.isNull())
        throw Error(fmt::format("the null entity has no '{}'", component));
    throw Error(fmt::format("entity {} {} no '{}'", printId(entity),
                            isAlive(entity) ? "has" : "is gone, so it has", component));
}

std::optional<Value> Game::tryGet(Entity entity, std::string_view component) const
{
    tidepool::Value value = parts().world().get(entity, requireComponent(parts().program(), component));
    return value.type() ? std::optional(parts().share(std::move(value))) : std::nullopt;
}

std::vector<std::string> Game::componentsOf(Entity entity) const
{
    const std::vector<ComponentId> components = parts().world().componentsOf(entity);
    std::vector<std::string> names;
    names.reserve(components.size());
    for (const ComponentId component : components)
        names.push_back(parts().world().typeOf(component).name);
    return names;
}

std::vector<Value> Game::edges(Entity source, std::string_view relationship) const
{
    const ComponentId id = requireRelationship(parts().program(), relationship);
    const Relationships& relationships = parts().world().relationships();
    const std::vector<Entity> ends = relationships.targetsOf(source, id);
    std::vector<Value> all;
    all.reserve(ends.size());
    for (const Entity target : ends)
        all.push_back(parts().share(relationships.get(source, id, target)));
    return all;
}

std::vector<Entity> Game::targets(Entity source, std::string_view relationship) const
{
    return parts().world().relationships().targetsOf(source,
                                                     requireRelationship(parts().program(), relationship));
}

std::vector<Entity> Game::sources(Entity target, std::string_view relationship) const
{
    return parts().world().relationships().sourcesOf(target,
                                                     requireRelationship(parts().program(), relationship));
}

std::uint64_t Game::hash() const
{
    return parts().game.hash();
}

std::string Game::dump() const
{
    return withPublicErrors([&] { return parts().game.dump(); });
}

} // namespace tidepool::runtime
