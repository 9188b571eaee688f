#pragma once

#include "core/ecs/world.h"
#include "core/runtime/world/placement_rows.h"

#include <atomic>
#include <mutex>

namespace tidepool {

class RunningWorld;

/// Where entities are, for one system during which no Transform changes. Any of its threads may ask.
///
/// It answers by walking up from the entity, until that has cost about as much as one pass over all
/// Transforms, parents first. Then it makes that pass. The bits are the same either way.
class SettledPlacements {
public:
    explicit SettledPlacements(const RunningWorld& world);

    /// Before each run of the system.
    void forget();
    /// As `placementOf`.
    glm::mat4 matrixOf(Entity entity)
    {
        if (!m_isComplete.load(std::memory_order_acquire))
            return walkOrComplete(entity);
        return m_nodes[m_storage.isAlive(entity) ? m_nodeOfSlot[entity.slot()] : origin].matrix();
    }

private:
    /// Indexes `m_nodes`.
    using Node = std::uint32_t;
    static constexpr Node origin = 0;

    struct Link {
        Node child;
        Node parent;
    };
    struct ChunkNodes {
        const Chunk* chunk;
        /// That of its first row. The others follow.
        Node first;
    };

    glm::mat4 walkOrComplete(Entity entity);
    void complete();
    void numberNodes();
    void linkNodes();
    void placeLocally(const ChunkNodes& nodes);

    const RunningWorld& m_world;
    const World& m_storage;
    std::atomic<bool> m_isComplete = false;
    std::atomic<std::size_t> m_stepsWalked = 0;
    /// For so many more runs, the pass is taken to be worth it from the first question.
    int m_trustedRuns = 0;
    std::mutex m_mutex;

    std::optional<std::uint64_t> m_versionSeen;
    std::vector<ChunkNodes> m_chunks;
    /// An entity without a Transform has the node of its parent.
    std::vector<Node> m_nodeOfSlot;
    /// Parents first.
    std::vector<Link> m_links;
    std::vector<PlacementRows> m_nodes;
    std::vector<bool> m_isLinked;
    std::vector<Entity> m_chain;
};

} // namespace tidepool
