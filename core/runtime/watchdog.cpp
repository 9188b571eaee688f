#include "core/runtime/watchdog.h"

#include <condition_variable>
#include <mutex>

namespace tidepool {

Watchdog::Watchdog(std::chrono::milliseconds limit, std::function<void()> onOverrun)
    : m_thread([this, limit, onOverrun = std::move(onOverrun)](const std::stop_token& stop) {
          // Looks are counted instead of seconds, so a process that was suspended is not blamed.
          constexpr int looksPerLimit = 10;
          const auto interval = std::chrono::microseconds(limit) / looksPerLimit;

          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleeper;
          std::uint64_t seen = 0;
          int looks = 0;
          while (!sleeper.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
              const std::uint64_t beats = m_beats.load(std::memory_order_relaxed);
              looks = beats == seen && beats % 2 == 1 ? looks + 1 : 0;
              seen = beats;
              if (looks == looksPerLimit)
                  onOverrun();
          }
      })
{}

} // namespace tidepool
