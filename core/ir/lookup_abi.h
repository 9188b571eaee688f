#pragma once

#include "core/ecs/storage/entity_table.h"
#include "core/lang/program/routine.h"

#include <atomic>
#include <cstdint>

// How generated code goes from a handle to the cells of a component, without a call.

namespace tidepool {

/// Whose values a lookup is after.
enum class LookupSource : std::uint8_t { Match, Local, MatchAsTickBegan };

/// Where one component of one world is stored. It stays the same while any game code runs.
///
/// Each ChunkId has an entry of 64-bit words: a stamp, the row mask of a sparse component, and a column for
/// each leaf. An entry is filled in by its first use after a change of structure, so a handler that runs
/// between two changes pays only for the chunks that it looks at.
struct LookupTable {
    static constexpr std::size_t stampWord = 0;
    static constexpr std::size_t maskWord = 1;
    static constexpr std::size_t firstColumnWord = 2;

    std::atomic<const EntityTable::Slot*> firstSlot = nullptr;
    std::atomic<std::uint64_t> slotCount = 0;
    /// That of an entry whose chunk has the columns; one more if it has none. Any other is out of date.
    std::atomic<std::uint64_t> stamp = 0;
    std::uint64_t* entries = nullptr;
};

/// How many rows of a system look up at once.
inline constexpr std::uint32_t lanesPerLookupBatch = 256;

/// Such a system gets its world matrices from one pass. The plan keeps every other writer of Transforms away.
inline bool readsSettledHierarchy(const code::Routine& system, ComponentId transform)
{
    return system.effects.has(Effect::ReadsHierarchy) && !system.writes(transform);
}

namespace helper {

/// (LookupSource, ComponentId) -> LookupTable&. The optimiser may move, merge and drop these calls.
inline constexpr const char* lookupTable = "lookupTable";
/// (LookupTable&, ChunkId) -> bool. Brings an entry up to date, and says whether the chunk has the columns.
inline constexpr const char* fillLookupEntry = "fillLookupEntry";

/// (const Entity*, const std::uint32_t* indexes, std::uint32_t count). Says that these will soon spawn, which
/// looks up their scenes.
inline constexpr const char* prefetchScenes = "prefetchScenes";

/// (Entity, float4x4&). The prelude declares it.
inline constexpr const char* localToWorld = "Entity.LocalToWorld";
/// (const Entity*, std::uint32_t count, float* cells). The same for a batch of a system that
/// `readsSettledHierarchy`. Each number of the matrix gets `lanesPerLookupBatch` cells in turn.
inline constexpr const char* localToWorldInLanes = "localToWorldInLanes";

} // namespace helper

} // namespace tidepool
