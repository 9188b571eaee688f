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
constexpr std::uint32_t rowsPerStage = 256;

} // namespace

SettledPlacements::SettledPlacements(const RunningWorld& world) : m_world(world), m_storage(world.storage())
{}

void SettledPlacements::forget()
{
    if (m_trustedRuns > 0)
        --m_trustedRuns;
    else if (m_stagesDone > 0)
        m_trustedRuns = runsBetweenTrials;
    m_stagesDone.store(0, std::memory_order_relaxed);
    m_stepsWalked.store(0, std::memory_order_relaxed);
}

void SettledPlacements::findEach(const Entity* entities, std::size_t count, float* cells, std::size_t stride)
{
    using Four = PlacementRows::Four;
    constexpr std::size_t lastNumber = 15;
    std::array<PlacementRows, placedAtOnce> spare;
    for (std::size_t first = 0; first < count; first += placedAtOnce) {
        const std::span<const Entity, placedAtOnce> group(entities + first, placedAtOnce);
        const bool isSkipped = std::ranges::all_of(group, &Entity::isNull);
        std::fill_n(cells + lastNumber * stride + first, placedAtOnce, isSkipped ? 0.0F : 1.0F);
        if (isSkipped)
            continue;
        const std::uint32_t stagesDone = m_stagesDone.load(std::memory_order_acquire);
        std::array<const PlacementRows*, placedAtOnce> four;
        for (std::size_t lane = 0; lane < placedAtOnce; ++lane) {
            const Entity entity = group[lane];
            four[lane] = knownAfter(stagesDone, entity);
            if (!four[lane])
                four[lane] = &(spare[lane] = entity.isNull() ? PlacementRows{} : find(entity));
        }
        const auto store = [&](std::size_t row, const PlacementRows::Square& columns) {
            for (std::size_t column = 0; column < columns.size(); ++column)
                std::memcpy(cells + (column * 4 + row) * stride + first, &columns[column], sizeof(Four));
        };
        for (std::size_t row = 0; row < 3; ++row)
            store(row, PlacementRows::transposed(four[0]->rows[row], four[1]->rows[row], four[2]->rows[row],
                                                 four[3]->rows[row]));
    }
}

PlacementRows SettledPlacements::workOut(Entity entity)
{
    if (m_trustedRuns == 0 && m_stepsWalked * placedPerStep <= m_storage.entityCount()) {
        std::size_t steps = 0;
        const Affine3D placement = placementOf(m_world, entity, &steps);
        m_stepsWalked += steps;
        return PlacementRows::of(placement);
    }
    finishStage(0);
    finishStage(spotOf(entity).stage);
    return m_nodes[spotOf(entity).node];
}

void SettledPlacements::finishStage(std::uint32_t wanted)
{
    // The lock is for one stage at a time, so that a thread that needs an early one can go on.
    while (m_stagesDone <= wanted) {
        const std::scoped_lock lock(m_mutex);
        const std::uint32_t next = m_stagesDone;
        if (next > wanted)
            return;
        if (next > 0) {
            placeLocally(m_stages[next]);
            placeUnderParents(m_stages[next]);
        } else if (m_versionSeen != m_storage.structureVersion()) {
            m_versionSeen = m_storage.structureVersion();
            planStages();
            linkNodes();
        }
        m_stagesDone.store(next + 1, std::memory_order_release);
    }
}

void SettledPlacements::planStages()
{
    m_spots.assign(m_storage.entities().allSlots().size(), {});
    std::uint32_t index = 1;
    Node next = origin + 1;
    for (const Archetype* archetype : m_storage.archetypes().all()) {
        if (!archetype->hasDense(m_world.program().transform))
            continue;
        for (const Chunk* chunk : archetype->chunks()) {
            for (std::uint32_t first = 0; first < chunk->rowCount(); first += rowsPerStage, ++index) {
                const std::uint32_t count = std::min(rowsPerStage, chunk->rowCount() - first);
                m_stages.resize(std::max<std::size_t>(m_stages.size(), index + 1));
                m_stages[index] = {chunk, first, count, next, std::move(m_stages[index].links)};
                m_stages[index].links.clear();
                for (std::uint32_t row = 0; row < count; ++row)
                    m_spots[chunk->entities()[first + row].slot()] = {0, next + row, index};
                next += alignUp(count, placedAtOnce);
            }
        }
    }
    m_nodes.resize(next);
}

void SettledPlacements::linkNodes()
{
    for (std::uint32_t slot = 0; slot < m_spots.size(); ++slot) {
        Entity entity = m_storage.entities().inSlot(slot);
        if (!m_storage.isAlive(entity))
            continue;
        for (; !entity.isNull() && m_spots[entity.slot()].generation == 0;
             entity = m_storage.parentOf(entity))
            m_chain.push_back(entity);
        for (Spot parent = entity.isNull() ? Spot{} : m_spots[entity.slot()]; !m_chain.empty();
             m_chain.pop_back()) {
            Spot& spot = m_spots[m_chain.back().slot()];
            spot.generation = m_chain.back().generation();
            spot.stage = std::max(spot.stage, parent.stage);
            if (spot.node == origin)
                spot.node = parent.node;
            else
                m_stages[spot.stage].links.push_back({spot.node, parent.node});
            parent = spot;
        }
    }
}

/// As `Affine3D::of`, for four rows at a time.
void SettledPlacements::placeLocally(const Stage& stage)
{
    using Four = PlacementRows::Four;
    constexpr std::size_t position = offsetof(prelude::Transform, localPosition) / sizeof(float);
    constexpr std::size_t rotation = offsetof(prelude::Transform, localRotation) / sizeof(float);
    constexpr std::size_t scale = offsetof(prelude::Transform, localScale) / sizeof(float);
    std::array<const Four*, sizeof(prelude::Transform) / sizeof(float)> columns{};
    for (std::size_t leaf = 0; leaf < columns.size(); ++leaf)
        columns[leaf] =
            reinterpret_cast<const Four*>(stage.chunk->column(m_world.program().transform, leaf)) +
            stage.firstRow / placedAtOnce;

    // A column is whole cache lines, so the last group may take in unused rows. They get spare nodes.
    PlacementRows* placed = &m_nodes[stage.firstNode];
    const std::size_t groups = alignUp(stage.rowCount, placedAtOnce) / placedAtOnce;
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

void SettledPlacements::placeUnderParents(const Stage& stage)
{
    PlacementRows* const nodes = m_nodes.data();
    // Down a chain each waits for the one before, which comes sooner from registers than through memory.
    Node latest = origin;
    PlacementRows placed;
    for (const auto [child, parent] : stage.links) {
        if (parent != latest)
            placed = nodes[parent];
        nodes[child] = placed = placed * nodes[child];
        latest = child;
    }
}

} // namespace tidepool
