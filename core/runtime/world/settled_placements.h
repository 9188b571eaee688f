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
/// Transforms, parents first. From then on it makes that pass, in stages and only as far as the questions
/// need, so that the answers are still in the processor's cache. The bits are the same either way.
class SettledPlacements {
public:
    explicit SettledPlacements(const RunningWorld& world);

    /// Before each run of the system.
    void forget();
    /// As `placementOf`.
    PlacementRows find(Entity entity)
    {
        const PlacementRows* known = knownAfter(m_stagesDone.load(std::memory_order_acquire), entity);
        return known ? *known : workOut(entity);
    }
    /// Gives each number of their matrices `stride` cells in turn, four entities at a time. Of the last row
    /// it fills only the last number: with 0 where all four are null, and the rest is skipped.
    void findEach(const Entity* entities, std::size_t count, float* cells, std::size_t stride);

private:
    /// Indexes `m_nodes`.
    using Node = std::uint32_t;
    static constexpr Node origin = 0;

    /// An entity without a Transform has the node and the stage of its parent.
    struct Spot {
        /// 0 until the entity is linked.
        std::uint32_t generation = 0;
        Node node = origin;
        /// The one that gives the node its final value.
        std::uint32_t stage = 0;
    };
    struct Link {
        Node child;
        Node parent;
    };
    /// Takes in the Transforms of a run of rows. Stage 0 has none, and stands for being ready.
    struct Stage {
        const Chunk* chunk = nullptr;
        std::uint32_t firstRow = 0;
        std::uint32_t rowCount = 0;
        Node firstNode = origin;
        /// Of the nodes that this brings the last ancestor of, themselves included. Parents come first.
        std::vector<Link> links;
    };

    const Spot& spotOf(Entity entity) const
    {
        static constexpr Spot nowhere{0, origin, 0};
        const bool isAlive =
            entity.slot() < m_spots.size() && m_spots[entity.slot()].generation == entity.generation();
        return isAlive ? m_spots[entity.slot()] : nowhere;
    }
    /// Null if it takes a later stage.
    const PlacementRows* knownAfter(std::uint32_t stagesDone, Entity entity) const
    {
        if (stagesDone == 0)
            return nullptr;
        const Spot& spot = spotOf(entity);
        return spot.stage < stagesDone ? &m_nodes[spot.node] : nullptr;
    }
    PlacementRows workOut(Entity entity);
    void finishStage(std::uint32_t wanted);
    void planStages();
    void linkNodes();
    void placeLocally(const Stage& stage);
    void placeUnderParents(const Stage& stage);

    const RunningWorld& m_world;
    const World& m_storage;
    std::atomic<std::uint32_t> m_stagesDone = 0;
    std::atomic<std::size_t> m_stepsWalked = 0;
    /// For so many more runs, the pass is taken to be worth it from the first question.
    int m_trustedRuns = 0;

    std::optional<std::uint64_t> m_versionSeen;
    std::vector<Stage> m_stages;
    /// By slot.
    std::vector<Spot> m_spots;
    std::vector<PlacementRows> m_nodes;
    std::vector<Entity> m_chain;
    std::mutex m_mutex;
};

} // namespace tidepool
