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
        node.isTaken.assign(systems[i].sliceCount(), false);
        node.untilStart = node.waitCount;
        // Its own start counts too, since a system may have no slices.
        node.untilFinish = 1 + systems[i].sliceCount() + (node.followsSpawner ? 1 : 0);
        if (node.untilStart == 0)
            start(static_cast<SystemId>(i));
    }
}

bool TickProgress::hasJob() const
{
    return !m_ready.empty() && (!m_failure || m_ready.top() < *m_failure);
}

Job TickProgress::take(std::size_t share, std::size_t shareCount)
{
    const Job first = earliest();
    ++m_running;
    if (first.slice == Job::finish) {
        m_ready.pop();
        return first;
    }

    std::vector<bool>& isTaken = m_nodes[indexOf(first.system)].isTaken;
    const std::size_t count = isTaken.size();
    const std::optional<Job> own =
        firstLeft(first.system, count * share / shareCount, count * (share + 1) / shareCount);
    const Job job = own && !m_failure ? *own : first;
    isTaken[job.slice] = true;
    if (job == first) {
        m_ready.pop();
        if (const std::optional<Job> next = firstLeft(first.system, first.slice, count))
            m_ready.push(*next);
    }
    return job;
}

std::optional<Job> TickProgress::firstLeft(SystemId system, std::size_t begin, std::size_t end) const
{
    for (std::size_t slice = begin; slice < end; ++slice) {
        if (!m_nodes[indexOf(system)].isTaken[slice])
            return Job{system, static_cast<std::uint32_t>(slice)};
    }
    return std::nullopt;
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
    if (!m_nodes[indexOf(system)].isTaken.empty())
        m_ready.push({system, 0});
    approachFinish(system);
}

void TickProgress::approachFinish(SystemId system)
{
    if (--m_nodes[indexOf(system)].untilFinish == 0)
        m_ready.push({system, Job::finish});
}

} // namespace tidepool
