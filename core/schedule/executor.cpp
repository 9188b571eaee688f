#include "core/schedule/executor.h"

#include "core/schedule/execution/thread_choice.h"
#include "core/schedule/execution/thread_pool.h"

#include <algorithm>

namespace tidepool {
namespace {

/// About what it costs to pass a system between threads. Many tiny systems gain nothing from them.
constexpr std::chrono::nanoseconds handoverTime(500);
/// A tick of so many small ones hides what threads cost, and a trial without them could drop a frame.
constexpr int smallTicksInLargeOne = 16;

Threading withThreadCount(Threading threading)
{
    if (threading.threads == 0)
        threading.threads = std::max(1U, std::thread::hardware_concurrency());
    // A host's `cores - 2` may have wrapped around.
    constexpr unsigned mostThreads = 1024;
    threading.threads = std::min(threading.threads, mostThreads);
    return threading;
}

} // namespace

struct Executor::Parts {
    explicit Parts(Threading wanted) : threading(withThreadCount(wanted)), pool(threading.threads) {}

    std::chrono::nanoseconds shareableTime() const
    {
        std::chrono::nanoseconds shareable{};
        for (const SlicedSystem& system : systems)
            shareable += std::max(system.expectedTime(), handoverTime) - handoverTime;
        return shareable;
    }

    std::optional<FailedSlice> runTheFasterWay(Workload& workload)
    {
        if (threading.threads == 1)
            return runAlone(workload);
        const std::chrono::nanoseconds shareable = shareableTime();
        if (shareable < threading.smallTick)
            return runAlone(workload);
        if (shareable / smallTicksInLargeOne >= threading.smallTick)
            return runTogether(workload);

        const auto failed = choice.usesThreads() ? runTogether(workload) : runAlone(workload);
        choice.learn(SlicedSystem::Clock::now() - tickStart);
        return failed;
    }

    std::optional<FailedSlice> runAlone(Workload& workload, SystemId id)
    {
        SlicedSystem& system = systems[indexOf(id)];
        for (std::uint32_t slice = 0; slice < system.sliceCount(); ++slice) {
            if (!system.run(workload, slice, 0, pool.stopFlag(0)))
                return FailedSlice{id, slice};
        }
        workload.finish(id);
        return std::nullopt;
    }

    std::optional<FailedSlice> runAlone(Workload& workload)
    {
        for (std::size_t index = 0; index < systems.size(); ++index) {
            if (const std::optional<FailedSlice> failed = runAlone(workload, static_cast<SystemId>(index)))
                return failed;
        }
        return std::nullopt;
    }

    std::optional<FailedSlice> runTogether(Workload& workload)
    {
        progress.begin(systems);
        pool.run(progress, systems, workload);
        if (const auto job = progress.failure())
            return FailedSlice{job->system, job->slice};
        return std::nullopt;
    }

    Threading threading;
    std::vector<SlicedSystem> systems;
    TickProgress progress;
    ThreadChoice choice;
    SlicedSystem::Clock::time_point tickStart;
    std::vector<SliceTime> timeline;
    ThreadPool pool;
};

Executor::Executor(const std::shared_ptr<const Plan>& plan, Threading threading)
    : m_parts(std::make_unique<Parts>(threading))
{
    setPlan(plan);
}

Executor::~Executor() = default;

void Executor::setPlan(const std::shared_ptr<const Plan>& plan)
{
    m_parts->systems.clear();
    for (const SystemId system : plan->ids())
        m_parts->systems.emplace_back(system, (*plan)[system]);
    m_parts->progress = TickProgress(*plan);
    m_parts->choice = {};
}

std::optional<FailedSlice> Executor::run(Workload& workload)
{
    m_parts->tickStart = SlicedSystem::Clock::now();
    for (SlicedSystem& system : m_parts->systems)
        system.prepare(workload, m_parts->threading);
    return m_parts->runTheFasterWay(workload);
}

std::optional<FailedSlice> Executor::runOne(Workload& workload, SystemId system)
{
    if (indexOf(system) == 0)
        m_parts->tickStart = SlicedSystem::Clock::now();
    m_parts->systems[indexOf(system)].prepare(workload, m_parts->threading);
    return m_parts->runAlone(workload, system);
}

void Executor::stop()
{
    m_parts->pool.setStopped(true);
}

void Executor::resume()
{
    m_parts->pool.setStopped(false);
}

std::chrono::nanoseconds Executor::timeOf(SystemId system) const
{
    return m_parts->systems[indexOf(system)].measuredTime();
}

const std::vector<SliceTime>& Executor::timeline()
{
    std::vector<SliceTime>& slices = m_parts->timeline;
    slices.clear();
    for (const SlicedSystem& system : m_parts->systems)
        system.addToTimeline(m_parts->tickStart, slices);
    return slices;
}

} // namespace tidepool
