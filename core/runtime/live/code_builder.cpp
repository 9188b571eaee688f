#include "core/runtime/live/code_builder.h"

#include "core/runtime/natives/all_natives.h"

#include <utility>

namespace tidepool {

CodeBuilder::CodeBuilder() : m_thread([this](const std::stop_token& stop) { work(stop); }) {}

std::shared_ptr<const Executable> CodeBuilder::bestFor(const std::shared_ptr<const Program>& program)
{
    const std::scoped_lock lock(m_mutex);
    if (program != m_program) {
        m_best = std::make_shared<const Executable>(program, allNatives(), Optimize::No);
        m_program = program;
        m_wantsOptimized = false;
    }
    return m_best;
}

void CodeBuilder::optimizeInBackground()
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_wantsOptimized, true))
        m_wake.notify_one();
}

void CodeBuilder::work(const std::stop_token& stop)
{
    const auto hasWork = [this] {
        return m_wantsOptimized && m_best && m_best->optimization() == Optimize::No;
    };
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, hasWork) && !stop.stop_requested()) {
        const std::shared_ptr<const Program> program = m_program;
        lock.unlock();
        auto optimized = std::make_shared<const Executable>(program, allNatives(), Optimize::Yes);
        lock.lock();
        if (program == m_program)
            m_best = std::move(optimized);
    }
}

} // namespace tidepool
