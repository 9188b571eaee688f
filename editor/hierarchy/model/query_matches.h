#pragma once

#include "core/runtime/inspection.h"

#include <array>
#include <set>
#include <string>

namespace tidepool {

class Game;

/// What a query found at one moment. It holds only ids and names, so it outlasts a reload.
struct QueryMatches {
    /// For each world, by slot; null where nothing matched.
    std::array<std::vector<Entity>, 2> entities;
    std::set<std::string> singletons;

    /// On the game's thread.
    static QueryMatches in(const Game& game, const std::string& query);

    bool contains(EntityRef ref) const
    {
        const std::vector<Entity>& bySlot = entities[static_cast<std::size_t>(ref.world)];
        return ref.entity.slot() < bySlot.size() && bySlot[ref.entity.slot()] == ref.entity;
    }
    bool operator==(const QueryMatches&) const = default;
};

} // namespace tidepool
