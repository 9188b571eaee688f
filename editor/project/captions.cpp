#include "editor/project/captions.h"

#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <algorithm>

namespace tidepool {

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

Caption captionOf(const Program& program, code::WorldKind world, std::span<const ComponentId> components)
{
    const auto kind =
        world == code::WorldKind::Match ? Caption::Kind::MatchEntity : Caption::Kind::LocalEntity;
    if (components.empty())
        return {kind, "Entity", {}};

    // Sparse components come and go, and an entity's name should not. Of the others, the one in
    // fewest spawns is the most particular: `Fish`, and not the `Body` that everything has.
    const ComponentId telling = std::ranges::min(components, {}, [&](ComponentId id) {
        const Program::Component& component = program[id];
        const auto spawns = std::ranges::count_if(program.spawnSites, [id](const Program::SpawnSite& site) {
            return std::ranges::count(site.components, id) > 0;
        });
        return std::tuple(!component.isScene, program.sources->isInPrelude(component.type->declaredAt),
                          component.isSparse, component.type->fields.empty(), spawns == 0, spawns);
    });
    QStringList others;
    for (const ComponentId id : components) {
        if (id != telling)
            others << toQString(program[id].type->name);
    }
    return {program[telling].isScene ? Caption::Kind::Scene : kind, toQString(program[telling].type->name),
            others.join(", ")};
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

std::optional<Caption> captionOf(const GameReport& report, EntityRef entity)
{
    if (!report.entities)
        return std::nullopt;
    const auto& rows =
        entity.world == code::WorldKind::Match ? report.entities->match : report.entities->local;
    const auto row = std::ranges::lower_bound(rows, entity.entity, {}, &EntityList::Row::entity);
    if (row == rows.end() || row->entity != entity.entity)
        return std::nullopt;
    return captionOf(*report.program, entity.world, report.entities->componentSets[row->componentSet]);
}

QString idText(Entity entity)
{
    return QString::number(entity.slot()) + ':' + QString::number(entity.generation());
}

} // namespace tidepool
