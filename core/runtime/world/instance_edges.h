#pragma once

#include "core/lang/program/program.h"

#include <map>
#include <span>

namespace tidepool {

/// The edges that one instance of a prefab is to have. They are gathered before any is linked, since an outer
/// prefab may change what a nested one says.
class InstanceEdges {
public:
    struct Edge {
        Entity source;
        ComponentId relationship{};
        /// Without a type if it was taken away again.
        Value value;
    };

    explicit InstanceEdges(const Program& program) : m_program(program) {}

    /// The edge to that target, which is added with its defaults if need be, in place of any that it
    /// excludes. Valid until the next call.
    Value& edit(Entity source, ComponentId relationship, Entity target);
    void remove(Entity source, ComponentId relationship, Entity target);

    /// In the order they were added.
    std::span<const Edge> all() const { return m_edges; }

private:
    /// The target is null for an exclusive relationship.
    using Place = std::tuple<Entity, ComponentId, Entity>;

    Place placeOf(Entity source, ComponentId relationship, Entity target) const;

    const Program& m_program;
    std::vector<Edge> m_edges;
    std::map<Place, std::size_t> m_places;
};

} // namespace tidepool
