#pragma once

#include "core/ecs/values/grid.h"

namespace tidepool {

/// A chunk's extent along each axis: a power of two. Its cells lie packed, row by row.
GridPoint chunkEdgesOf(const Type& gridType);

/// How every grid begins. With this, generated code reaches the cells of a bounded grid unaided.
struct GridHeader : HeapObject {
    /// 0 on an open axis.
    GridPoint size{};
    /// How many chunks it takes to cover each axis.
    GridPoint chunkCounts{};
    /// The cells of each chunk, row by row; null for a chunk that has none. An open grid has no
    /// such directory, and nor has a vast one.
    std::byte* const* readable = nullptr;
    /// The same for the chunks that no other grid shares. Making a copy withdraws it.
    mutable std::atomic<std::byte* const*> writable{nullptr};
};

} // namespace tidepool
