#include "core/runtime/match/match.h"

#include "core/base/hasher.h"
#include "core/ecs/world_hash.h"
#include "core/runtime/world/repair.h"

namespace tidepool {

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

void Match::start(const SceneLoad& scene)
{
    if (!m_inputs.start())
        return;
    m_world.queueLoad(scene);
    m_drain.finish();
}

void Match::tick(const TickInput& input)
{
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::KeepingValues);
    m_world.storage().beginTick();
    profiler.enter(Activity::Input);
    recordArrivals(input);
    if (!m_inputs.advance(input.input, input.devices) || !m_systems.runAll(m_scheduler) || !applyChanges())
        return;
    setTick(m_world.tick() + 1);
    profiler.enter(Activity::KeepingValues);
    m_world.storage().endTick();
}

bool Match::applyChanges()
{
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::Changes);
    if (!m_drain.run(m_arrivals) || !m_systems.drainInto(m_drain) || !m_drain.finish())
        return false;
    profiler.enter(Activity::Tasks);
    if (!m_tasks.resumeDue())
        return false;
    profiler.enter(Activity::Changes);
    return m_drain.finish() && keepAScene();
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
