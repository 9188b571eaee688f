#include "core/ecs/storage/arena.h"

#include <algorithm>
#include <bit>

namespace tidepool {
namespace {

// Blocks start small, since most queues hold a few values, and double up to a size that wastes little.
constexpr std::size_t firstBlockSize = 1024;
constexpr std::size_t mostBlockDoublings = 8;

} // namespace

void Arena::reset()
{
    m_usedBlocks = m_bytesInUse = 0;
    m_room = {};
}

void Arena::findRoom(std::size_t size)
{
    if (m_usedBlocks == m_blocks.size())
        m_blocks.emplace_back(firstBlockSize << std::min(m_usedBlocks, mostBlockDoublings));
    std::vector<std::byte>& block = m_blocks[m_usedBlocks++];
    if (block.size() < size)
        block = std::vector<std::byte>(std::bit_ceil(size));
    m_room = block;
    m_bytesInUse += block.size();
}

} // namespace tidepool
