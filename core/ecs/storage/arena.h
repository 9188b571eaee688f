#pragma once

#include <cstddef>
#include <vector>

namespace tidepool {

/// Hands out memory for values that all end together, and reuses it after that.
class Arena {
public:
    /// Aligned for any value. It stays where it is until `reset`.
    std::byte* allocate(std::size_t size);
    void reset();

private:
    std::vector<std::vector<std::byte>> m_blocks;
    std::size_t m_current = 0;
    std::size_t m_used = 0;
};

} // namespace tidepool
