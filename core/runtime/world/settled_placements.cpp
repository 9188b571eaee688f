#include "core/runtime/world/settled_placements.h"

#include "core/base/alignment.h"
#include "core/runtime/world/hierarchy.h"
#include "core/runtime/world/running_world.h"
#include "core/runtime/world/turned_axes.h"

namespace tidepool {
namespace {

/// About how many entities the pass places in the time of one step of a walk.
constexpr std::size_t placedPerStep = 8;
constexpr int runsBetweenTrials = 16;
constexpr std::uint32_t placedAtOnce = 4;

} // namespace

SettledPlacements::SettledPlacements(const RunningWorld& world) : m_world(world), m_storage(world.storage())
{}

void SettledPlacements::forget()
{
    if (m_trustedRuns > 0)
        --m_trustedRuns;
    else if (m_isComplete)
        m_trustedRuns = runsBetweenTrials;
    m_isComplete.store(false, std::memory_order_relaxed);
    m_stepsWalked.store(0, std::memory_order_relaxed);
}

glm::mat4 SettledPlacements::walkOrComplete(Entity entity)
{
    if (m_trustedRuns > 0 || m_stepsWalked * placedPerStep > m_storage.entityCount()) {
        complete();
        return matrixOf(entity);
    }
    std::size_t steps = 0;
    const Affine3D placement = placementOf(m_world, entity, &steps);
    m_stepsWalked += steps;
    return placement.matrix();
}

void SettledPlacements::complete()
{
    const std::scoped_lock lock(m_mutex);
    if (m_isComplete)
        return;
    if (m_versionSeen != m_storage.structureVersion()) {
        m_versionSeen = m_storage.structureVersion();
        numberNodes();
        linkNodes();
    }
    for (const ChunkNodes& nodes : m_chunks)
        placeLocally(nodes);
    PlacementRows* const nodes = m_nodes.data();
    for (const auto [child, parent] : m_links)
        nodes[child] = nodes[parent] * nodes[child];
    m_isComplete = true;
}

void SettledPlacements::numberNodes()
{
    m_chunks.clear();
    m_nodeOfSlot.assign(m_storage.entities().slots().size(), origin);
    Node next = origin + 1;
    for (const Archetype* archetype : m_storage.archetypes().all()) {
        if (!archetype->hasDense(m_world.program().transform))
            continue;
        for (const Chunk* chunk : archetype->chunks()) {
            m_chunks.push_back({chunk, next});
            for (std::uint32_t row = 0; row < chunk->rowCount(); ++row)
                m_nodeOfSlot[chunk->entities()[row].slot()] = next + row;
            next += alignUp(chunk->rowCount(), placedAtOnce);
        }
    }
    m_nodes.resize(next);
}

void SettledPlacements::linkNodes()
{
    m_links.clear();
    m_isLinked.assign(m_nodeOfSlot.size(), false);
    for (std::uint32_t slot = 0; slot < m_nodeOfSlot.size(); ++slot) {
        Entity entity = m_storage.entities().inSlot(slot);
        if (!m_storage.isAlive(entity))
            continue;
        for (; !entity.isNull() && !m_isLinked[entity.slot()]; entity = m_storage.parentOf(entity))
            m_chain.push_back(entity);
        for (Node parent = entity.isNull() ? origin : m_nodeOfSlot[entity.slot()]; !m_chain.empty();
             m_chain.pop_back()) {
            m_isLinked[m_chain.back().slot()] = true;
            Node& node = m_nodeOfSlot[m_chain.back().slot()];
            if (node == origin)
                node = parent;
            else
                m_links.push_back({node, parent});
            parent = node;
        }
    }
}

/// As `Affine3D::of`, for four rows at a time.
void SettledPlacements::placeLocally(const ChunkNodes& nodes)
{
    using Four = PlacementRows::Four;
    constexpr std::size_t position = offsetof(prelude::Transform, localPosition) / sizeof(float);
    constexpr std::size_t rotation = offsetof(prelude::Transform, localRotation) / sizeof(float);
    constexpr std::size_t scale = offsetof(prelude::Transform, localScale) / sizeof(float);
    std::array<const Four*, sizeof(prelude::Transform) / sizeof(float)> columns{};
    for (std::size_t leaf = 0; leaf < columns.size(); ++leaf)
        columns[leaf] = reinterpret_cast<const Four*>(nodes.chunk->column(m_world.program().transform, leaf));

    // A column is whole cache lines, so the last group may take in unused rows. They get spare nodes.
    PlacementRows* placed = &m_nodes[nodes.first];
    const std::size_t groups = alignUp(nodes.chunk->rowCount(), placedAtOnce) / placedAtOnce;
    for (std::size_t group = 0; group < groups; ++group, placed += placedAtOnce) {
        const auto at = [&](std::size_t leaf) { return columns[leaf][group]; };
        const auto axes = turnedAxes(at(rotation), at(rotation + 1), at(rotation + 2), at(rotation + 3));
        for (std::size_t row = 0; row < 3; ++row) {
            const PlacementRows::Square rows =
                PlacementRows::transposed(axes[0][row] * at(scale), axes[1][row] * at(scale + 1),
                                          axes[2][row] * at(scale + 2), at(position + row));
            for (std::size_t lane = 0; lane < placedAtOnce; ++lane)
                placed[lane].rows[row] = rows[lane];
        }
    }
}

} // namespace tidepool
