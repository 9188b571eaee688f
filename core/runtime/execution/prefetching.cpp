#include "core/runtime/execution/prefetching.h"

namespace tidepool {
namespace {

/// So many changes ahead is time enough to fetch what one needs from memory.
constexpr std::size_t rowLead = 8;
constexpr std::size_t slotLead = 20;

/// Null if it has none.
Entity subjectOf(const Change& change)
{
    const auto entityOf = [](const auto& action) {
        if constexpr (requires { action.entity; })
            return action.entity;
        return Entity{};
    };
    return std::visit(entityOf, change.action);
}

/// Takes a change::Action, or a kind of a batch.
bool movesRow(const World& storage, const auto& anyAction)
{
    const auto moves = [&]<class Action>(const Action& action) {
        if constexpr (std::is_same_v<Action, change::Add> || std::is_same_v<Action, change::Remove>)
            return !storage.archetypes().component(action.component).isSparse();
        return std::is_same_v<Action, change::Destroy>;
    };
    return std::visit(moves, anyAction);
}

} // namespace

void prefetchAhead(const World& storage, const ChangeQueue& changes)
{
    if (const Change* later = changes.ahead(slotLead))
        storage.entities().prefetch(subjectOf(*later));
    if (const Change* sooner = changes.ahead(rowLead); sooner && movesRow(storage, sooner->action))
        storage.prefetchRow(subjectOf(*sooner));
}

void prefetchAhead(const World& storage, const change::Batch& batch, std::size_t index)
{
    if (index + slotLead < batch.entities.size())
        storage.entities().prefetch(batch.entities[index + slotLead]);
    const std::size_t sooner = index + rowLead;
    if (sooner < batch.entities.size() &&
        movesRow(storage, batch.kinds[std::countr_zero(batch.flags[sooner])]))
        storage.prefetchRow(batch.entities[sooner]);
}

} // namespace tidepool
