#include "core/schedule/execution/sliced_system.h"

#include <algorithm>
#include <numeric>

namespace tidepool {
namespace {

constexpr std::size_t rowsPerPresenceWord = 64;
/// More slices than threads even out a thread that wakes late, and rows that cost more than others.
constexpr std::size_t slicesPerThread = 4;
/// How much slower than later ones a first run may be, with nothing in the caches.
constexpr double coldSlowdown = 4;

/// Until a system is measured it is taken for a light one, unless each row goes through a query.
double assumedNanosecondsPerRow(const SystemDescription& system)
{
    const bool hasQuery = std::ranges::count(system.accesses, Access::Route::Query, &Access::route) > 0;
    return system.isPerEntity && hasQuery ? 200 : 1;
}

std::size_t roundUpToWord(std::size_t rows)
{
    return (rows + rowsPerPresenceWord - 1) / rowsPerPresenceWord * rowsPerPresenceWord;
}

} // namespace

SlicedSystem::SlicedSystem(SystemId id, const SystemDescription& description)
    : m_id(id), m_isPerEntity(description.isPerEntity), m_canSplit(description.canSplit())
{
    m_nanosecondsPerRow.fill(assumedNanosecondsPerRow(description));
}

void SlicedSystem::prepare(Workload& workload, const Threading& threading)
{
    learn();
    m_slices.clear();
    if (m_isPerEntity) {
        const std::span<const std::uint32_t> sizes = workload.chunkSizes(m_id);
        m_rowCount = std::accumulate(sizes.begin(), sizes.end(), std::size_t{0});
        const std::size_t count = wantedSliceCount(threading);
        count == 1 ? takeWhole(sizes) : cut(sizes, (m_rowCount + count - 1) / count);
    } else {
        m_rowCount = 1;
        m_slices.emplace_back();
    }
    workload.prepare(m_id, sliceCount());
}

void SlicedSystem::learn()
{
    if (m_slices.empty() || !std::ranges::all_of(m_slices, &Part::hasRun))
        return;
    const double latest = static_cast<double>(measuredTime().count()) / static_cast<double>(m_rowCount);
    m_nanosecondsPerRow = {latest, m_isMeasured ? m_nanosecondsPerRow[0] : latest / coldSlowdown};
    m_isMeasured = true;
}

std::chrono::nanoseconds SlicedSystem::expectedTime() const
{
    const double perRow = std::min(m_nanosecondsPerRow[0], m_nanosecondsPerRow[1]);
    return std::chrono::nanoseconds(static_cast<std::int64_t>(perRow * static_cast<double>(m_rowCount)));
}

std::size_t SlicedSystem::wantedSliceCount(const Threading& threading) const
{
    if (!m_canSplit || threading.threads == 1)
        return 1;
    const std::size_t most = threading.threads * slicesPerThread;
    if (threading.smallSlice.count() == 0)
        return most;
    const auto count =
        std::clamp<std::size_t>(static_cast<std::size_t>(expectedTime() / threading.smallSlice), 1, most);
    // Three slices take two threads as long as four of their size.
    return count < threading.threads ? count : count - count % threading.threads;
}

/// What `cut` would give for one slice, much sooner. Most systems of most games come here.
void SlicedSystem::takeWhole(std::span<const std::uint32_t> chunkSizes)
{
    m_ranges.resize(chunkSizes.size());
    std::size_t count = 0;
    for (std::uint32_t chunk = 0; chunk < chunkSizes.size(); ++chunk) {
        if (chunkSizes[chunk] > 0)
            m_ranges[count++] = {chunk, 0, chunkSizes[chunk]};
    }
    if (count > 0)
        m_slices.push_back({0, count});
}

void SlicedSystem::cut(std::span<const std::uint32_t> chunkSizes, std::size_t rowsPerSlice)
{
    m_ranges.clear();
    std::size_t room = 0;
    for (std::uint32_t chunk = 0; chunk < chunkSizes.size(); ++chunk) {
        for (std::uint32_t begin = 0; begin < chunkSizes[chunk];) {
            if (room == 0) {
                m_slices.push_back({m_ranges.size()});
                room = rowsPerSlice;
            }
            const auto rows = static_cast<std::uint32_t>(
                std::min<std::size_t>(chunkSizes[chunk] - begin, roundUpToWord(room)));
            m_ranges.push_back({chunk, begin, begin + rows});
            ++m_slices.back().rangeCount;
            begin += rows;
            room -= std::min<std::size_t>(room, rows);
        }
    }
}

bool SlicedSystem::run(Workload& workload, std::uint32_t index, unsigned thread,
                       const std::atomic<bool>& stop)
{
    Part& part = m_slices[index];
    const auto rows = std::span(m_ranges).subspan(part.firstRange, part.rangeCount);
    part.hasRun = true;
    part.thread = thread;
    part.start = Clock::now();
    const bool succeeded = workload.run({m_id, index, thread, rows, stop});
    part.end = Clock::now();
    return succeeded;
}

std::chrono::nanoseconds SlicedSystem::measuredTime() const
{
    std::chrono::nanoseconds total{};
    for (const Part& part : m_slices)
        total += part.end - part.start;
    return total;
}

void SlicedSystem::addToTimeline(Clock::time_point tickStart, std::vector<SliceTime>& timeline) const
{
    for (const Part& part : m_slices) {
        if (part.hasRun)
            timeline.push_back({m_id, part.thread, part.start - tickStart, part.end - tickStart});
    }
}

} // namespace tidepool
