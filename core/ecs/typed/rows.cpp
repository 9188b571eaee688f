#include "core/ecs/query.h"
#include "core/ecs/typed/typed_store.h"

#include <algorithm>

namespace tidepool::ecs::detail {
namespace {

/// Nothing if it asks for what no entity has ever had.
std::optional<tidepool::Filter> coreFilterOf(const NativeWorld& world, std::span<const Condition> conditions,
                                             std::span<const Access> parameters)
{
    tidepool::Filter filter;
    const auto add = [&](const Condition& condition) {
        const std::optional<ComponentId> id = world.idOf(*condition.type);
        if (id && condition.target)
            (condition.isWanted ? filter.withTargets : filter.withoutTargets)
                .push_back({*id, *condition.target});
        else if (id)
            (condition.isWanted ? filter.with : filter.without).push_back(*id);
        return id || !condition.isWanted;
    };
    const auto addParameter = [&](const Access& access) {
        return !access.type || access.isOptional || add({access.type});
    };
    if (std::ranges::all_of(conditions, add) && std::ranges::all_of(parameters, addParameter))
        return filter;
    return std::nullopt;
}

} // namespace

struct Matches::State {
    const TypedStore& store;
    std::span<const Condition> conditions;
    std::span<const Access> parameters;
    TypedStore::Hold hold{store};
    std::optional<Query> query;
    /// The optional parameters that some rows of a chunk may have and others lack.
    std::vector<ComponentId> patchy;

    std::span<const Query::Match> chunks() const
    {
        return query ? query->chunks() : std::span<const Query::Match>();
    }

    /// How far the run that starts at `first` goes, up to `end`.
    std::uint32_t endOfRun(const Query::Match& match, std::uint32_t first, std::uint32_t end) const
    {
        if (!match.mask && patchy.empty() && !store.view().differs())
            return end;
        std::uint32_t row = first + 1;
        const auto breaksRun = [&](ComponentId component) {
            const ComponentStore* column = match.chunk->find(component);
            return column && column->has(row) != column->has(first);
        };
        while (row < end && match.includes(row) && !store.view().differs(match.chunk->entities()[row]) &&
               std::ranges::none_of(patchy, breaksRun))
            ++row;
        return row;
    }

    Cells storedCells(const Chunk& chunk, std::uint32_t row, const ComponentType* type) const
    {
        if (!type)
            return {.targets = chunk.entities() + row};
        const std::optional<ComponentId> id = store.native().idOf(*type);
        const ComponentStore* column = id ? chunk.find(*id) : nullptr;
        if (!column || !column->has(row))
            return {};
        return {objectIn(*column, *type, row),
                type->relationship ? reinterpret_cast<const Entity*>(column->column(0).cell(row)) : nullptr};
    }

    /// For an entity that has changed since the loop began. Says whether it still matches.
    bool fillChanged(Entity entity, std::span<Cells> cells, std::vector<Entity>& targets) const
    {
        targets.assign(cells.size(), entity);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const ComponentType* type = parameters[index].type;
            if (type)
                targets[index] = type->relationship ? store.firstTarget(entity, *type) : Entity{};
            cells[index] = {type ? store.tryGet(entity, *type, targets[index]) : nullptr, &targets[index]};
            if (type && !cells[index].values && !parameters[index].isOptional)
                return false;
        }
        return passes(store, conditions, entity);
    }
};

Matches::Matches(const Store& store, std::span<const Condition> conditions,
                 std::span<const Access> parameters)
    : m_state(new State{TypedStore::of(store), conditions, parameters})
{
    const NativeWorld& world = m_state->store.native();
    if (const std::optional<tidepool::Filter> filter = coreFilterOf(world, conditions, parameters))
        m_state->query.emplace(world.core(), *filter);
    for (const Access& access : parameters) {
        const std::optional<ComponentId> id = access.isOptional ? world.idOf(*access.type) : std::nullopt;
        if (id && world.core().archetypes().component(*id).isSparse())
            m_state->patchy.push_back(*id);
    }
}

Matches::~Matches() = default;

std::size_t Matches::chunkCount() const
{
    return m_state->chunks().size();
}

std::uint32_t Matches::rowCount(std::size_t chunk) const
{
    return m_state->chunks()[chunk].chunk->rowCount();
}

void Matches::finish()
{
    m_state->query.reset();
    m_state->hold.finish();
}

Cursor::Cursor(const Matches& matches) : Cursor(matches, 0, 0, rowsPerChunk)
{
    m_endChunk = matches.chunkCount();
}

Cursor::Cursor(const Matches& matches, std::size_t chunk, std::uint32_t firstRow, std::uint32_t endRow)
    : m_state(matches.m_state.get()),
      m_revision(&m_state->store.revision()),
      m_chunk(chunk),
      m_endChunk(chunk + 1),
      m_row(firstRow),
      m_endRow(endRow),
      m_longestRun(rowsPerChunk)
{}

std::uint32_t Cursor::next(std::span<Cells> cells)
{
    for (; m_chunk < m_endChunk; ++m_chunk, m_row = 0) {
        m_lastRun = nextInChunk(cells);
        m_row += m_lastRun;
        if (m_lastRun > 0)
            return m_lastRun;
    }
    return 0;
}

/// Runs start short again, or a loop that changes something in every row would search the chunk for each.
void Cursor::giveBack(std::uint32_t rows)
{
    m_row -= rows;
    m_longestRun = m_lastRun - rows;
}

std::uint32_t Cursor::nextInChunk(std::span<Cells> cells)
{
    const Query::Match& match = m_state->chunks()[m_chunk];
    for (const std::uint32_t end = std::min(m_endRow, match.chunk->rowCount()); m_row < end; ++m_row) {
        if (!match.includes(m_row))
            continue;
        // Most loops need no handles, and would miss the cache for this one.
        const PendingView& view = m_state->store.view();
        if (view.differs() && view.differs(match.chunk->entities()[m_row])) {
            if (m_state->fillChanged(match.chunk->entities()[m_row], cells, m_targets))
                return 1;
            continue;
        }
        for (std::size_t index = 0; index < cells.size(); ++index)
            cells[index] = m_state->storedCells(*match.chunk, m_row, m_state->parameters[index].type);
        m_longestRun = std::min(m_longestRun * 2, rowsPerChunk);
        return m_state->endOfRun(match, m_row, std::min(end, m_row + m_longestRun)) - m_row;
    }
    return 0;
}

bool passes(const Store& store, std::span<const Condition> conditions, Entity entity)
{
    const PendingView& view = TypedStore::of(store).view();
    return view.isAlive(entity) && std::ranges::all_of(conditions, [&](const Condition& condition) {
               const bool has = condition.target
                                    ? view.find(entity, *condition.type, *condition.target) != nullptr
                                    : view.has(entity, *condition.type);
               return has == condition.isWanted;
           });
}

} // namespace tidepool::ecs::detail
