#pragma once

#include "core/ecs/change.h"
#include "core/ecs/storage/chunk.h"

#include <array>

namespace tidepool {

/// Turns a byte of flags for each row of a chunk into a row mask for each flag, and a list of the rows that
/// have any.
class FlaggedRows {
public:
    /// Reads whole mask words of rows, so the flags must be 0 from there to `begin` and `end`.
    FlaggedRows(const change::Batch::Flags* flags, std::size_t kindCount, std::uint32_t begin,
                std::uint32_t end);

    std::span<const std::uint16_t> rows() const { return {m_rows.data(), m_rowCount}; }
    std::uint32_t firstWord() const { return m_firstWord; }
    std::uint32_t wordCount() const { return m_wordCount; }
    /// As in change::Batch::Masks.
    std::span<const std::uint64_t> masks() const { return {m_masks.data(), m_kindCount * m_wordCount}; }

private:
    static_assert(rowsPerChunk <= 1 << 16);
    /// A word's first few rows are written whether it has them or not: a loop that ended after the last
    /// would be mispredicted nearly every time.
    static constexpr int rowsListedBlindly = 6;

    void list(std::uint64_t word, std::uint32_t firstRow);

    std::size_t m_kindCount;
    std::uint32_t m_firstWord;
    std::uint32_t m_wordCount;
    std::size_t m_rowCount = 0;
    std::array<std::uint16_t, rowsPerChunk + rowsListedBlindly> m_rows;
    std::array<std::uint64_t, maskWordsFor(rowsPerChunk) * change::Batch::mostKinds> m_masks;
};

} // namespace tidepool
