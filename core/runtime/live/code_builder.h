#pragma once

#include "core/jit/executable.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace tidepool {

/// Keeps the best machine code there is for one program at a time, so that stopping and playing
/// again compiles nothing.
class CodeBuilder {
public:
    CodeBuilder();

    /// Builds unoptimised code first if the program is another than last time.
    std::shared_ptr<const Executable> bestFor(const std::shared_ptr<const Program>& program);
    /// Has the last program's optimised code built on another thread, if it is not yet.
    void optimizeInBackground();

private:
    void work(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Executable> m_best;
    bool m_wantsOptimized = false;
    std::jthread m_thread;
};

} // namespace tidepool
