#include "core/ir/support.h"

#include "core/ecs/flagged_rows.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace tidepool::support {
namespace {

/// Gives the part of `words` that it has filled, which is none if nothing is marked.
std::span<std::uint64_t> maskOfMarks(const std::uint8_t* marks, std::uint32_t count,
                                     std::span<std::uint64_t> words)
{
    const std::span mask = words.first(maskWordsFor(count));
    if (!maskFlaggedRows(marks, 0, mask))
        return {};
    mask.back() &= ~std::uint64_t{0} >> (mask.size() * rowsPerMaskWord - count);
    return mask;
}

} // namespace

void retain(ExecutionState&, HeapObject* object)
{
    retainObject(object);
}

void release(ExecutionState&, HeapObject* object)
{
    releaseObject(object);
}

void retainArray(ExecutionState&, const Type& type, const std::byte* array)
{
    retainValue(type, array);
}

void releaseArray(ExecutionState&, const Type& type, std::byte* array)
{
    releaseValue(type, array);
}

HeapObject* unshare(ExecutionState&, HeapObject* object)
{
    makeUnique(object);
    return object;
}

std::uint32_t countRows(ExecutionState&, const std::uint64_t* mask, std::uint32_t begin, std::uint32_t end)
{
    std::uint32_t count = 0;
    for (std::size_t word = begin / rowsPerMaskWord; word < maskWordsFor(end); ++word)
        count += std::popcount(mask[word]);
    return count;
}

std::uint32_t countMarked(ExecutionState&, const std::uint8_t* marks, std::uint32_t count)
{
    std::array<std::uint64_t, maskWordsFor(rowsPerChunk)> words;
    std::uint32_t marked = 0;
    for (const std::uint64_t word : maskOfMarks(marks, count, words))
        marked += std::popcount(word);
    return marked;
}

std::uint32_t listMarked(ExecutionState&, const std::uint8_t* marks, std::uint32_t count,
                         std::uint32_t* indexes)
{
    std::array<std::uint64_t, maskWordsFor(rowsPerChunk)> words;
    return static_cast<std::uint32_t>(listRows(maskOfMarks(marks, count, words), 0, indexes));
}

void prefetchCells(ExecutionState&, const std::byte* cells, std::uint32_t cellSize,
                   const std::uint32_t* indexes, std::uint32_t count)
{
    for (const std::size_t index : std::span(indexes, count))
        __builtin_prefetch(cells + index * cellSize);
}

void blame(ExecutionState& state, Fault fault, std::uint32_t site, std::uint32_t openLoopSite)
{
    if (state.fault == Fault::None)
        state.fault = fault;
    if (state.fault == Fault::Stopped && openLoopSite != 0 && (state.faultSite & loopBlameBit) == 0)
        state.faultSite = openLoopSite | loopBlameBit;
    else if (state.faultSite == 0)
        state.faultSite = site;
}

class Sorter {
public:
    explicit Sorter(std::size_t count) : m_order(count)
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        m_merged.reserve(count);
        startMerge();
    }

    bool ask(std::int32_t& first, std::int32_t& second)
    {
        while (m_runLength < m_order.size()) {
            if (!m_left.empty() && !m_right.empty()) {
                // The right one moves ahead only if it must, which keeps equal elements in order.
                first = m_right.front();
                second = m_left.front();
                return true;
            }
            finishMerge();
            startMerge();
        }
        return false;
    }

    void answer(bool rightComesFirst)
    {
        auto& winner = rightComesFirst ? m_right : m_left;
        m_merged.push_back(winner.front());
        winner = winner.subspan(1);
    }

    const std::int32_t* order() const { return m_order.data(); }

private:
    void startMerge()
    {
        const auto rest = std::span(m_order).subspan(m_merged.size());
        m_left = rest.first(std::min(m_runLength, rest.size()));
        m_right = rest.subspan(m_left.size(), std::min(m_runLength, rest.size() - m_left.size()));
    }

    void finishMerge()
    {
        m_merged.insert(m_merged.end(), m_left.begin(), m_left.end());
        m_merged.insert(m_merged.end(), m_right.begin(), m_right.end());
        if (m_merged.size() == m_order.size()) {
            m_order.swap(m_merged);
            m_merged.clear();
            m_runLength *= 2;
        }
    }

    std::vector<std::int32_t> m_order;
    std::vector<std::int32_t> m_merged;
    std::size_t m_runLength = 1;
    std::span<const std::int32_t> m_left;
    std::span<const std::int32_t> m_right;
};

Sorter* beginSort(ExecutionState&, std::int32_t count)
{
    return new Sorter(count);
}

bool askSort(ExecutionState&, Sorter& sorter, std::int32_t& first, std::int32_t& second)
{
    return sorter.ask(first, second);
}

void answerSort(ExecutionState&, Sorter& sorter, bool comesFirst)
{
    sorter.answer(comesFirst);
}

const std::int32_t* sortedOrder(ExecutionState&, const Sorter& sorter)
{
    return sorter.order();
}

void endSort(ExecutionState&, Sorter* sorter)
{
    delete sorter;
}

} // namespace tidepool::support
