#pragma once

#include "core/ecs/entity.h"
#include "core/lang/program/code.h"

#include <atomic>
#include <cstdint>
#include <vector>

// What generated code and the runtime agree on.
//
// A native, which the prelude declares with `extern`, is a plain C++ function:
//  - Its first parameter is a reference to the ExecutionState, or to the runtime's class derived from it.
//  - A generic one then gets a `const Type&`: that of its first generic parameter, or else of its result.
//  - Read-only scalars come by value. All else comes by reference: vectors, structs, text, containers,
//    `mut` and `out` parameters, and any parameter of a generic type. A World is left out.
//  - A scalar result is returned. Any other, or a generic one, is assigned to a last reference
//    parameter, which holds a valid value.
//  - It throws nothing. To end the tick it sets `fault` and returns.

namespace tidepool {

enum class Fault : std::uint32_t {
    None,
    Stopped, ///< A loop saw the stop flag.
    StackOverflow,
    Raised, ///< By a native, which keeps the reason itself.
};

/// What generated code needs from the thread that runs it.
struct ExecutionState {
    /// Another thread sets this to make running code give up. Never null.
    const std::atomic<bool>* stop = nullptr;
    /// Recursion faults rather than let the stack grow down past this address.
    std::uintptr_t stackLimit = 0;

    /// Once set, generated code releases what it holds and returns. The caller clears both.
    Fault fault = Fault::None;
    /// The game's innermost line at the fault, for Executable::siteRange; 0 if it has none.
    std::uint32_t faultSite = 0;

    /// The entity that the code runs for, kept up to date by per-entity routines that have effects.
    /// Before any other routine, the caller sets it.
    Entity entity;
    /// A hash of the chain of calls to the current widget.
    std::uint64_t callPath = 0;

    /// The generator behind `Random.NextInt()`. Match code that rolls derives it afresh for each
    /// entity, from `randomSeed` and `entity`. Local code only steps it.
    std::uint64_t random = 0;
    std::uint64_t randomSeed = 0;
};

/// One pointer that a routine's code wants from its caller.
struct Binding {
    enum class Kind : std::uint8_t {
        Entities, ///< The chunk's `const Entity*`.
        /// A `const std::uint64_t*` with a bit for each row of the chunk, set where the row matches.
        /// Asked for exactly when a sparse component, a scene or ownership picks the rows.
        Mask,
        Column, ///< The chunk's array for one leaf of a component parameter.
        Value,  ///< The whole singleton, payload, sender, input or devices.
        Query,  ///< A `const QueryRows*`.
    };

