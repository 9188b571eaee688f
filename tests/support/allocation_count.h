#pragma once

#include <algorithm>
#include <cstdlib>
#include <new>

// Including this makes the whole program count its allocations.

namespace tidepool {

/// Of this thread. It stays 0 if a sanitizer has taken over allocation.
inline thread_local std::size_t allocationCount = 0;

} // namespace tidepool

// Weak, so that a sanitizer's own can take their place.

[[gnu::weak]] void* operator new(std::size_t size)
{
    ++tidepool::allocationCount;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1)))
        return memory;
    throw std::bad_alloc();
}

[[gnu::weak]] void operator delete(void* memory) noexcept
{
    std::free(memory);
}

[[gnu::weak]] void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}
