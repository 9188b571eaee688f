#include "editor/project/captions.h"

#include "core/lang/name_scope.h"
#include "editor/theme/icons.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Whether the same thing is also spawned without `tag`, which then tells how it is and not what it is.
bool isOptional(const Program& program, ComponentId tag)
{
    return std::ranges::any_of(program.spawnSites, [&](const Program::SpawnSite& with) {
        std::vector<ComponentId> rest = with.components;
        return std::erase(rest, tag) > 0 &&
               std::ranges::any_of(program.spawnSites, [&](const Program::SpawnSite& without) {
                   return std::ranges::is_permutation(without.components, rest);
               });
    });
}

} // namespace

QIcon Caption::icon() const
{
    switch (kind) {
    case Kind::Group: return {};
    case Kind::MatchEntity: return tidepool::icon("box", colors().matchEntity);
    case Kind::LocalEntity: return tidepool::icon("display", colors().localEntity);
    case Kind::Scene: return tidepool::icon("collection", colors().accent);
    case Kind::Singleton: return tidepool::icon("gem", colors().singleton);
    }
    return {};
}

Caption captionOf(const GameReport& report, code::WorldKind world, const EntityList::Row& row)
{
    const Program& program = *report.program;
    const std::vector<ComponentId>& components = report.entities->componentSets[row.componentSet];
    const auto kind = row.isScene                       ? Caption::Kind::Scene
                      : world == code::WorldKind::Match ? Caption::Kind::MatchEntity
                                                        : Caption::Kind::LocalEntity;
    const auto listedWithout = [&](std::optional<ComponentId> omitted) {
        QStringList names;
        for (const ComponentId id : components) {
            if (id != omitted)
                names << toQString(lastPartOf(program[id].type->name));
        }
        return names.join(", ");
    };
    if (row.authored)
        return {kind, toQString(program.prefabs[row.authored->block].name), listedWithout({})};
    if (components.empty())
        return {kind, "Entity", {}};

    // Sparse components come and go, and an entity's name should not. Of the others, the one in
    // fewest spawns is the most particular: `Plankton`, and not the `Body` that everything has.
    const ComponentId telling = std::ranges::min(components, {}, [&](ComponentId id) {
        const Program::Component& component = program[id];
        const auto spawns = std::ranges::count_if(program.spawnSites, [id](const Program::SpawnSite& site) {
            return std::ranges::count(site.components, id) > 0;
        });
        const bool isTag = component.type->fields.empty();
        return std::tuple(!component.isScene, program.sources->isInPrelude(component.type->declaredAt),
                          component.isSparse, spawns == 0, isTag && isOptional(program, id), spawns, isTag);
    });
    return {kind, toQString(lastPartOf(program[telling].type->name)), listedWithout(telling)};
}

Caption captionOf(const Program& program, SingletonId singleton)
{
    QStringList remarks;
    if (program[singleton].world == code::WorldKind::Local)
        remarks << "local";
    if (program.sources->isInPrelude(program[singleton].type->declaredAt))
        remarks << "built in";
    return {Caption::Kind::Singleton, toQString(program[singleton].type->name), remarks.join(", ")};
}

const EntityList::Row* rowOf(const GameReport& report, EntityRef entity)
{
    return report.entities ? report.entities->find(entity) : nullptr;
}

std::optional<Caption> captionOf(const GameReport& report, EntityRef entity)
{
    const EntityList::Row* row = rowOf(report, entity);
    return row ? std::optional(captionOf(report, entity.world, *row)) : std::nullopt;
}

QString idText(Entity entity)
{
    return QString::number(entity.slot()) + ':' + QString::number(entity.generation());
}

QString nameAndIdOf(const GameReport& report, EntityRef entity)
{
    const std::optional<Caption> caption = captionOf(report, entity);
    return (caption ? caption->name : "Entity") + ' ' + idText(entity.entity);
}

} // namespace tidepool
