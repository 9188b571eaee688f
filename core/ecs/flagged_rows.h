#pragma once

#include "core/ecs/change.h"
#include "core/ecs/storage/arena.h"
#include "core/ecs/storage/chunk.h"

// From a byte of flags for each row of a chunk to row masks, and from those to a list of rows.

namespace tidepool {

/// Fills a row mask with the rows whose flags have that kind's bit, and says whether there are any. `flags`
/// begins with the mask's first row.
bool maskFlaggedRows(const change::Batch::Flags* flags, std::size_t kind, std::span<std::uint64_t> mask);
/// Lists the rows of a mask that begins at `firstWord`, in order, and says how many they are. It may write
/// one more.
std::size_t listRows(std::span<const std::uint64_t> mask, std::uint32_t firstWord, std::uint32_t* rows);

/// For the rows [begin, end), as ChangeQueue::pushFlagged takes them. Null if none is flagged.
const change::Batch::Masks* masksOfFlags(Arena& arena, std::size_t kindCount, const Chunk& chunk,
                                         const change::Batch::Flags* flags, std::uint32_t begin,
                                         std::uint32_t end);
/// Fills in a batch's entities and flags from its masks, whose rows must not have moved.
void listEntities(Arena& arena, change::Batch& batch);

} // namespace tidepool
