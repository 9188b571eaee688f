#include "core/ecs/flagged_rows.h"

#include <array>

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

/// A word's first few rows are written whether it has them or not: a loop that ended after the last would be
/// mispredicted nearly every time.
template <int rowsListedBlindly>
std::uint32_t* listWord(std::uint64_t word, std::uint32_t firstRow, std::uint32_t* next)
{
    constexpr std::uint64_t lastRow = std::uint64_t{1} << (rowsPerMaskWord - 1);
    do {
        for (int count = 0; count < rowsListedBlindly; ++count, word &= word - 1) {
            *next = firstRow + std::countr_zero(word | lastRow);
            next += word != 0 ? 1 : 0;
        }
    } while (word != 0);
    return next;
}

} // namespace

bool maskFlaggedRows(const change::Batch::Flags* flags, std::size_t kind, std::span<std::uint64_t> mask)
{
    std::uint64_t any = 0;
    for (std::uint64_t& word : mask) {
        word = maskOfKind(flags, static_cast<int>(kind));
        any |= word;
        flags += rowsPerMaskWord;
    }
    return any != 0;
}

std::size_t listRows(std::span<const std::uint64_t> mask, std::uint32_t firstWord, std::uint32_t* rows)
{
    // The words that are not 0, picked out without a branch.
    std::array<std::uint32_t, maskWordsFor(rowsPerChunk)> indexes;
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < mask.size(); ++index) {
        indexes[count] = index;
        count += mask[index] != 0 ? 1 : 0;
    }

    // Where many words are empty, the others have few rows.
    const bool isThin = count * 4 < mask.size() * 3;
    std::uint32_t* next = rows;
    for (const std::uint32_t index : std::span(indexes).first(count)) {
        const std::uint32_t firstRow = (firstWord + index) * rowsPerMaskWord;
        next = isThin ? listWord<3>(mask[index], firstRow, next) : listWord<6>(mask[index], firstRow, next);
    }
    return static_cast<std::size_t>(next - rows);
}

} // namespace tidepool
