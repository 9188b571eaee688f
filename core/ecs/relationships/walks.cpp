#include "core/ecs/relationships/walks.h"

#include "core/ecs/world.h"

#include <algorithm>
#include <cassert>
#include <unordered_set>

namespace tidepool {
namespace {

/// Tells whether a walk against the edges comes to an entity for the first time. Only the root and those with
/// several edges can be come to twice, so a tree of any size needs no memory here.
class FirstVisits {
public:
    FirstVisits(std::span<const EdgeTable* const> tables, Entity root) : m_tables(tables), m_root(root) {}

    bool note(Entity entity)
    {
        return entity != m_root && (!hasSeveralEdges(entity) || m_seen.insert(entity.slot()).second);
    }

private:
    bool hasSeveralEdges(Entity entity) const
    {
        int count = 0;
        for (const EdgeTable* edges : m_tables) {
            if (const EdgeTable::Id first = edges->firstFrom(entity))
                count += edges->nextFrom(first) == EdgeTable::none ? 1 : 2;
        }
        return count > 1;
    }

    std::span<const EdgeTable* const> m_tables;
    Entity m_root;
    std::unordered_set<std::uint32_t> m_seen;
};

} // namespace

std::vector<Reached> traverse(const World& world, Entity root, ComponentId relationship)
{
    const EdgeTable* const edges = &world.relationships()[relationship].edges;
    assert(edges->traits().hasReverseIndex);
    std::vector<Reached> found;
    if (!world.isAlive(root))
        return found;
    FirstVisits visits({&edges, 1}, root);
    // For each depth, the edge to take next.
    for (std::vector<EdgeTable::Id> path{edges->firstTo(root)}; !path.empty();) {
        const EdgeTable::Id edge = path.back();
        if (edge == EdgeTable::none) {
            path.pop_back();
            continue;
        }
        path.back() = edges->nextTo(edge);
        if (const Entity source = edges->source(edge); visits.note(source)) {
            found.push_back({source, static_cast<std::int32_t>(path.size())});
            path.push_back(edges->firstTo(source));
        }
    }
    return found;
}

WalkEnd walkUp(const World& world, Entity entity, ComponentId relationship,
               const std::function<bool(Reached)>& visit, std::int32_t maxDepth)
{
    const EdgeTable& edges = world.relationships()[relationship].edges;
    assert(edges.traits().isExclusive);
    for (std::int32_t steps = 0; world.isAlive(entity); ++steps) {
        entity = edges.target(edges.firstFrom(entity));
        if (!world.isAlive(entity))
            break;
        if (steps >= maxDepth)
            return WalkEnd::TooDeep;
        if (!visit({entity, steps + 1}))
            return WalkEnd::Stopped;
    }
    return WalkEnd::AtTop;
}

std::vector<Entity> dependantsThrough(std::span<const EdgeTable* const> tables, Entity root)
{
    struct Step {
        Entity entity;
        std::uint32_t table;
        /// The next to take.
        EdgeTable::Id edge;
    };
    std::vector<Entity> found;
    // Most entities have none, and destroying those must not allocate.
    if (std::ranges::none_of(tables, [&](const EdgeTable* edges) { return edges->firstTo(root); }))
        return found;
    FirstVisits visits(tables, root);
    for (std::vector<Step> path{{root, 0, tables.front()->firstTo(root)}}; !path.empty();) {
        Step& step = path.back();
        if (step.edge != EdgeTable::none) {
            const Entity source = tables[step.table]->source(step.edge);
            step.edge = tables[step.table]->nextTo(step.edge);
            if (visits.note(source))
                path.push_back({source, 0, tables.front()->firstTo(source)});
        } else if (++step.table < tables.size()) {
            step.edge = tables[step.table]->firstTo(step.entity);
        } else {
            found.push_back(step.entity);
            path.pop_back();
        }
    }
    found.pop_back();
    return found;
}

bool wouldFormCycle(const EdgeTable& edges, Entity source, Entity target)
{
    // Without this, building a long chain from its root would walk the whole of it for each link.
    if (edges.firstTo(source) == EdgeTable::none)
        return source == target;
    while (!target.isNull() && target != source)
        target = edges.target(edges.firstFrom(target));
    return target == source;
}

} // namespace tidepool
