#include "core/ecs/storage/arena.h"

#include "core/base/alignment.h"

#include <algorithm>
#include <cstdint>

namespace tidepool {
namespace {

// Blocks start small, since most queues hold a few values, and double up to a size that wastes little.
constexpr std::size_t firstBlockSize = 1024;
constexpr std::size_t mostBlockDoublings = 8;

} // namespace

std::byte* Arena::allocate(std::size_t size)
{
    size = alignUp(size, alignof(std::uint64_t));
    while (m_current < m_blocks.size() && m_used + size > m_blocks[m_current].size()) {
        ++m_current;
        m_used = 0;
    }
    if (m_current == m_blocks.size())
        m_blocks.emplace_back(std::max(size, firstBlockSize << std::min(m_current, mostBlockDoublings)));
    std::byte* memory = m_blocks[m_current].data() + m_used;
    m_used += size;
    return memory;
}

void Arena::reset()
{
    m_current = 0;
    m_used = 0;
}

} // namespace tidepool
