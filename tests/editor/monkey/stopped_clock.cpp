#include "tests/editor/monkey/stopped_clock.h"

#include <dlfcn.h>

#include <algorithm>
#include <atomic>
#include <ctime>
#include <optional>

namespace tidepool {
namespace {

struct ThreadTime {
    std::chrono::nanoseconds perReading{};
    std::chrono::nanoseconds last{};
};

std::atomic<std::chrono::nanoseconds> stoppedTime;
/// Nothing on a thread that reads the real clock.
thread_local std::optional<ThreadTime> threadTime;

timespec readStoppedClock(ThreadTime& time)
{
    time.last = std::max(time.last, stoppedTime.load()) + time.perReading;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time.last);
    return {seconds.count(), (time.last - seconds).count()};
}

} // namespace

StoppedClock::Follower::Follower()
{
    threadTime = ThreadTime{.perReading = std::chrono::microseconds(10)};
}

StoppedClock::Follower::~Follower()
{
    threadTime.reset();
}

StoppedClock::StoppedClock()
{
    stoppedTime = std::chrono::seconds(1);
    threadTime = ThreadTime();
}

StoppedClock::~StoppedClock()
{
    threadTime.reset();
}

void StoppedClock::advance(std::chrono::nanoseconds time)
{
    stoppedTime = stoppedTime.load() + time;
}

} // namespace tidepool

/// Takes the place of the C library's, for the libraries of this program too.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept
{
    if (clock == CLOCK_MONOTONIC && tidepool::threadTime) {
        *time = tidepool::readStoppedClock(*tidepool::threadTime);
        return 0;
    }
    static const auto real = reinterpret_cast<decltype(&clock_gettime)>(dlsym(RTLD_NEXT, "clock_gettime"));
    return real(clock, time);
}
