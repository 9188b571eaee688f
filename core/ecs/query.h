#pragma once

#include "core/ecs/world.h"

#include <functional>

namespace tidepool {

/// Which entities a query picks. Dense and sparse components may be mixed.
struct Filter {
    std::vector<ComponentId> with;
    std::vector<ComponentId> without;
    /// Of dense relationships only. Naming a relationship above means any target.
    std::vector<Targeting> withTargets;
    std::vector<Targeting> withoutTargets;
};

/// The entities of a world that pass a filter, as chunks in the world's order.
///
/// What it found stays right until the world's structure changes; `refresh` then brings it up to date,
/// reusing its memory. Between refreshes any number of threads may read it.
class Query {
public:
    struct Match {
        const Chunk* chunk = nullptr;
        /// A row mask, clear past the last row. Null unless the filter names a sparse component or the
        /// query was narrowed.
        const std::uint64_t* mask = nullptr;

        bool includes(std::uint32_t row) const { return !mask || isRowSet(mask, row); }
        std::size_t count() const;
    };

    /// The world must outlive it.
    Query(const World& world, const Filter& filter);

    /// Replaces those parts of the filter, from the next refresh on. Costs nothing if they are the same.
    void setTargets(std::span<const Targeting> with, std::span<const Targeting> without);
    /// Costs nothing when the structure has not changed.
    void refresh();
    /// Until the next refresh, leaves out the rows that `keeps` refuses. Every match then has a mask.
    void narrow(const std::function<bool(const Chunk&, std::uint32_t row)>& keeps);

    /// As of the last refresh, which leaves out chunks without a matching row.
    std::span<const Match> chunks() const { return m_matches; }
    /// The same after a refresh that changed nothing but how many rows the chunks have.
    std::uint64_t layoutVersion() const { return m_layoutVersion; }
    std::size_t count() const;
    std::vector<Entity> entities() const;

    /// Asks the world itself, so it needs no refresh and ignores narrowing.
    bool matches(Entity entity) const;

private:
    void findArchetypes();
    void findChunks(bool isMasked);
    bool fillMask(const Chunk& chunk, std::span<std::uint64_t> mask) const;
    bool accepts(const Archetype& archetype) const;

    const World* m_world;
    Filter m_dense;
    Filter m_sparse;
    std::vector<const Archetype*> m_archetypes;
    std::vector<Match> m_matches;
    std::vector<std::uint64_t> m_maskWords;
    std::optional<std::uint64_t> m_archetypesSeen;
    std::optional<std::uint64_t> m_versionSeen;
    /// The sum of the archetypes' layout versions, while the matches have no masks.
    std::optional<std::uint64_t> m_layoutsSeen;
    std::uint64_t m_layoutVersion = 0;
};

} // namespace tidepool
