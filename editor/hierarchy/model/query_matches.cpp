#include "editor/hierarchy/model/query_matches.h"

#include "core/lang/program/program.h"
#include "core/runtime/game.h"
#include "core/runtime/search/search.h"

#include <algorithm>

namespace tidepool {

QueryMatches QueryMatches::in(const Game& game, const std::string& query)
{
    const Program& program = game.program();
    const Search search(program, query);
    QueryMatches matches;
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        const std::vector<Entity> found = search.find(game.worlds(), world);
        std::vector<Entity>& bySlot = matches.entities[static_cast<std::size_t>(world)];
        bySlot.resize(found.empty() ? 0 : std::ranges::max(found).slot() + std::size_t{1});
        for (const Entity entity : found)
            bySlot[entity.slot()] = entity;
    }
    for (std::uint32_t index = 0; index < program.singletons.size(); ++index) {
        if (search.holdsFor(game.worlds(), SingletonId{index}))
            matches.singletons.insert(program.singletons[index].type->name);
    }
    return matches;
}

} // namespace tidepool
