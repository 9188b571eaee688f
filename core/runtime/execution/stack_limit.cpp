#include "core/runtime/execution/stack_limit.h"

#include <pthread.h>

#include <algorithm>

namespace tidepool {
namespace {

std::uintptr_t findStackLimit()
{
    constexpr std::size_t roomForNatives = std::size_t{512} << 10;
    // The main thread's stack may have no bound, and endless recursion would then take all memory.
    constexpr std::size_t mostUsed = std::size_t{64} << 20;

    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - roomForNatives;
    void* lowest = nullptr;
    std::size_t size = 0;
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);

    const std::size_t usable = std::min(size - std::min(roomForNatives, size / 2), mostUsed);
    return reinterpret_cast<std::uintptr_t>(lowest) + size - usable;
}

} // namespace

std::uintptr_t stackLimitOfThisThread()
{
    thread_local const std::uintptr_t limit = findStackLimit();
    return limit;
}

} // namespace tidepool
