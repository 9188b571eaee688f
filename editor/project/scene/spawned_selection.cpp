#include "editor/project/scene/spawned_selection.h"

#include "editor/project/running_game.h"
#include "editor/project/selection.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tidepool {
namespace {

struct PreviewedEntities {
    std::shared_ptr<const Program> program;
    std::shared_ptr<const EntityList> entities;
};

/// What outlasts a compilation: the names of an entity's components, and which of those with them it is.
using SpawnIdentity = std::pair<std::vector<std::string>, std::size_t>;

/// Leaves out the entities that scene files make.
std::map<EntityRef, SpawnIdentity> identifySpawned(const PreviewedEntities& preview)
{
    std::map<EntityRef, SpawnIdentity> identities;
    std::map<std::vector<std::string>, std::size_t> counts;
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        const auto isOfSceneFile = [&](const EntityList::Row& row) {
            const EntityList::Row* scene = row.isScene ? &row : preview.entities->find({world, row.scene});
            return row.authored && scene && scene->isScene && scene->authored &&
                   scene->authored->prefab == row.authored->prefab;
        };
        for (const EntityList::Row& row : preview.entities->rowsOf(world)) {
            if (isOfSceneFile(row))
                continue;
            std::vector<std::string> names;
            for (const ComponentId id : preview.entities->componentSets[row.componentSet])
                names.push_back((*preview.program)[id].type->name);
            std::ranges::sort(names);
            const std::size_t number = counts[names]++;
            identities[{world, row.entity}] = {std::move(names), number};
        }
    }
    return identities;
}

void carrySelection(Selection& selection, const PreviewedEntities& from, const PreviewedEntities& to)
{
    std::vector<Selectable> items = selection.items();
    if (std::ranges::none_of(items,
                             [](const Selectable& item) { return std::holds_alternative<EntityRef>(item); }))
        return;
    const std::map<EntityRef, SpawnIdentity> before = identifySpawned(from);
    std::map<SpawnIdentity, EntityRef> after;
    for (const auto& [entity, identity] : identifySpawned(to))
        after.emplace(identity, entity);

    for (Selectable& item : items) {
        const auto* entity = std::get_if<EntityRef>(&item);
        if (const auto old = entity ? before.find(*entity) : before.end(); old != before.end()) {
            const auto successor = after.find(old->second);
            item = successor == after.end() ? Selectable() : Selectable(successor->second);
        }
    }
    selection.set(std::move(items));
}

} // namespace

void keepSpawnedSelected(RunningGame& game, Selection& selection)
{
    QObject::connect(
        &game, &RunningGame::updated, &selection, [&game, &selection, last = PreviewedEntities()]() mutable {
            const GameReport& report = game.report();
            if (report.status.state != GameState::Previewing || !report.entities)
                return;
            const PreviewedEntities before = std::exchange(last, {report.program, report.entities});
            if (before.program && before.program != last.program)
                carrySelection(selection, before, last);
        });
}

} // namespace tidepool
