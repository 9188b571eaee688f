#include "core/schedule/execution/tick_progress.h"

namespace tidepool {

TickProgress::TickProgress(const Plan& plan) : m_nodes(plan.size())
{
    Node* lastSpawner = nullptr;
    for (const SystemId system : plan.ids()) {
        Node& node = m_nodes[indexOf(system)];
        for (const Wait& wait : plan.waits(system)) {
            if (wait.through)
                continue;
            m_nodes[indexOf(wait.on)].waiters.push_back(system);
            ++node.waitCount;
        }
        if (!plan[system].spawnsAt)
            continue;
        if (lastSpawner) {
            lastSpawner->nextSpawner = system;
            node.followsSpawner = true;
        }
        lastSpawner = &node;
    }
}

void TickProgress::begin(std::span<const SlicedSystem> systems)
{
    while (!m_ready.empty())
        m_ready.pop();
    m_failure.reset();
    for (std::size_t i = 0; i < m_nodes.size(); ++i) {
        Node& node = m_nodes[i];
        node.sliceCount = systems[i].sliceCount();
        node.untilStart = node.waitCount;
        // Its own start counts too, since a system may have no slices.
        node.untilFinish = 1 + node.sliceCount + (node.followsSpawner ? 1 : 0);
        if (node.untilStart == 0)
            start(static_cast<SystemId>(i));
    }
}

bool TickProgress::hasJob() const
{
    return !m_ready.empty() && (!m_failure || m_ready.top() < *m_failure);
}

Job TickProgress::take()
{
    const Job job = m_ready.top();
    m_ready.pop();
    ++m_running;
    return job;
}

void TickProgress::complete(Job job)
{
    --m_running;
    if (job.slice != Job::finish) {
        approachFinish(job.system);
        return;
    }
    const Node& node = m_nodes[indexOf(job.system)];
    for (const SystemId waiter : node.waiters) {
        if (--m_nodes[indexOf(waiter)].untilStart == 0)
            start(waiter);
    }
    if (node.nextSpawner)
        approachFinish(*node.nextSpawner);
}

void TickProgress::fail(Job job)
{
    --m_running;
    if (!m_failure || job < *m_failure)
        m_failure = job;
}

void TickProgress::start(SystemId system)
{
    for (std::uint32_t slice = 0; slice < m_nodes[indexOf(system)].sliceCount; ++slice)
        m_ready.push({system, slice});
    approachFinish(system);
}

void TickProgress::approachFinish(SystemId system)
{
    if (--m_nodes[indexOf(system)].untilFinish == 0)
        m_ready.push({system, Job::finish});
}

} // namespace tidepool
