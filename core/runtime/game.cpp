#include "core/runtime/game.h"

#include "core/runtime/draw/canvas.h"
#include "core/runtime/inspection/dump.h"
#include "core/runtime/inspection/entity_listing.h"
#include "core/runtime/inspection/survey.h"
#include "core/runtime/local/frame_runner.h"
#include "core/runtime/natives/all_natives.h"
#include "core/runtime/sound/soundscape.h"

#include <fmt/format.h>

#include <utility>

namespace tidepool {
namespace {

std::shared_ptr<GameCode> codeFor(const std::shared_ptr<const Program>& program, const GameOptions& options)
{
    return std::make_shared<GameCode>(
        GameCode{program, options.executable
                              ? options.executable
                              : std::make_shared<const Executable>(program, allNatives(), options.optimize)});
}

} // namespace

SceneId findStartScene(const Program& program, const std::string& name)
{
    if (name.empty() && program.startScene)
        return *program.startScene;
    if (const std::optional<SceneId> scene = findScene(program, name)) {
        if (const auto* prefab = std::get_if<PrefabId>(&*scene);
            prefab && program.prefabs[*prefab].isLocalOnly)
            throw GameError(fmt::format("a match cannot start in '{}', which has local components", name));
        return *scene;
    }

    std::string scenes;
    const auto list = [&](const std::string& scene) {
        scenes += (scenes.empty() ? ": its scenes are " : ", ") + scene;
    };
    for (const Program::Component& component : program.components) {
        if (component.isScene)
            list(component.type->name);
    }
    for (const Prefab& prefab : program.prefabs.all)
        list(prefab.name);
    throw GameError(fmt::format("the game has no scene '{}'{}", name.empty() ? "Main" : name, scenes));
}

struct Game::Parts {
    Parts(std::shared_ptr<const Program> compiled, GameOptions options)
        : program(std::move(compiled)),
          startScene(findStartScene(*program, options.startScene)),
          host(codeFor(program, options), std::move(options.log), options.keepsProvenance, options.profile),
          scheduler(*program, {}, options.threading),
          canvas(options.textMeasurer ? *options.textMeasurer : roughTextMeasurer()),
          local(host, chooseSeed(options.seed),
                program->startsLocally(startScene) ? std::optional(startScene) : std::nullopt, canvas,
                options.gui),
          session(host, scheduler, local, input, startScene, options),
          frames(host, local, session, input)
    {
        canvas.images().setAssets(program->assets);
        if (options.mixer)
            local.context().soundscape = &soundscape.emplace(*program, *options.mixer);
    }

    const RunningWorld* match() const { return local.worlds().match; }
    Tracer* tracer()
    {
        return session.playhead().history() ? &session.playhead().history()->tracer() : nullptr;
    }

    void seekUntil(std::chrono::steady_clock::time_point deadline)
    {
        while (session.playhead().isSeeking() && !host.fault() &&
               std::chrono::steady_clock::now() < deadline) {
            const Watchdog::Watch watch(watchdog.get());
            session.seekOn();
        }
    }

    /// What comes right after a seek is meant for its goal, unless that is a long way off.
    void endSeek()
    {
        if (!session.playhead().isSeeking())
            return;
        seekUntil(std::chrono::steady_clock::now() + std::chrono::seconds(1));
        session.playhead().stopSeeking();
        seekUntil(std::chrono::steady_clock::time_point::max());
    }

    std::shared_ptr<const Program> program;
    SceneId startScene;
    CodeHost host;
    Scheduler scheduler;
    Canvas canvas;
    std::optional<Soundscape> soundscape;
    InputState input;
    LocalWorld local;
    Session session;
    FrameRunner frames;

    std::shared_ptr<const EntityList> entities;
    /// What `entities` was listed from: which match, its revision and the local world's.
    std::array<std::uint64_t, 3> listedRevisions{};

