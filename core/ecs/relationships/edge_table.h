#pragma once

#include "core/ecs/relationships/traits.h"
#include "core/ecs/storage/slot_map.h"

#include <unordered_map>

namespace tidepool {

/// Which entities one relationship links, without the payloads.
///
/// A source's edges, and with a reverse index a target's, are listed in the order they were added. Nothing
/// takes more than constant time. Lists go by slot, so ask only about entities that are alive.
class EdgeTable {
public:
    /// Small, and reused once its edge has gone. No result may depend on it.
    using Id = std::uint32_t;
    static constexpr Id none = 0;

    explicit EdgeTable(RelationshipTraits traits) : m_traits(traits) {}

    const RelationshipTraits& traits() const { return m_traits; }
    std::size_t size() const { return m_edges.size() - 1 - m_unused.size(); }

    /// Both are null for `none`.
    Entity source(Id edge) const { return m_edges[edge].source; }
    Entity target(Id edge) const { return m_edges[edge].target; }

    Id find(Entity source, Entity target) const;
    Id firstFrom(Entity source) const { return m_lists[source.slot()][Outgoing].first; }
    Id nextFrom(Id edge) const { return m_edges[edge].neighbours[Outgoing].next; }
    /// Always `none` without a reverse index.
    Id firstTo(Entity target) const { return m_lists[target.slot()][Incoming].first; }
    Id nextTo(Id edge) const { return m_edges[edge].neighbours[Incoming].next; }
    std::vector<Entity> targetsOf(Entity source) const;
    std::vector<Entity> sourcesOf(Entity target) const;

    /// There must be no such edge yet.
    Id add(Entity source, Entity target);
    void remove(Id edge);
    /// Makes it the last edge of its target. It needs a reverse index.
    void sendToBack(Id edge);

private:
    enum Side : std::uint8_t { Outgoing, Incoming };

    struct List {
        Id first = none;
        Id last = none;
    };
    struct Neighbours {
        Id previous = none;
        Id next = none;
    };
    struct Edge {
        Entity source;
        Entity target;
        std::array<Neighbours, 2> neighbours;
    };
    using Ends = std::pair<Entity, Entity>;
    struct HashOfEnds {
        std::size_t operator()(const Ends& ends) const;
    };

    List& listOf(Id edge, Side side);
    void append(Id edge, Side side);
    void detach(Id edge, Side side);

    RelationshipTraits m_traits;
    /// The first stands for `none`.
    std::vector<Edge> m_edges{1};
    std::vector<Id> m_unused;
    SlotMap<std::array<List, 2>> m_lists;
    /// An exclusive relationship has no need of it.
    std::unordered_map<Ends, Id, HashOfEnds> m_byEnds;
};

} // namespace tidepool
