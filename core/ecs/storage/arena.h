#pragma once

#include "core/base/alignment.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tidepool {

/// Hands out memory for values that all end together, and reuses it after that.
class Arena {
public:
    /// Aligned for any value. It stays where it is until `reset`.
    std::byte* allocate(std::size_t size)
    {
        size = alignUp(size, alignof(std::uint64_t));
        if (size >= m_room.size())
            findRoom(size);
        std::byte* memory = m_room.data();
        m_room = m_room.subspan(size);
        return memory;
    }
    template <class T>
    std::span<T> allocateArray(std::size_t count)
    {
        return {reinterpret_cast<T*>(allocate(count * sizeof(T))), count};
    }
    /// In whole blocks.
    std::size_t bytesInUse() const { return m_bytesInUse; }
    void reset();

private:
    void findRoom(std::size_t size);

    std::vector<std::vector<std::byte>> m_blocks;
    std::size_t m_usedBlocks = 0;
    std::size_t m_bytesInUse = 0;
    /// What is left of the last block in use.
    std::span<std::byte> m_room;
};

} // namespace tidepool