    std::unique_ptr<Watchdog> watchdog;
};

Game::Game(std::shared_ptr<const Program> program, GameOptions options)
    : m_parts(std::make_unique<Parts>(std::move(program), std::move(options)))
{}

Game::~Game()
{
    // Its thread must end before what it interrupts.
    m_parts->watchdog.reset();
}

bool Game::startsLocally() const
{
    return program().startsLocally(m_parts->startScene);
}

void Game::start(WindowSize size, const MatchRecording* replay)
{
    const Watchdog::Watch watch(m_parts->watchdog.get());
    m_parts->canvas.begin({size.width, size.height});
    m_parts->session.start(replay);
}

bool Game::continueFrom(Game& old)
{
    Parts& from = *old.m_parts;
    from.endSeek();
    if (old.hasMatch() && from.session.match()->systemsDone())
        old.seek(old.tickCount());
    if (old.fault() || !hasScenesOf(program(), from.local.world()) ||
        (old.hasMatch() && (from.session.match()->systemsDone() || !hasScenesOf(program(), *from.match()))))
        return false;
    WorldSnapshot(from.local.world(), from.host.code(), nullptr)
        .restoreInto(m_parts->local.world(), *m_parts->host.code(), LocalFields::Include);
    m_parts->local.context().random = from.local.context().random;
    m_parts->input = from.input;
    m_parts->frames.continueFrom(from.frames);
    playhead().continueFrom(old.playhead());
    return true;
}

void Game::replay(MatchRecording recording)
{
    const Watchdog::Watch watch(m_parts->watchdog.get());
    m_parts->session.join(std::move(recording));
}

void Game::tick()
{
    m_parts->endSeek();
    const Watchdog::Watch watch(m_parts->watchdog.get());
    m_parts->session.advance(Session::Stride::Tick, false);
}

void Game::stepSystem()
{
    m_parts->endSeek();
    const Watchdog::Watch watch(m_parts->watchdog.get());
    m_parts->session.advance(Session::Stride::System, true);
}

std::shared_ptr<const DrawList> Game::frame(float dt, WindowSize size, FrameMode mode)
{
    m_parts->frames.run(dt, size, mode, m_parts->watchdog.get());
    return m_parts->frames.picture();
}

void Game::lookThrough(const Camera* camera)
{
    m_parts->canvas.setCameraOverride(camera ? std::optional(*camera) : std::nullopt);
}

void Game::step()
{
    m_parts->frames.addStep();
}

void Game::input(const InputEvent& event)
{
    m_parts->frames.addInput(event);
}

void Game::setSpeed(float speed)
{
    m_parts->frames.setSpeed(speed);
}

EditResult Game::apply(const LiveEdit& edit)
{
    m_parts->endSeek();
    const Watchdog::Watch watch(m_parts->watchdog.get());
    return m_parts->session.apply(edit);
}

Playhead& Game::playhead()
{
    return m_parts->session.playhead();
}

void Game::seek(int tickCount, std::chrono::nanoseconds patience)
{
    playhead().seek(tickCount);
    m_parts->seekUntil(std::chrono::steady_clock::now() + patience);
}

bool Game::hasWork() const
{
    const Tracer* tracer = m_parts->tracer();
    return !fault() && (m_parts->session.playhead().isSeeking() || (tracer && tracer->mayHaveGaps()));
}

void Game::work(std::chrono::nanoseconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    m_parts->seekUntil(deadline);
    while (hasWork() && std::chrono::steady_clock::now() < deadline)
        playhead().history()->traceOn();
}

bool Game::recover()
{
    if (!playhead().history() || (playhead().isSpoiled() && !playhead().seekToBeforeFault()))
        return false;
    m_parts->host.forgetFault();
    m_parts->scheduler.executor().resume();
    m_parts->local.forgetFault();
    return true;
}

void Game::interrupt(std::string reason)
{
    m_parts->host.interrupt(std::move(reason));
    m_parts->scheduler.executor().stop();
}

void Game::limitTime(std::chrono::milliseconds limit)
{
    m_parts->watchdog = std::make_unique<Watchdog>(limit, [this, limit] {
        interrupt(fmt::format("still running after {} s: is this an endless loop?",
                              std::chrono::duration<double>(limit).count()));
    });
}

const std::optional<GameFault>& Game::fault() const
{
    return m_parts->host.fault();
}

void Game::setExecutable(std::shared_ptr<const Executable> executable)
{
    m_parts->host.setExecutable(std::move(executable));
}

const Executable& Game::executable() const
{
    return m_parts->host.executable();
}

const Program& Game::program() const
{
    return *m_parts->program;
}

const std::shared_ptr<const Program>& Game::sharedProgram() const
{
    return m_parts->program;
}

const Worlds& Game::worlds() const
{
    return m_parts->local.worlds();
}

bool Game::hasMatch() const
{
    return m_parts->match() != nullptr;
}

int Game::tickCount() const
{
    return hasMatch() ? m_parts->match()->tick() : 0;
}

std::uint64_t Game::hash() const
{
    return hasMatch() ? m_parts->session.match()->hash() : 0;
}

std::string Game::dump() const
{
    return dumpMatch(m_parts->match());
}

std::vector<std::string> Game::validate() const
{
    std::vector<std::string> problems = m_parts->local.world().validate();
    if (hasMatch()) {
        for (std::string& problem : m_parts->match()->validate())
            problems.push_back(std::move(problem));
    }
    return problems;
}

std::shared_ptr<const EntityList> Game::entities()
{
    Parts& parts = *m_parts;
    const std::array revisions{parts.session.matchChanges(), hasMatch() ? parts.match()->revision() : 0,
                               parts.local.world().revision()};
    if (std::exchange(parts.listedRevisions, revisions) != revisions || !parts.entities)
        parts.entities = std::make_shared<const EntityList>(listEntities(parts.match(), parts.local.world()));
    return parts.entities;
}

std::size_t Game::entityCount() const
{
    return m_parts->local.world().storage().entityCount() +
           (hasMatch() ? m_parts->match()->storage().entityCount() : 0);
}

Survey Game::survey()
{
    return surveyWorlds(m_parts->local.worlds(), *entities(), *m_parts->frames.picture());
}

std::optional<InspectedEntity> Game::inspect(EntityRef entity) const
{
    const RunningWorld* world = m_parts->local.worlds()[entity.world];
    return world ? inspectEntity(*world, entity.entity) : std::nullopt;
}

std::vector<InspectedSingleton> Game::singletons() const
{
    return inspectSingletons(m_parts->local.worlds());
}

std::vector<ArchetypeUsage> Game::archetypes() const
{
    std::vector<ArchetypeUsage> list;
    if (hasMatch())
        listArchetypes(*m_parts->match(), list);
    listArchetypes(m_parts->local.world(), list);
    return list;
}

std::shared_ptr<const Plan> Game::plan() const
{
    return m_parts->scheduler.plan();
}

std::vector<std::chrono::nanoseconds> Game::systemTimes() const
{
    return m_parts->scheduler.systemTimes();
}

RecentCosts Game::recentCosts()
{
    if (!hasMatch())
        return {};
    const RecentCosts& timed = m_parts->host.profiler().recentCosts();
    return timed.hasTimes ? timed : RecentCosts{m_parts->session.match()->systems().countRows()};
}

} // namespace tidepool
