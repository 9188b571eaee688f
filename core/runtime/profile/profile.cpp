#include "core/runtime/profile/profile.h"

#include "core/lang/program/program.h"

#include <functional>

namespace tidepool {
namespace {

constexpr std::size_t framesKeptPerTick = 4;

SampleSummary summaryOfTick(const TickSample& tick)
{
    return {tick.serial, tick.tick, tick.time.length(), tick.isOptimized};
}

SampleSummary summaryOfFrame(const FrameSample& frame)
{
    return {frame.serial, static_cast<std::int64_t>(frame.serial) + 1, frame.total(), frame.isOptimized};
}

template <class T, class Conversion>
auto listOf(const SampleRing<T>& ring, Conversion convert)
{
    std::vector<std::decay_t<std::invoke_result_t<Conversion, const T&>>> list;
    list.reserve(ring.nextSerial() - ring.firstSerial());
    for (std::uint64_t serial = ring.firstSerial(); serial < ring.nextSerial(); ++serial)
        list.push_back(convert(*ring.find(serial)));
    return list;
}

template <class T>
std::optional<T> copyOf(const T* sample)
{
    return sample ? std::optional(*sample) : std::nullopt;
}

} // namespace

Profile::Profile(std::shared_ptr<const Program> program, std::size_t ticksKept)
    : m_program(std::move(program)), m_ticks(ticksKept), m_frames(ticksKept * framesKeptPerTick)
{}

std::chrono::nanoseconds Profile::tickBudget() const
{
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / m_program->settings.tickRate;
}

void Profile::add(TickSample& tick)
{
    const std::scoped_lock lock(m_mutex);
    m_ticks.exchange(tick);
}

void Profile::add(FrameSample& frame)
{
    const std::scoped_lock lock(m_mutex);
    m_frames.exchange(frame);
}

void Profile::addRendering(std::uint64_t frame, Interval time)
{
    const std::scoped_lock lock(m_mutex);
    if (FrameSample* sample = m_frames.find(frame); sample && !sample->rendering)
        sample->rendering = time;
}

std::uint64_t Profile::nextFrame() const
{
    const std::scoped_lock lock(m_mutex);
    return m_frames.nextSerial();
}

std::vector<SampleSummary> Profile::ticks() const
{
    const std::scoped_lock lock(m_mutex);
    return listOf(m_ticks, summaryOfTick);
}

std::vector<SampleSummary> Profile::frames() const
{
    const std::scoped_lock lock(m_mutex);
    return listOf(m_frames, summaryOfFrame);
}

Profile::Samples Profile::samples() const
{
    const std::scoped_lock lock(m_mutex);
    return {listOf(m_ticks, std::identity()), listOf(m_frames, std::identity())};
}

std::optional<TickSample> Profile::tick(std::uint64_t serial) const
{
    const std::scoped_lock lock(m_mutex);
    return copyOf(m_ticks.find(serial));
}

std::optional<FrameSample> Profile::frame(std::uint64_t serial) const
{
    const std::scoped_lock lock(m_mutex);
    return copyOf(m_frames.find(serial));
}

} // namespace tidepool
