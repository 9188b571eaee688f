#include "core/ecs/flagged_rows.h"

#include "core/ecs/storage/archetype.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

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

const change::Batch::Masks* masksOfFlags(Arena& arena, std::size_t kindCount, const Chunk& chunk,
                                         const change::Batch::Flags* flags, std::uint32_t begin,
                                         std::uint32_t end)
{
    const std::uint32_t firstWord = begin / rowsPerMaskWord;
    const auto wordCount = static_cast<std::uint32_t>(maskWordsFor(end)) - firstWord;
    std::array<std::uint64_t, maskWordsFor(rowsPerChunk) * change::Batch::mostKinds> found;
    bool isAnyFlagged = false;
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        isAnyFlagged |= maskFlaggedRows(flags + std::size_t{firstWord} * rowsPerMaskWord, kind,
                                        std::span(found).subspan(kind * wordCount, wordCount));
    if (!isAnyFlagged)
        return nullptr;

    const std::span<std::uint64_t> words = arena.allocateArray<std::uint64_t>(kindCount * wordCount);
    std::copy_n(found.begin(), words.size(), words.begin());
    return new (arena.allocate(sizeof(change::Batch::Masks)))
        change::Batch::Masks{&chunk, chunk.archetype().rowOrder(), firstWord, wordCount, words.data()};
}

void listEntities(Arena& arena, change::Batch& batch)
{
    const change::Batch::Masks& masks = *batch.masks;
    assert(masks.rowOrder == masks.chunk->archetype().rowOrder());
    std::array<std::uint64_t, maskWordsFor(rowsPerChunk)> ofAnyKind{};
    for (std::size_t kind = 0; kind < batch.kinds.size(); ++kind)
        std::ranges::transform(masks.ofKind(kind), ofAnyKind, ofAnyKind.begin(), std::bit_or{});
    std::array<std::uint32_t, rowsPerChunk + 1> room;
    const std::span rows(room.data(),
                         listRows({ofAnyKind.data(), masks.wordCount}, masks.firstWord, room.data()));

    const std::span<Entity> entities = arena.allocateArray<Entity>(rows.size());
    std::ranges::transform(rows, entities.begin(),
                           [all = masks.chunk->entities()](std::uint32_t row) { return all[row]; });
    const std::span<change::Batch::Flags> flags = arena.allocateArray<change::Batch::Flags>(rows.size());
    std::ranges::fill(flags, batch.kinds.size() == 1 ? 1 : 0);
    for (std::size_t kind = 0; batch.kinds.size() > 1 && kind < batch.kinds.size(); ++kind) {
        for (std::size_t index = 0; index < rows.size(); ++index)
            flags[index] |=
                isRowSet(masks.ofKind(kind).data(), rows[index] - masks.firstWord * rowsPerMaskWord) << kind;
    }
    batch.entities = entities;
    batch.flags = flags.data();
}

} // namespace tidepool
