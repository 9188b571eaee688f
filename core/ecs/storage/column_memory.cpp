#include "core/ecs/storage/column_memory.h"

#include "core/base/alignment.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <list>
#include <mutex>
#include <new>
#include <span>
#include <vector>

namespace tidepool {
namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
/// Its pages cost nothing until they are written to.
constexpr std::size_t regionBytes = 16 * hugePageBytes;
constexpr std::size_t shortestInRegion = std::size_t{64} << 10;
constexpr std::size_t longestInRegion = regionBytes / 16;
/// Keeps one row of neighbouring columns apart in the low bits of its addresses. Else its cells compete for
/// one set of the cache, and a load waits for a store to another column.
constexpr std::size_t gapBetweenColumns = 5 * columnAlignment;

#if defined(__SANITIZE_ADDRESS__)
constexpr bool areBlocksWatched = true;
#elif defined(__has_feature)
constexpr bool areBlocksWatched = __has_feature(address_sanitizer);
#else
constexpr bool areBlocksWatched = false;
#endif

ColumnMemory allocateAlone(std::size_t bytes, std::size_t alignment)
{
    ColumnMemory memory(static_cast<std::byte*>(std::aligned_alloc(alignment, alignUp(bytes, alignment))));
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

/// Cuts blocks from one large piece. Columns come in few sizes, so a spare block waits for one of its own.
class Region {
public:
    Region() : m_memory(allocateAlone(regionBytes, hugePageBytes))
    {
        m_spare.reserve(regionBytes / shortestInRegion);
#ifdef MADV_HUGEPAGE
        madvise(m_memory.get(), regionBytes, MADV_HUGEPAGE);
#endif
    }

    /// Null if it has no such block.
    std::byte* take(std::size_t bytes)
    {
        std::byte* block = nullptr;
        if (const auto spare = std::ranges::find(m_spare, bytes, &Block::size); spare != m_spare.end()) {
            block = spare->data();
            m_spare.erase(spare);
        } else if (m_cut + bytes <= regionBytes) {
            block = m_memory.get() + m_cut;
            m_cut += bytes;
        }
        m_inUse += block ? 1 : 0;
        return block;
    }

    void giveBack(std::byte* block, std::size_t bytes)
    {
        m_spare.emplace_back(block, bytes);
        --m_inUse;
    }

    bool holds(const std::byte* block) const
    {
        return !std::less()(block, m_memory.get()) && std::less()(block, m_memory.get() + regionBytes);
    }
    bool isUnused() const { return m_inUse == 0; }

private:
    using Block = std::span<std::byte>;

    ColumnMemory m_memory;
    std::size_t m_cut = 0;
    std::size_t m_inUse = 0;
    std::vector<Block> m_spare;
};

class Regions {
public:
    /// Never destroyed, as a world may be a global that outlives it.
    static Regions& shared()
    {
        static auto* const regions = new Regions;
        return *regions;
    }

    std::byte* take(std::size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        for (Region& region : m_regions) {
            if (std::byte* block = region.take(bytes))
                return block;
        }
        return m_regions.emplace_back().take(bytes);
    }

    void giveBack(std::byte* block, std::size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        const auto region =
            std::ranges::find_if(m_regions, [&](const Region& each) { return each.holds(block); });
        region->giveBack(block, bytes);
        if (region->isUnused())
            m_regions.erase(region);
    }

private:
    std::mutex m_mutex;
    std::list<Region> m_regions;
};

} // namespace

void FreeColumnMemory::operator()(std::byte* memory) const
{
    if (bytesInRegion > 0)
        Regions::shared().giveBack(memory, bytesInRegion);
    else
        std::free(memory);
}

ColumnMemory allocateColumn(std::size_t bytes, std::size_t alignment)
{
    // AddressSanitizer sees an overrun only where each block is an allocation.
    if (areBlocksWatched || bytes < shortestInRegion || bytes > longestInRegion ||
        alignment > columnAlignment)
        return allocateAlone(bytes, std::max(alignment, columnAlignment));
    const std::size_t padded = alignUp(bytes, columnAlignment) + gapBetweenColumns;
    return {Regions::shared().take(padded), {padded}};
}

} // namespace tidepool
