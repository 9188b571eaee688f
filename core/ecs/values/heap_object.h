#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace tidepool {

struct Type;

/// How every text, list, map, set and grid begins. Generated code reads these fields directly.
///
/// An object is shared by all the values that were copied from one another, and may be changed
/// only while it has a single owner.
struct HeapObject {
    std::atomic<std::int32_t> owners{1};
    /// Elements, entries or, for text, code points.
    std::int32_t count = 0;
    const Type* type = nullptr;
};

/// A list's elements lie packed this many bytes after the start of its object.
inline constexpr std::size_t listElementsOffset = 32;

// Growing past these is refused, so that runaway code cannot take all the memory.
inline constexpr std::size_t containerByteLimit = std::size_t{1} << 28;
inline constexpr std::size_t textByteLimit = std::size_t{1} << 26;

// All three accept null, the empty container.
void retainObject(HeapObject* object);
void releaseObject(HeapObject* object);
/// Swaps a shared object for a copy of its own.
void makeUnique(HeapObject*& object);

} // namespace tidepool
