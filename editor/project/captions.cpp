#include "editor/project/captions.h"

#include "core/lang/name_scope.h"
#include "editor/project/telling_component.h"
#include "editor/theme/icons.h"
#include "editor/widgets/wording.h"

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

    const ComponentId telling = tellingComponentOf(program, components);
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
