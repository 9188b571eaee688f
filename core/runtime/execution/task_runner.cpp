#include "core/runtime/execution/task_runner.h"

#include <algorithm>

namespace tidepool {

bool TaskRunner::resumeDue()
{
    endOrphans();
    Tasks& tasks = m_world.tasks();
    bool isWell = true;
    for (std::size_t index = 0; isWell && index < tasks.all().size(); ++index) {
        if (tasks.isDue(tasks[index]))
            isWell = resume(tasks[index]);
    }
    tasks.sweep();
    return isWell;
}

void TaskRunner::endOrphans()
{
    Tasks& tasks = m_world.tasks();
    for (std::size_t index = 0; index < tasks.all().size(); ++index) {
        if (tasks[index].state == Task::State::Waiting && isOrphan(tasks[index]))
            tasks.end(tasks[index]);
    }
}

std::vector<TaskRunner::Fetch>& TaskRunner::fetchesOf(const Task& task)
{
    const auto [known, isNew] = m_fetches.try_emplace(task.code);
    std::vector<Fetch>& fetches = known->second;
    if (!isNew)
        return fetches;
    const Program& program = m_host.program();
    for (const code::Function::Parameter& parameter :
         m_host.executable().task(task.code).function->parameters) {
        if (!parameter.isFetched)
            continue;
        const Type& type = *parameter.variable->type;
        Fetch fetch{.isMutable = parameter.variable->access != code::Access::Read, .copy = Value::zero(type)};
        const auto component = std::ranges::find(program.components, &type, &Program::Component::type);
        const auto singleton = std::ranges::find(program.singletons, &type, &Program::Singleton::type);
        if (component != program.components.end())
            fetch.source = static_cast<ComponentId>(component - program.components.begin());
        else
            fetch.source = static_cast<SingletonId>(singleton - program.singletons.begin());
        fetches.push_back(std::move(fetch));
    }
    return fetches;
}

RunningWorld* TaskRunner::worldOf(const Task& task, const Fetch& fetch) const
{
    const auto* singleton = std::get_if<SingletonId>(&fetch.source);
    return (*m_context.worlds)[singleton ? m_host.program()[*singleton].world : task.entityWorld];
}

bool TaskRunner::isOrphan(const Task& task)
{
    const RunningWorld* home = (*m_context.worlds)[task.entityWorld];
    if (task.starter->isPerEntity && !(home && home->storage().isAlive(task.entity)))
        return true;
    return std::ranges::any_of(fetchesOf(task), [&](const Fetch& fetch) {
        const RunningWorld* world = worldOf(task, fetch);
        const auto* component = std::get_if<ComponentId>(&fetch.source);
        return !world || (component && !world->storage().has(task.entity, *component));
    });
}

bool TaskRunner::resume(Task& task)
{
    std::vector<Fetch>& fetches = fetchesOf(task);
    m_pointers.assign(1, task.frame.bytes());
    for (Fetch& fetch : fetches)
        m_pointers.push_back(load(task, fetch));

    m_context.entity = task.entity;
    m_context.entityWorld = task.entityWorld;
    const bool hasOwnGenerator = m_world.kind() == code::WorldKind::Match;
    if (hasOwnGenerator)
        m_context.random = task.random;

    m_world.tasks().enter(task);
    const bool isWell = m_host.resume(m_context, *task.starter, task.code, m_pointers.data());
    for (Fetch& fetch : fetches)
        store(task, fetch);
    if (hasOwnGenerator)
        task.random = m_context.random;
    m_world.tasks().leave();
    return isWell;
}

std::byte* TaskRunner::load(const Task& task, Fetch& fetch)
{
    RunningWorld& world = *worldOf(task, fetch);
    if (const auto* component = std::get_if<ComponentId>(&fetch.source)) {
        world.storage().read(task.entity, *component, fetch.copy.bytes());
        return fetch.copy.bytes();
    }
    return world.singletonBytes(std::get<SingletonId>(fetch.source));
}

void TaskRunner::store(const Task& task, Fetch& fetch)
{
    const auto* component = std::get_if<ComponentId>(&fetch.source);
    if (!component)
        return;
    RunningWorld& world = *worldOf(task, fetch);
    const Type& type = *fetch.copy.type();
    for (std::size_t index = 0; fetch.isMutable && index < type.leaves.size(); ++index) {
        // Of the match, local code writes the local fields and match code the rest.
        const Leaf& leaf = type.leaves[index];
        if (world.kind() == code::WorldKind::Local ||
            leaf.local == (m_world.kind() == code::WorldKind::Local))
            world.storage().setLeaf(task.entity, *component, index, fetch.copy.bytes() + leaf.offset);
    }
    releaseValue(type, fetch.copy.bytes());
}

} // namespace tidepool
