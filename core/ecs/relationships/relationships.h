#pragma once

#include "core/ecs/relationships/relationship.h"

#include <algorithm>
#include <deque>

namespace tidepool {

class World;

/// The edges between the entities of one world.
///
/// A relationship is a component whose values are edges: structs whose first field is `Entity target`, and
/// whose others are the payload. An entity has the component while it has an edge. Edges are listed in the
/// order they were linked. Without a reverse index, an edge outlives its target until `compact`.
///
/// As with World, a handle that is not alive has nothing.
class Relationships {
public:
    /// Where an edge is stored, until the structure changes. False for an edge that is not there.
    struct Cell {
        ComponentStore* store = nullptr;
        std::uint32_t row = 0;

        explicit operator bool() const { return store != nullptr; }
    };

    explicit Relationships(World& world);
    Relationships(const Relationships&) = delete;
    Relationships& operator=(const Relationships&) = delete;
    ~Relationships();

    /// Registers the component. The traits must be valid.
    ComponentId declare(const Type& edge, RelationshipTraits traits);
    /// Lets parents be used as a relationship too. The type has no payload, and no entity has a parent yet.
    ComponentId declareChildOf(const Type& edge);
    bool isChildOf(ComponentId component) const;

    /// Adds an edge. One to the same target is replaced and keeps its place; one of an exclusive
    /// relationship to another target is removed.
    Linking link(Entity source, ComponentId relationship, const std::byte* edge);
    /// What `link` would give.
    Linking check(Entity source, ComponentId relationship, Entity target) const;
    /// These say whether there was anything to remove. They never destroy an entity.
    bool unlink(Entity source, ComponentId relationship, Entity target);
    bool unlinkAll(Entity source, ComponentId relationship);
    /// Removes the edges whose targets have died, and says how many there were.
    std::size_t compact();

    bool has(Entity source, ComponentId relationship, Entity target) const;
    /// Whether a live entity is the source of any edge, or the target of one that is indexed.
    bool involve(Entity entity) const
    {
        return std::ranges::any_of(m_all, [&](const Relationship& relationship) {
            const EdgeTable& edges = relationship.edges;
            return edges.firstFrom(entity) != EdgeTable::none || edges.firstTo(entity) != EdgeTable::none;
        });
    }
    Cell find(Entity source, ComponentId relationship, Entity target) const;
    /// Without a type if there is no such edge. World::get gives the first.
    Value get(Entity source, ComponentId relationship, Entity target) const;
    std::vector<Entity> targetsOf(Entity source, ComponentId relationship) const;
    /// Without a reverse index this looks at every entity, and they come in the order of their slots.
    std::vector<Entity> sourcesOf(Entity target, ComponentId relationship) const;
    /// The relationships in which it has an edge, sorted.
    std::vector<ComponentId> of(Entity source) const;

    // For walks, hashes and images.

    const Relationship& operator[](ComponentId relationship) const;
    /// Parents come first.
    const std::deque<Relationship>& all() const { return m_all; }
    const EdgeTable& parents() const { return m_all.front().edges; }
    /// As `link`, but asks nothing of the target, which may be dead or yet to be spawned.
    void restore(Entity source, ComponentId relationship, const std::byte* edge);
    /// Makes an edge, if it is there, the last of its target's.
    void restoreOrder(Entity source, ComponentId relationship, Entity target);

private:
    friend class World;

    Linking checkParent(Entity child, Entity parent) const;
    Linking setParent(Entity child, Entity parent);
    /// Removes the edges from an entity that is about to go, and those to it that are indexed.
    void forget(Entity entity);
    void addShadows();

    Relationship& edit(ComponentId relationship);
    Linking checkEnds(Entity source, const RelationshipTraits& traits, Entity target) const;
    Cell cellOf(const Relationship& relationship, EdgeTable::Id edge) const;
    void attach(Relationship& relationship, Entity source, const std::byte* edge);
    void detach(Relationship& relationship, EdgeTable::Id edge);
    void retarget(const ComponentInfo& component, Entity source, Entity lost, Entity gained);

    World& m_world;
    std::deque<Relationship> m_all;
    /// Null for a component that is no relationship.
    std::vector<Relationship*> m_byComponent;
    std::vector<const EdgeTable*> m_cascading;
};

/// The first field of an edge.
inline Entity targetOfEdge(const std::byte* edge)
{
    return ValueView{nullptr, edge}.as<Entity>();
}

} // namespace tidepool
