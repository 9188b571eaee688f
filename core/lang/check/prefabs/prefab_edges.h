#pragma once

#include "core/lang/check/body.h"

#include <set>

namespace tidepool::checker {

/// Checks the edges of prefabs, and follows which each entity ends up with, without expanding any prefab.
class PrefabEdges {
public:
    explicit PrefabEdges(std::size_t prefabCount) : m_prefabs(prefabCount) {}

    /// `block` nests a prefab that has been read.
    void nest(PrefabId prefab, const PrefabBlock& block, std::uint32_t entityCount);
    /// Gives a block its edges. `body` must know the names of the prefab's entities.
    void read(Body& body, PrefabSymbol& prefab, const syntax::PrefabEntity& written, PrefabBlock& block);
    /// Those in which an entity has an edge.
    std::set<ComponentId> relationshipsOf(PrefabId prefab, std::uint32_t entity) const;

private:
    /// Relationships and targets.
    using Ends = std::set<std::pair<ComponentId, std::uint32_t>>;

    struct Instance {
        PrefabId prefab{};
        std::uint32_t entityCount = 0;
    };

    struct OfPrefab {
        /// By the number of their roots.
        std::map<std::uint32_t, Instance> instances;
        /// For the entities whose blocks here say something of edges.
        std::map<std::uint32_t, Ends> ends;
    };

    Ends endsOf(PrefabId prefab, std::uint32_t entity) const;

    std::vector<OfPrefab> m_prefabs;
};

} // namespace tidepool::checker
