#include "core/ecs/query.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tidepool {
namespace {

bool isAnyRowSet(std::span<const std::uint64_t> mask)
{
    return std::ranges::any_of(mask, [](std::uint64_t word) { return word != 0; });
}

} // namespace

Query::Query(const World& world, const Filter& filter) : m_world(&world)
{
    const auto partFor = [&](ComponentId component) -> Filter& {
        return world.archetypes().component(component).isSparse() ? m_sparse : m_dense;
    };
    for (const ComponentId component : filter.with)
        partFor(component).with.push_back(component);
    for (const ComponentId component : filter.without)
        partFor(component).without.push_back(component);
    setTargets(filter.withTargets, filter.withoutTargets);
    refresh();
}

void Query::setTargets(std::span<const Targeting> with, std::span<const Targeting> without)
{
    if (std::ranges::equal(with, m_dense.withTargets) && std::ranges::equal(without, m_dense.withoutTargets))
        return;
    m_dense.withTargets.assign(with.begin(), with.end());
    m_dense.withoutTargets.assign(without.begin(), without.end());
    m_archetypesSeen.reset();
    m_versionSeen.reset();
}

void Query::refresh()
{
    if (m_versionSeen == m_world->structureVersion())
        return;
    m_versionSeen = m_world->structureVersion();
    findArchetypes();
    findChunks(!m_sparse.with.empty() || !m_sparse.without.empty());
}

void Query::narrow(const std::function<bool(const Chunk&, std::uint32_t row)>& keeps)
{
    if (!m_matches.empty() && !m_matches.front().mask)
        findChunks(true);
    ++m_layoutVersion;
    m_versionSeen.reset();
    std::erase_if(m_matches, [&](const Match& match) {
        const std::uint32_t rowCount = match.chunk->rowCount();
        std::uint64_t* mask = &m_maskWords[match.mask - m_maskWords.data()];
        for (std::uint32_t row = 0; row < rowCount; ++row) {
            if (isRowSet(mask, row) && !keeps(*match.chunk, row))
                clearRow(mask, row);
        }
        return !isAnyRowSet({mask, maskWordsFor(rowCount)});
    });
}

std::size_t Query::Match::count() const
{
    if (!mask)
        return chunk->rowCount();
    std::size_t total = 0;
    for (const std::uint64_t word : std::span(mask, maskWordsFor(chunk->rowCount())))
        total += std::popcount(word);
    return total;
}

std::size_t Query::count() const
{
    std::size_t total = 0;
    for (const Match& match : m_matches)
        total += match.count();
    return total;
}

std::vector<Entity> Query::entities() const
{
    std::vector<Entity> found;
    found.reserve(count());
    for (const Match& match : m_matches) {
        for (std::uint32_t row = 0; row < match.chunk->rowCount(); ++row) {
            if (match.includes(row))
                found.push_back(match.chunk->entities()[row]);
        }
    }
    return found;
}

bool Query::matches(Entity entity) const
{
    const Location location = m_world->locate(entity);
    const auto has = [&](ComponentId component) { return m_world->has(entity, component); };
    return location && accepts(location.chunk->archetype()) && std::ranges::all_of(m_sparse.with, has) &&
           std::ranges::none_of(m_sparse.without, has);
}

void Query::findArchetypes()
{
    if (m_archetypesSeen == m_world->archetypes().version())
        return;
    m_archetypesSeen = m_world->archetypes().version();
    m_layoutsSeen.reset();
    m_archetypes.clear();
    for (const Archetype* archetype : m_world->archetypes().all()) {
        if (accepts(*archetype))
            m_archetypes.push_back(archetype);
    }
}

void Query::findChunks(bool isMasked)
{
    if (isMasked) {
        std::size_t words = 0;
        for (const Archetype* archetype : m_archetypes)
            words += maskWordsFor(static_cast<std::uint32_t>(archetype->entityCount()));
        m_maskWords.resize(words);
        m_layoutsSeen.reset();
    } else {
        std::uint64_t layouts = 0;
        for (const Archetype* archetype : m_archetypes)
            layouts += archetype->layoutVersion();
        if (std::exchange(m_layoutsSeen, layouts) == layouts)
            return;
    }

    ++m_layoutVersion;
    m_matches.clear();
    std::span<std::uint64_t> unused = m_maskWords;
    for (const Archetype* archetype : m_archetypes) {
        for (const Chunk* chunk : archetype->chunks()) {
            const std::size_t words = maskWordsFor(chunk->rowCount());
            if (!isMasked) {
                m_matches.push_back({chunk});
            } else if (fillMask(*chunk, unused.first(words))) {
                m_matches.push_back({chunk, unused.data()});
                unused = unused.subspan(words);
            }
        }
    }
}

/// Says whether any row matches.
bool Query::fillMask(const Chunk& chunk, std::span<std::uint64_t> mask) const
{
    std::ranges::fill(mask, ~std::uint64_t{0});
    mask.back() >>= mask.size() * rowsPerMaskWord - chunk.rowCount();
    for (const ComponentId component : m_sparse.with) {
        const ComponentStore* store = chunk.find(component);
        if (!store)
            return false;
        std::transform(mask.begin(), mask.end(), store->presence(), mask.begin(), std::bit_and{});
    }
    for (const ComponentId component : m_sparse.without) {
        if (const ComponentStore* store = chunk.find(component)) {
            std::transform(mask.begin(), mask.end(), store->presence(), mask.begin(),
                           [](std::uint64_t rows, std::uint64_t present) { return rows & ~present; });
        }
    }
    return isAnyRowSet(mask);
}

bool Query::accepts(const Archetype& archetype) const
{
    const auto has = [&](ComponentId component) { return archetype.hasDense(component); };
    const auto hasTarget = [&](Targeting targeting) { return archetype.has(targeting); };
    return std::ranges::all_of(m_dense.with, has) && std::ranges::none_of(m_dense.without, has) &&
           std::ranges::all_of(m_dense.withTargets, hasTarget) &&
           std::ranges::none_of(m_dense.withoutTargets, hasTarget);
}

} // namespace tidepool
