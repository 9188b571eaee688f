#include "core/runtime/match/match.h"

#include "core/base/hasher.h"
#include "core/ecs/world_hash.h"
#include "core/runtime/inspection/entity_listing.h"
#include "core/runtime/inspection/live_edits.h"
#include "core/runtime/match/match_audit.h"
#include "core/runtime/world/portable_names.h"
#include "core/runtime/world/repair.h"

#include <atomic>

namespace tidepool {
namespace {

std::atomic<MatchAuditor> matchAuditor = nullptr;

void audit(const RunningWorld& world, const CodeHost& host)
{
    // A fault leaves the world halfway through something.
    if (const MatchAuditor auditor = matchAuditor; auditor && !host.fault())
        auditor(world.validate());
}

} // namespace

void auditMatches(MatchAuditor auditor)
{
    matchAuditor = auditor;
}

Match::Match(CodeHost& host, Scheduler& scheduler, int seed, std::optional<SceneId> fallbackScene)
    : m_host(host),
      m_scheduler(scheduler),
      m_fallbackScene(fallbackScene),
      m_world(host.program(), code::WorldKind::Match, seed),
      m_inputs(host, m_context),
      m_systems(host, m_worlds, *scheduler.plan(), m_inputs),
      m_handlers(host, m_world, m_context, &m_inputs),
      m_drain(host, m_world, m_handlers)
{
    setTick(0);
}

Match::Match(CodeHost& host, Scheduler& scheduler, const MatchSnapshot& snapshot, LocalFields localFields)
    : Match(host, scheduler, snapshot.seed, findScene(host.program(), snapshot.fallbackScene))
{
    snapshot.world.restoreInto(m_world, *host.code(), localFields);
    setTick(snapshot.tick);
    m_editCount = snapshot.editCount;
    m_isOver = snapshot.isOver;
    m_inputs.restore(snapshot.inputs);
    if (snapshot.world.code() == host.code()) {
        m_handlers.setRunCounts(snapshot.handlerRuns);
        scheduler.allowFor(snapshot.placed);
    } else {
        // Old code may have made entities that the new code would not.
        scheduler.allowFor(componentSetsOf(m_world));
    }
    audit(m_world, m_host);
}

MatchSnapshot Match::snapshot(const MatchSnapshot* earlier) const
{
    return {.world = {m_world, m_host.code(), earlier ? &earlier->world : nullptr},
            .seed = m_world.seed(),
            .tick = tickCount(),
            .editCount = m_editCount,
            .isOver = m_isOver,
            .fallbackScene = m_fallbackScene ? nameOfScene(m_host.program(), *m_fallbackScene) : "",
            .inputs = m_inputs.state(),
            .handlerRuns = m_handlers.runCounts(),
            .placed = m_scheduler.placed()};
}

void Match::start(const SceneLoad& scene)
{
    m_host.beginStep();
    if (!m_inputs.start())
        return;
    m_world.queueLoad(scene);
    m_drain.finish();
    audit(m_world, m_host);
}

EditResult Match::apply(const LiveEdit& edit)
{
    // A snapshot holds no values of the tick before, so handlers must not see any.
    if (runsHandlers(edit))
        m_world.storage().beginTick();
    m_host.beginStep();
    m_host.attribute({Author::Kind::Edit});
    const EditResult result = applyEdit(edit, m_world, m_drain, &m_scheduler);
    // What the edit added is not to be blended from nothing.
    m_world.storage().endTick();
    audit(m_world, m_host);
    return result;
}

void Match::beginTick(const TickInput& input)
{
    m_host.beginStep();
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::KeepingValues);
    m_world.storage().beginTick();
    profiler.enter(Activity::Input);
    recordArrivals(input);
    m_inputs.advance(input.input, input.devices);
    m_systemsDone = 0;
}

void Match::runNextSystem()
{
    if (!m_host.fault())
        m_systems.runOne(static_cast<SystemId>((*m_systemsDone)++), m_scheduler);
}

void Match::finishTick()
{
    if (m_host.fault() || !m_systems.runFrom(static_cast<SystemId>(*m_systemsDone), m_scheduler) ||
        !applyChanges())
        return;
    m_host.attribute({});
    setTick(tickCount() + 1);
    m_systemsDone.reset();
    m_editCount = 0;
    m_host.profiler().enter(Activity::KeepingValues);
    m_world.storage().endTick();
    audit(m_world, m_host);
}

bool Match::applyChanges()
{
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::Changes);
    // The systems' batches still name rows. Arrivals move none, as what their handlers change waits its turn.
    if (!m_drain.run(m_arrivals) || !m_systems.drainInto(m_drain) || !m_drain.finish())
        return false;
    profiler.enter(Activity::Tasks);
    if (!m_tasks.resumeDue())
        return false;
    profiler.enter(Activity::Changes);
    return m_drain.finishStep() && keepAScene();
}

void Match::recordArrivals(const TickInput& input)
{
    if (m_world.tick() == 0) {
        const EventId joined = m_world.builtIns().playerJoined;
        const Value event = Value::of(*m_host.program()[joined].type, localPlayer);
        m_arrivals.changes.push(change::Send{.event = joined, .value = event.view()});
    }
    for (const Command& command : input.commands) {
        Value checked = command.value;
        repairValue(checked.bytes(), Value::defaultOf(*checked.type()));
        m_arrivals.changes.push(
            change::Send{command.event, command.hasTarget, command.target, checked.view(), localPlayer});
    }
}

bool Match::keepAScene()
{
    if (m_world.hasScene())
        return true;
    if (!m_fallbackScene) {
        m_isOver = true;
        return true;
    }
    m_world.queueLoad(SceneLoad::withDefaults(m_host.program(), *m_fallbackScene));
    return m_drain.finish();
}

void Match::setTick(int tick)
{
    m_world.tasks().setNow({.step = tick});
    const int rate = m_host.program().settings.tickRate;
    const float dt = 1.0F / static_cast<float>(rate);
    m_world.singletonAs<prelude::Time>(m_world.builtIns().time) = {dt, tick, static_cast<float>(tick) * dt,
                                                                   rate};
}

std::uint64_t Match::hash() const
{
    Hasher hasher;
    hasher.add(hashWorld(m_world.storage()));
    hasher.add(m_world.seed());
    m_inputs.addTo(hasher);
    m_world.tasks().addTo(hasher);
    return hasher.digest();
}

} // namespace tidepool
