#pragma once

#include "core/runtime/search/question.h"

namespace tidepool {
class RunningWorld;
}

namespace tidepool::search {

/// Tests a run of rows, one column at a time.
class Sieve {
public:
    /// For each row, 1 if it passes.
    using Verdicts = std::vector<std::uint8_t>;

    Sieve(const Worlds& worlds, const RunningWorld& world, const Chunk& chunk, std::uint32_t firstRow,
          std::uint32_t rowCount);
    /// For one row that is no entity and has only a name.
    Sieve(const Worlds& worlds, std::string_view name) : m_worlds(worlds), m_name(name) {}

    Verdicts test(const Condition& condition) const;

private:
    Verdicts test(const Group& group) const;
    Verdicts test(const SomeEdge& some) const;
    Verdicts test(const Comparison& comparison) const;
    Verdicts test(const RefersTo& reference) const;
    Verdicts test(const Has& has) const;
    Verdicts test(const Word& word) const;

    template <class Passes>
    Verdicts eachRow(Passes passes) const;

    const Worlds& m_worlds;
    const RunningWorld* m_world = nullptr;
    const Chunk* m_chunk = nullptr;
    std::uint32_t m_firstRow = 0;
    std::uint32_t m_rowCount = 1;
    std::string_view m_name;
    /// For one row: the edges that stand in for its first ones.
    std::vector<Relationships::Cell> m_edges;
};

} // namespace tidepool::search
