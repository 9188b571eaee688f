#pragma once

#include "core/ecs/query.h"
#include "core/ir/abi.h"
#include "core/lang/program/routine.h"

namespace tidepool {

class RunningWorld;
struct Worlds;

/// Gives other columns to read in place of the stored ones.
class ColumnSource {
public:
    virtual ~ColumnSource() = default;
    virtual std::byte* column(const Chunk& chunk, ComponentId component, std::uint32_t leaf) = 0;
};

/// A mask that includes every row of any chunk.
void* maskOfAllRows();

/// The entities that a routine or a query picks, chunk by chunk, with the pointers that its code
/// wants for each chunk. Once it has grown, it allocates nothing.
class RowTable {
public:
    /// What these refer to must outlive it. `worlds` has the singletons that filters take targets from.
    RowTable(const RunningWorld& world, const Worlds& worlds,
             std::span<const code::RoutineParameter> parameters, std::span<const Binding> bindings);

    /// `shared` has the pointers of the bindings that are not rows, and is empty if there are none.
    /// Costs nothing while the world's structure and the filters' targets are the same, so they must be too.
    void refresh(std::span<void* const> shared = {});
    /// The same, but always anew. `columns` may be null.
    void rebuild(std::span<void* const> shared, ColumnSource* columns);

    std::span<const QueryChunk> chunks() const { return m_chunks; }
    std::span<const std::uint32_t> chunkSizes() const { return m_sizes; }
    /// The rows of those chunks that are picked. Counted once after each change.
    std::size_t entityCount();
    const Query::Match& matchOf(std::size_t chunk) const { return m_query.chunks()[chunk]; }
    std::span<const Binding> bindings() const { return m_bindings; }
    const Leaf& leafOf(const Binding& column) const;
    ComponentId componentOf(const Binding& column) const { return m_parameters[column.parameter].component; }

    // For targets that are not known yet when the chunks are listed.

    /// From now on the chunks are those of any target, and the caller skips those not `isOnTarget`.
    void deferTargets();
    /// Looks at the singletons again. A refresh does so too.
    void readTargets();
    bool isOnTarget(std::size_t chunk) const;

    // For one entity. Neither needs a refresh.

    bool includes(Entity entity);
    /// Sets the pointers of the bindings that are rows, with no row masked.
    void pointAt(const Chunk& chunk, std::span<void*> pointers) const { fill({&chunk}, nullptr, pointers); }

private:
    /// A filter for one target, with the field of the singleton that holds it.
    struct TargetSource {
        const std::byte* handle;
        bool isWanted;
        /// Its place in `m_withTargets` or `m_withoutTargets`.
        std::size_t index;
    };

    bool hasTargets(Entity entity) const;
    bool picksByOwner() const { return m_wantsOwned.has_value() || m_picksByScene; }
    /// By its player and by its scene.
    bool isOwnedAsWanted(const Chunk& chunk, std::uint32_t row) const;
    void refreshQuery();
    void fillAll(std::span<void* const> shared, ColumnSource* columns);
    void fill(const Query::Match& match, ColumnSource* columns, std::span<void*> pointers) const;

    const RunningWorld* m_world;
    std::span<const code::RoutineParameter> m_parameters;
    std::span<const Binding> m_bindings;
    /// Whether this machine's player must own the entity, if that matters.
    std::optional<bool> m_wantsOwned;
    bool m_picksByScene;
    Query m_query;
    std::vector<TargetSource> m_targetSources;
    std::vector<Targeting> m_withTargets;
    std::vector<Targeting> m_withoutTargets;
    bool m_defersTargets = false;

    std::optional<std::uint64_t> m_versionSeen;
    /// Nothing while the pointers are from a ColumnSource.
    std::optional<std::uint64_t> m_layoutSeen;
    std::vector<void*> m_pointers;
    std::vector<QueryChunk> m_chunks;
    std::vector<std::uint32_t> m_sizes;
    std::optional<std::size_t> m_entityCount;
};

} // namespace tidepool
