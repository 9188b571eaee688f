#include "core/ecs/values/heap_meter.h"

#include <atomic>
#include <utility>

namespace tidepool {
namespace {

/// A thread reports in steps of so many bytes, or threads that make text would wait for each other.
constexpr std::int64_t heapReportStep = 16 << 10;

struct ThreadHeap {
    std::int64_t taken = 0;
    std::int64_t givenBack = 0;
    HeapAlarm* alarm = nullptr;
};

constinit thread_local ThreadHeap threadHeap;
constinit std::atomic<std::int64_t> heapEverTaken = 0;
constinit std::atomic<std::int64_t> heapInUse = 0;

void reportThreadHeap()
{
    const std::int64_t taken = std::exchange(threadHeap.taken, 0);
    const std::int64_t growth = taken - std::exchange(threadHeap.givenBack, 0);
    if (taken > 0)
        heapEverTaken.fetch_add(taken, std::memory_order_relaxed);
    if (growth == 0)
        return;
    const std::int64_t inUse = heapInUse.fetch_add(growth, std::memory_order_relaxed) + growth;
    if (growth > 0 && threadHeap.alarm)
        threadHeap.alarm->check(inUse);
}

} // namespace

void noteHeapTaken(std::size_t bytes)
{
    threadHeap.taken += static_cast<std::int64_t>(bytes);
    if (threadHeap.taken >= heapReportStep)
        reportThreadHeap();
}

void noteHeapGivenBack(std::size_t bytes)
{
    threadHeap.givenBack += static_cast<std::int64_t>(bytes);
    if (threadHeap.givenBack >= heapReportStep)
        reportThreadHeap();
}

HeapReading HeapReading::now()
{
    reportThreadHeap();
    return {heapEverTaken.load(std::memory_order_relaxed), heapInUse.load(std::memory_order_relaxed)};
}

void HeapCharge::set(std::size_t bytes)
{
    const std::size_t before = std::exchange(m_bytes, bytes);
    if (bytes > before)
        noteHeapTaken(bytes - before);
    else if (bytes < before)
        noteHeapGivenBack(before - bytes);
}

HeapAlarm::HeapAlarm(std::int64_t ceiling)
    : m_ceiling(ceiling), m_outer(std::exchange(threadHeap.alarm, this))
{}

void HeapAlarm::silence()
{
    reportThreadHeap();
    threadHeap.alarm = m_outer;
}

void HeapAlarm::check(std::int64_t inUse)
{
    if (inUse > m_ceiling)
        ring();
}

} // namespace tidepool
