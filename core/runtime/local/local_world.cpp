#include "core/runtime/local/local_world.h"

namespace tidepool {

LocalWorld::LocalWorld(CodeHost& host, int seed, std::optional<SceneId> startScene, Canvas& canvas, Gui* gui)
    : m_host(host),
      m_startScene(startScene),
      m_world(host.program(), code::WorldKind::Local, seed),
      m_requests(startScene.has_value()),
      m_context{.canvas = &canvas, .gui = gui, .worlds = &m_worlds, .outbox = &m_world.outbox()},
      m_handlers(host, m_world, m_context, nullptr),
      m_drain(host, m_world, m_handlers)
{
    m_context.random = mixSeeds({static_cast<std::uint64_t>(seed), seedOfName("local")});
    if (const std::optional<Program::Input>& input = host.program().input; input && input->sample) {
        m_sample.emplace(host, *input->sample, m_worlds);
        m_defaultInput = Value::defaultOf(*input->type);
    }
}

void LocalWorld::setMatch(RunningWorld* match)
{
    m_worlds.match = match;
    m_tasks.endOrphans();
}

void LocalWorld::beginFrame(float dt)
{
    m_host.beginStep();
    m_world.singletonAs<prelude::Frame>(m_world.builtIns().frame).dt = dt;
    const TaskTime last = m_world.tasks().now();
    m_world.tasks().setNow({last.step + 1, last.seconds + dt});
}

bool LocalWorld::settle()
{
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::Changes);
    if (!m_drain.finish())
        return false;
    profiler.enter(Activity::Tasks);
    if (!m_tasks.resumeDue())
        return false;
    profiler.enter(Activity::Changes);
    if (!m_drain.finish())
        return false;
    if (m_startScene && !m_world.hasScene())
        m_world.queueLoad(SceneLoad::withDefaults(m_host.program(), *m_startScene));
    return m_drain.finishStep();
}

void LocalWorld::forgetFault()
{
    Outbox& outbox = m_world.outbox();
    while (const std::optional<Change> change = outbox.changes.pop()) {
        if (const auto* spawn = std::get_if<change::Spawn>(&change->action))
            m_world.storage().cancel(spawn->entity);
    }
    outbox.changes.setStamp({});
    outbox.tally.clear();
    m_context.fault = Fault::None;
    m_context.faultSite = 0;
    m_context.drawnFor.clear();
}

bool LocalWorld::sampleTakesDevices() const
{
    return m_sample && takes(m_sample->routine(), code::RoutineParameter::Kind::Devices);
}

bool LocalWorld::sample(const Devices* devices, Value& input)
{
    if (!m_sample)
        return true;
    if (input.type())
        assignValue(*input.type(), input.bytes(), m_defaultInput.bytes());
    else
        input = m_defaultInput;
    m_sample->bindValue(code::RoutineParameter::Kind::Payload, input.bytes());
    m_sample->bindValue(code::RoutineParameter::Kind::Devices, devices);
    m_context.entity = {};
    return m_host.run(m_context, m_sample->routine(), m_sample->pointers().data());
}

} // namespace tidepool
