#pragma once

#include <chrono>

namespace tidepool {

/// Stands in for the monotonic clock of the thread that makes it, and so for Qt's timers and
/// `std::chrono::steady_clock` there. There is one at a time.
///
/// It begins in the past, so timers from before it stay silent. A timed wait in the kernel would end at once.
class StoppedClock {
public:
    /// While it lives, its thread reads the stopped clock too. Each reading adds a little for that thread
    /// alone, so that its work seems to take time, and always the same.
    class Follower {
    public:
        Follower();
        Follower(const Follower&) = delete;
        Follower& operator=(const Follower&) = delete;
        ~Follower();
    };

    StoppedClock();
    StoppedClock(const StoppedClock&) = delete;
    StoppedClock& operator=(const StoppedClock&) = delete;
    ~StoppedClock();

    void advance(std::chrono::nanoseconds time);
};

} // namespace tidepool
