#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace tidepool {

/// A set of small numbers, a bit each.
class IndexSet {
public:
    bool contains(std::size_t index) const
    {
        return index / wordBits < m_words.size() && (m_words[index / wordBits] & bit(index)) != 0;
    }

    bool intersects(const IndexSet& other) const
    {
        for (std::size_t i = 0; i < std::min(m_words.size(), other.m_words.size()); ++i) {
            if ((m_words[i] & other.m_words[i]) != 0)
                return true;
        }
        return false;
    }

    void insert(std::size_t index)
    {
        growTo(index / wordBits + 1);
        m_words[index / wordBits] |= bit(index);
    }

    /// Adds all of `other`, and calls `onNew` with each number that was missing.
    template <class Function>
    void merge(const IndexSet& other, Function onNew)
    {
        growTo(other.m_words.size());
        for (std::size_t i = 0; i < other.m_words.size(); ++i) {
            for (std::uint64_t added = other.m_words[i] & ~m_words[i]; added != 0; added &= added - 1)
                onNew(i * wordBits + static_cast<std::size_t>(std::countr_zero(added)));
            m_words[i] |= other.m_words[i];
        }
    }

private:
    static constexpr std::size_t wordBits = 64;

    static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index % wordBits; }

    void growTo(std::size_t wordCount)
    {
        if (m_words.size() < wordCount)
            m_words.resize(wordCount);
    }

    std::vector<std::uint64_t> m_words;
};

} // namespace tidepool