    Kind kind;
    /// Indexes the parameters of the routine or, for a query's chunks, of that query.
    std::uint32_t parameter = 0;
    /// For Column: indexes the leaves of the component's type.
    std::uint32_t leaf = 0;
    /// For Column and Value: whether the code may store to it.
    bool isWritten = false;
    /// For Query: what each of its chunks provides. Only Entities, Mask and Column.
    std::vector<Binding> chunkBindings;
};

struct QueryChunk {
    /// One for each of Binding::chunkBindings.
    void* const* pointers;
    std::uint32_t rowCount;
};

struct QueryRows {
    const QueryChunk* chunks;
    std::uint32_t chunkCount;
};

/// Runs a routine for the rows [begin, end) of one chunk, given a pointer for each of its bindings.
/// One that is not per entity runs once and ignores the rows.
///
/// Columns are indexed from the chunk's first row. Only the given rows are touched, but those that
/// the mask excludes may be stored back unchanged. The caller polls `stop` between chunks.
using RoutineEntry = void (*)(ExecutionState* state, void* const* pointers, std::uint32_t begin,
                              std::uint32_t end);

/// Runs a task to its next wait or its end. The pointers are its frame, and then the whole value of
/// each fetched parameter.
using TaskEntry = void (*)(ExecutionState* state, void* const* pointers);

/// Runs an `Interpolate`. The pointers are `from`, `to`, the float `t`, and a valid value for the result.
using InterpolatorEntry = void (*)(ExecutionState* state, void* const* pointers);

/// The natives that generated code calls for nodes of its own, with their parameters after the state.
namespace helper {

// The worlds. Values are whole structs, which the helper copies.

/// (std::uint32_t site, const void* const* values) -> Entity
inline constexpr const char* spawn = "spawn";
/// (WorldKind, Entity, ComponentId, const void* value)
inline constexpr const char* addComponent = "addComponent";
/// (WorldKind, Entity, ComponentId)
inline constexpr const char* removeComponent = "removeComponent";
/// (WorldKind, Entity, ComponentId, const void* edge)
inline constexpr const char* removeEdge = "removeEdge";
/// (WorldKind, Entity, ComponentId) -> bool
inline constexpr const char* hasComponent = "hasComponent";
/// (WorldKind, Entity, ComponentId, void* value) -> bool. Assigns to `value` only if the entity has one.
inline constexpr const char* readComponent = "readComponent";
/// The same, as the tick began.
inline constexpr const char* readPrevious = "readPrevious";
/// (WorldKind, Entity, ComponentId, const void* value)
inline constexpr const char* writeComponent = "writeComponent";
/// (EventId, bool hasTarget, Entity target, const void* value)
inline constexpr const char* send = "send";
/// (Entity). The prelude declares it.
inline constexpr const char* destroy = "Entity.Destroy";

// Before and after a row loop that flags its changes. `flags` has a byte for each row of a chunk.

/// (std::uint8_t* flags, std::uint32_t begin, std::uint32_t end)
inline constexpr const char* clearFlags = "clearFlags";
/// The same, then (const Entity*, const FlaggedChange* changes, std::uint32_t count). Bit N of a row's
/// flags stands for `changes[N]`.
inline constexpr const char* recordFlagged = "recordFlagged";

// Reading relationships. Each takes (WorldKind, Entity, ComponentId) first.

/// (Entity target) -> bool
inline constexpr const char* hasEdge = "hasEdge";
/// (Entity target, void* edge). Assigns to `edge` only if there is one.
inline constexpr const char* readEdge = "readEdge";
/// These three take (const Type& listType, void* list), and fill that empty list.
inline constexpr const char* listEdges = "listEdges";
inline constexpr const char* listSources = "listSources";
inline constexpr const char* listDescendants = "listDescendants";
/// (std::int32_t depth, std::int32_t maxDepth) -> Entity. Null at the top; a fault beyond `maxDepth`.
inline constexpr const char* stepUp = "stepUp";

// Tasks. Starting one runs it, between these two calls, up to its first wait. Starts may nest.

/// (std::uint32_t task) -> void*. Gives a zero value of the task's frame type, which stays where it is.
inline constexpr const char* beginTask = "beginTask";
/// (). The task has ended, unless it has called an async native. Also called after a fault.
inline constexpr const char* parkTask = "parkTask";

// Text and containers. `container` is a reference to the pointer that stands for one.

/// (const PrintedPart* parts, std::uint32_t count, Text& result)
inline constexpr const char* print = "print";
/// (const Text&, const Text&) -> bool
inline constexpr const char* textEquals = "textEquals";
/// (const Text&, std::int32_t index) -> char32_t
inline constexpr const char* textAt = "textAt";
/// (const Text&, std::int32_t& byteOffset) -> char32_t. Moves the offset past the character.
inline constexpr const char* textNext = "textNext";
/// (const Type&, container, const void* item). Appends to a list, or adds to a set.
inline constexpr const char* addItem = "addItem";
/// (const Type&, container, const void* key) -> const void*. A map's value or a grid's cell, or null.
inline constexpr const char* findElement = "findElement";
/// (const Type&, container, const void* key) -> void*. The same, for writing: the container is made
/// unique and a missing element is made, as zero. Null outside a grid.
inline constexpr const char* claimElement = "claimElement";
/// (const Type&, container, std::int64_t& cursor, void* key, void* mapped) -> bool. Assigns the next
/// key of a map or set, or position of a grid, and a map's value. The cursor starts at 0, and stays
/// right while the container changes.
inline constexpr const char* nextEntry = "nextEntry";
/// (const Type&, container, const std::int32_t* order). Element i becomes the old element order[i].
inline constexpr const char* reorderList = "reorderList";

} // namespace helper

/// What a system may do to its own entity by setting a flag.
struct FlaggedChange {
    enum class Verb : std::uint32_t { Add, Remove, Destroy };

    Verb verb;
    ComponentId component;
    /// For Add.
    const void* value;
};

/// One part of interpolated text.
struct PrintedPart {
    const Type* type;
    const std::byte* value;
    /// As in code::Interpolation::Part.
    std::int32_t format;
    std::int32_t digits;
};

} // namespace tidepool
