#include "core/ecs/flagged_rows.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace tidepool {
namespace {

/// A bit for each of `rowsPerMaskWord` rows, set where its flags have that kind's.
std::uint64_t maskOfKind(const change::Batch::Flags* flags, int kind)
{
    std::uint64_t mask = 0;
#ifdef __SSE2__
    for (std::uint32_t row = 0; row < rowsPerMaskWord; row += sizeof(__m128i)) {
        const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(flags + row));
        mask |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_slli_epi16(some, 7 - kind))) << row;
    }
#else
    for (std::uint32_t row = 0; row < rowsPerMaskWord; ++row)
        mask |= static_cast<std::uint64_t>(flags[row] >> kind & 1) << row;
#endif
    return mask;
}

} // namespace

FlaggedRows::FlaggedRows(const change::Batch::Flags* flags, std::size_t kindCount, std::uint32_t begin,
                         std::uint32_t end)
    : m_kindCount(kindCount),
      m_firstWord(begin / rowsPerMaskWord),
      m_wordCount(static_cast<std::uint32_t>(maskWordsFor(end)) - m_firstWord)
{
    struct Word {
        std::uint64_t rows;
        std::uint32_t firstRow;
    };
    // Those that are not 0, picked out without a branch.
    std::array<Word, maskWordsFor(rowsPerChunk)> words;
    std::size_t kept = 0;
    for (std::uint32_t index = 0; index < m_wordCount; ++index) {
        Word word{0, (m_firstWord + index) * rowsPerMaskWord};
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            const std::uint64_t rows = maskOfKind(flags + word.firstRow, static_cast<int>(kind));
            m_masks[kind * m_wordCount + index] = rows;
            word.rows |= rows;
        }
        words[kept] = word;
        kept += word.rows != 0 ? 1 : 0;
    }
    for (const Word& word : std::span(words).first(kept))
        list(word.rows, word.firstRow);
}

inline void FlaggedRows::list(std::uint64_t word, std::uint32_t firstRow)
{
    constexpr std::uint64_t lastRow = std::uint64_t{1} << (rowsPerMaskWord - 1);
    std::uint16_t* next = &m_rows[m_rowCount];
    m_rowCount += std::popcount(word);
    do {
        for (int count = 0; count < rowsListedBlindly; ++count, word &= word - 1)
            *next++ = static_cast<std::uint16_t>(firstRow + std::countr_zero(word | lastRow));
    } while (word != 0);
}

} // namespace tidepool
