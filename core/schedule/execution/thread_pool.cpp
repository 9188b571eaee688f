#include "core/schedule/execution/thread_pool.h"

#include <algorithm>

namespace tidepool {
namespace {

/// About what it costs to sleep and be woken. Most gaps within a tick are shorter.
constexpr std::chrono::microseconds timeBeforeSleeping(50);

/// The lock is held for far less time than it takes to sleep on it and be woken.
void lockWithoutSleeping(std::unique_lock<std::mutex>& lock)
{
    constexpr int attempts = 32;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (lock.try_lock())
            return;
        std::this_thread::yield();
    }
    lock.lock();
}

} // namespace

ThreadPool::ThreadPool(unsigned threadCount) : m_lanes(threadCount) {}

ThreadPool::~ThreadPool()
{
    const Lock lock(m_mutex);
    m_isClosing = true;
    ++m_news;
    m_wake.notify_all();
}

void ThreadPool::run(TickProgress& progress, std::span<SlicedSystem> systems, Workload& workload)
{
    for (auto thread = static_cast<unsigned>(m_threads.size() + 1); thread < m_lanes.size(); ++thread)
        m_threads.emplace_back([this, thread] { serve(thread); });

    const Tick tick{progress, systems, workload};
    Lock lock(m_mutex);
    m_tick = &tick;
    while (!progress.isOver())
        progress.hasJob() ? runNextJob(0, lock) : awaitNews(lock);
    m_tick = nullptr;
}

void ThreadPool::setStopped(bool isStopped)
{
    const Lock lock(m_mutex);
    m_isStopped = isStopped;
    for (Lane& lane : m_lanes)
        lane.stop = isStopped;
}

void ThreadPool::serve(unsigned thread)
{
    Lock lock(m_mutex);
    while (!m_isClosing)
        m_tick && m_tick->progress.hasJob() ? runNextJob(thread, lock) : awaitNews(lock);
}

Job ThreadPool::takeJob(unsigned thread)
{
    // A thread keeps to its own share of a system, whose rows are in its cache. But someone must always be at
    // the earliest job, which may end the tick while later ones never end.
    TickProgress& progress = m_tick->progress;
    const bool isAnotherEarlier = std::ranges::any_of(
        m_lanes, [&](const Lane& lane) { return lane.job && *lane.job < progress.earliest(); });
    return isAnotherEarlier ? progress.take(thread, m_lanes.size()) : progress.take(0, 1);
}

void ThreadPool::runNextJob(unsigned thread, Lock& lock)
{
    const Tick& tick = *m_tick;
    Lane& lane = m_lanes[thread];
    const Job job = takeJob(thread);
    lane.job = job;
    // Each thread wakes one more while there is work, so a chain of systems wakes nobody.
    if (tick.progress.hasJob())
        announce();

    lock.unlock();
    bool succeeded = true;
    if (job.slice == Job::finish)
        tick.workload.finish(job.system);
    else
        succeeded = tick.systems[indexOf(job.system)].run(tick.workload, job.slice, thread, lane.stop);
    lockWithoutSleeping(lock);

    lane.job.reset();
    lane.stop = m_isStopped;
    if (succeeded) {
        tick.progress.complete(job);
    } else {
        tick.progress.fail(job);
        stopJobsAfter(job);
    }
    if (thread != 0 && tick.progress.isOver()) {
        ++m_news;
        m_wake.notify_all();
    }
}

void ThreadPool::stopJobsAfter(Job failed)
{
    // One thread would never have started them, and they may never end.
    for (Lane& lane : m_lanes) {
        if (lane.job > failed)
            lane.stop = true;
    }
}

void ThreadPool::announce()
{
    ++m_news;
    m_wake.notify_one();
}

void ThreadPool::awaitNews(Lock& lock)
{
    const std::uint32_t seen = m_news;
    lock.unlock();
    const auto bedtime = std::chrono::steady_clock::now() + timeBeforeSleeping;
    while (m_news == seen && std::chrono::steady_clock::now() < bedtime)
        std::this_thread::yield();
    lockWithoutSleeping(lock);
    m_wake.wait(lock, [&] { return m_news != seen; });
}

} // namespace tidepool
