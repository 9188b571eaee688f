#include "core/library/systems/system_tick.h"

#include <fmt/core.h>

namespace tidepool::ecs::detail {

SystemTick::SystemTick(World& world, std::span<const SystemEntry* const> entries) : m_world(world)
{
    m_turns.reserve(entries.size());
    for (const SystemEntry* entry : entries)
        m_turns.push_back(prepareTurn(*entry));
}

SystemTick::Turn SystemTick::prepareTurn(const SystemEntry& entry) const
{
    const Signature& signature = entry.signature;
    Turn turn{.entry = &entry};
    for (const Access& singleton : signature.singletons)
        turn.singletons.push_back(singleton.type ? findSingleton(singleton, entry) : nullptr);
    if (signature.isPerEntity) {
        turn.matches = std::make_unique<Matches>(m_world.store(), signature.conditions, signature.columns);
        for (std::size_t chunk = 0; chunk < turn.matches->chunkCount(); ++chunk)
            turn.chunkSizes.push_back(turn.matches->rowCount(chunk));
    }
    return turn;
}

void* SystemTick::findSingleton(const Access& singleton, const SystemEntry& entry) const
{
    const Matches matches(m_world.store(), {}, {&singleton, 1});
    Cursor cursor(matches);
    Cells cells;
    void* found = nullptr;
    std::size_t count = 0;
    while (const std::uint32_t run = cursor.next({&cells, 1})) {
        found = cells.values;
        count += run;
    }
    if (count != 1) {
        throw Error(Problem::NotSingle,
                    fmt::format("{}: '{}' takes the singleton {}, which one entity must have, and {} do",
                                describePlace(entry.place), entry.name, nameOf(*singleton.type), count));
    }
    return found;
}

void SystemTick::runOn(Executor& executor)
{
    if (const std::optional<FailedSlice> failed = executor.run(*this))
        std::rethrow_exception(m_turns[indexOf(failed->system)].outcomes[failed->index].failure);
    for (Turn& turn : m_turns) {
        if (turn.matches)
            turn.matches->finish();
    }
    applyCommands();
}

void SystemTick::applyCommands()
{
    // How commands are divided among slices depends on the threads, so a refusal must hold up none of them.
    std::exception_ptr refusal;
    for (Turn& turn : m_turns) {
        for (Outcome& outcome : turn.outcomes) {
            try {
                m_world.apply(outcome.commands);
            } catch (const Error&) {
                refusal = refusal ? refusal : std::current_exception();
            }
        }
    }
    if (refusal)
        std::rethrow_exception(refusal);
}

std::span<const std::uint32_t> SystemTick::chunkSizes(SystemId system)
{
    return m_turns[indexOf(system)].chunkSizes;
}

void SystemTick::prepare(SystemId system, std::uint32_t sliceCount)
{
    m_turns[indexOf(system)].outcomes.resize(sliceCount);
}

bool SystemTick::run(const Slice& slice)
{
    Turn& turn = m_turns[indexOf(slice.system)];
    Outcome& outcome = turn.outcomes[slice.index];
    const Surroundings around{m_world, outcome.commands, turn.singletons};
    try {
        if (!turn.matches)
            turn.entry->function->run(around, nullptr);
        for (const RowRange& rows : slice.rows) {
            Cursor cursor(*turn.matches, rows.chunk, rows.begin, rows.end);
            turn.entry->function->run(around, &cursor);
        }
    } catch (...) {
        outcome.failure = std::current_exception();
    }
    return !outcome.failure;
}

} // namespace tidepool::ecs::detail
