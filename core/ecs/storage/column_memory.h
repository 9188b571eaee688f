#pragma once

#include <cstddef>
#include <memory>

namespace tidepool {

inline constexpr std::size_t columnAlignment = 64;

struct FreeColumnMemory {
    /// 0 unless the memory is part of a shared region.
    std::size_t bytesInRegion = 0;

    void operator()(std::byte* memory) const;
};

using ColumnMemory = std::unique_ptr<std::byte, FreeColumnMemory>;

/// Whole cache lines, on any thread. Long columns lie together on huge pages where the system has them, since
/// a loop over a dozen columns, or a lookup in them, would else spend much of its time translating addresses.
ColumnMemory allocateColumn(std::size_t bytes, std::size_t alignment);

} // namespace tidepool
