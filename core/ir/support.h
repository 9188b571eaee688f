#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"
#include "core/ir/abi.h"

/// The natives that the IR's own passes call. They need no runtime, so the JIT always provides
/// them, under these functions' names.
namespace tidepool::support {

void retain(ExecutionState&, HeapObject* object);
void release(ExecutionState&, HeapObject* object);
void retainArray(ExecutionState&, const Type& type, const std::byte* array);
void releaseArray(ExecutionState&, const Type& type, std::byte* array);
/// Trades one ownership of a shared object for a copy of it.
HeapObject* unshare(ExecutionState&, HeapObject* object);

/// How many of the rows [begin, end) a row mask includes, to the nearest word.
std::uint32_t countRows(ExecutionState&, const std::uint64_t* mask, std::uint32_t begin, std::uint32_t end);
std::uint32_t countMarked(ExecutionState&, const std::uint8_t* marks, std::uint32_t count);
/// Lists the indexes of the first `count` marks that are 1, and says how many they are. The marks are read in
/// whole mask words, and one more index may be written.
std::uint32_t listMarked(ExecutionState&, const std::uint8_t* marks, std::uint32_t count,
                         std::uint32_t* indexes);
void prefetchCells(ExecutionState&, const std::byte* cells, std::uint32_t cellSize,
                   const std::uint32_t* indexes, std::uint32_t count);

/// Set in a fault site once an open-ended loop has the blame.
inline constexpr std::uint32_t loopBlameBit = 0x80000000;

/// Called at each level that a fault passes on its way out; `fault` begins one. The innermost site
/// keeps the blame, except that a stop is blamed on the innermost open-ended loop around it.
void blame(ExecutionState& state, Fault fault, std::uint32_t site, std::uint32_t openLoopSite);

/// A stable merge sort turned inside out, so that the comparison can be a block of the game's code.
class Sorter;

Sorter* beginSort(ExecutionState&, std::int32_t count);
/// Asks whether element `first` goes before element `second`; false once the order is known.
bool askSort(ExecutionState&, Sorter& sorter, std::int32_t& first, std::int32_t& second);
void answerSort(ExecutionState&, Sorter& sorter, bool comesFirst);
const std::int32_t* sortedOrder(ExecutionState&, const Sorter& sorter);
void endSort(ExecutionState&, Sorter* sorter);

} // namespace tidepool::support
