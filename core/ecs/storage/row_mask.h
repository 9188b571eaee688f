#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

// A row mask is an array of words with a bit for each row of a chunk, lowest bit first.

namespace tidepool {

inline constexpr std::uint32_t rowsPerMaskWord = 64;

constexpr std::size_t maskWordsFor(std::uint32_t rows)
{
    return (rows + rowsPerMaskWord - 1) / rowsPerMaskWord;
}

constexpr bool isRowSet(const std::uint64_t* mask, std::uint32_t row)
{
    return (mask[row / rowsPerMaskWord] >> (row % rowsPerMaskWord) & 1) != 0;
}

constexpr void setRow(std::uint64_t* mask, std::uint32_t row)
{
    mask[row / rowsPerMaskWord] |= std::uint64_t{1} << (row % rowsPerMaskWord);
}

constexpr void clearRow(std::uint64_t* mask, std::uint32_t row)
{
    mask[row / rowsPerMaskWord] &= ~(std::uint64_t{1} << (row % rowsPerMaskWord));
}

/// `words` is the part of a mask that begins at `firstWord`.
template <class Visit>
void forEachRowIn(std::span<const std::uint64_t> words, std::uint32_t firstWord, const Visit& visit)
{
    for (std::uint32_t index = 0; index < words.size(); ++index) {
        for (std::uint64_t rest = words[index]; rest != 0; rest &= rest - 1)
            visit((firstWord + index) * rowsPerMaskWord + std::countr_zero(rest));
    }
}

} // namespace tidepool
