#pragma once

#include "core/ecs/storage/archetype.h"
#include "core/ecs/storage/frozen_column.h"
#include "core/ecs/values/traversal.h"

namespace tidepool {

class World;

/// Rewinding needs them, and a snapshot that is saved does without.
enum class TransientEdges : std::uint8_t { Keep, LeaveOut };

/// All of a world's state at one moment, down to the order of its rows and free slots. It never changes,
/// and the types of the world must outlive it.
///
/// Images of one world share the columns that did not change in between, so a series of them costs
/// what moves and not what is there.
class WorldImage {
public:
    /// `earlier` may be null. No entity may be merely reserved.
    explicit WorldImage(const World& world, const WorldImage* earlier = nullptr,
                        TransientEdges transientEdges = TransientEdges::Keep);

    /// Fills a world that has had no entity yet. Components and singletons go to their namesakes there,
    /// as `carriedOver` takes them, and those that have none are left out. Skipped fields take their
    /// defaults.
    void restoreInto(World& world, LocalFields localFields) const;

    /// The memory that it does not share with `earlier`, which may be null.
    std::size_t bytesBeyond(const WorldImage* earlier) const;

private:
    using Frozen = FrozenColumn::Pointer;

    struct Store {
        ComponentId component{};
        /// Null for a dense component.
        Frozen presence;
        std::vector<Frozen> leaves;
    };

    /// One chunk.
    struct Rows {
        /// The archetype, and which of its chunks this is.
        std::pair<ArchetypeKey, std::size_t> key;
        Frozen entities;
        Frozen sceneSlots;
        std::vector<Store> stores;
    };

    /// What the rows do not tell of one relationship.
    struct Edges {
        /// Relationship::laterEdges, whole.
        Store later;
        /// The source and the row of each of those, sorted by source and then in the source's order.
        Frozen laterSources;
        Frozen laterRows;
        /// With a reverse index: a source and then its target, for each edge, in its target's order.
        Frozen incoming;
    };

    struct Singleton {
        const Type* type;
        std::vector<Frozen> leaves;
    };

    class Taker;
    class Restorer;

    std::vector<const FrozenColumn*> columns() const;

    std::vector<const Type*> m_componentTypes;
    Frozen m_generations;
    Frozen m_freeSlots;
    /// A child and then its parent, for each child. Parents come first, and siblings in their order.
    Frozen m_links;
    /// In order of key.
    std::vector<Rows> m_rows;
    /// Without the parents.
    std::vector<Edges> m_edges;
    std::vector<Singleton> m_singletons;
};

} // namespace tidepool
