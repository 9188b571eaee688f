#pragma once

#include <tidepool/ecs/detail/store.h>

// Goes through the entities that pass a filter, without knowing their C++ types.

namespace tidepool::ecs::detail {

/// One `with` or `without` of a filter.
struct Condition {
    const ComponentType* type = nullptr;
    /// Nothing stands for any.
    std::optional<Entity> target;
    bool isWanted = true;
};

/// What one parameter of a function asks for.
struct Access {
    /// Null for the entity itself.
    const ComponentType* type = nullptr;
    bool isOptional = false;
    bool isWritten = false;
};

/// The arrays that one parameter is read from. Null where an optional one is absent.
struct Cells {
    void* values = nullptr;
    const Entity* targets = nullptr;
};

/// Differs after each change that had to wait. No component can alias a type of its own, so the optimiser
/// drops the check of it from a loop that changes nothing.
enum class Revision : std::uint64_t {};

/// The chunks that pass a filter. While it exists no row moves, since changes to the world wait.
/// Any number of threads may read it, each with a cursor of its own.
class Matches {
public:
    /// The spans must outlive it.
    Matches(const Store& store, std::span<const Condition> conditions, std::span<const Access> parameters);
    Matches(const Matches&) = delete;
    Matches& operator=(const Matches&) = delete;
    ~Matches();

    std::size_t chunkCount() const;
    /// With the rows that a sparse relationship rules out, which cursors skip.
    std::uint32_t rowCount(std::size_t chunk) const;
    /// Lets the world go on, as the destructor does, and throws if it then refuses an edge.
    void finish();

private:
    friend class Cursor;
    struct State;

    std::unique_ptr<State> m_state;
};

/// Steps through runs of neighbouring rows that all match.
class Cursor {
public:
    /// Over all of the matches.
    explicit Cursor(const Matches& matches);
    /// Over the rows [firstRow, endRow) of one chunk.
    Cursor(const Matches& matches, std::size_t chunk, std::uint32_t firstRow, std::uint32_t endRow);

    /// Fills in one entry for each parameter, and gives the length of the run. It is 0 at the end.
    std::uint32_t next(std::span<Cells> cells);
    /// Once this changes, the rest of the run may no longer match, and must be given back.
    const Revision& revision() const { return *m_revision; }
    void giveBack(std::uint32_t rows);

private:
    std::uint32_t nextInChunk(std::span<Cells> cells);

    const Matches::State* m_state;
    const Revision* m_revision;
    std::size_t m_chunk;
    std::size_t m_endChunk;
    std::uint32_t m_row;
    std::uint32_t m_endRow;
    std::uint32_t m_lastRun = 0;
    std::uint32_t m_longestRun;
    /// For a row whose edges have changed: the target for each parameter.
    std::vector<Entity> m_targets;
};

bool passes(const Store& store, std::span<const Condition> conditions, Entity entity);

} // namespace tidepool::ecs::detail
