#include "editor/inspector/subjects/live_subject.h"

#include "core/authoring/refusal.h"
#include "editor/inspector/subjects/remarks.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"

#include <algorithm>

namespace tidepool {
namespace {

SheetSection liveSectionOf(ValueView value)
{
    SheetSection section{value.type->name, value.type};
    for (std::size_t index = 0; index < value.type->fields.size(); ++index)
        section.fields.push_back({Shown(value.field(index))});
    return section;
}

/// Null if there is none of that name.
template <class Inspected>
const Inspected* findInspected(const std::vector<Inspected>& all, const std::string& name)
{
    const auto found =
        std::ranges::find_if(all, [&](const Inspected& each) { return each.value.type()->name == name; });
    return found == all.end() ? nullptr : &*found;
}

code::WorldKind worldOfHandle(const Type& type)
{
    return type.kind == TypeKind::Entity ? code::WorldKind::Match : code::WorldKind::Local;
}

} // namespace

std::optional<Sheet> LiveSubject::read()
{
    m_program = workspace().game().report().program;
    if (std::holds_alternative<std::monostate>(m_item))
        return Sheet{.absence = "Select an entity in the hierarchy or the viewport to see its components."};
    if (const auto* singleton = std::get_if<SingletonRef>(&m_item))
        return readSingleton(singleton->name);
    if (const std::optional<EntityRef> entity = workspace().scene().entityOf(m_item))
        return readEntity(*entity);
    return Sheet{.absence =
                     toQString(std::get<authoring::EntityPath>(m_item).name()) + " does not exist now."};
}

Sheet LiveSubject::emptySheet() const
{
    const bool isEditable = workspace().game().acceptsEdits();
    return {.program = m_program,
            .footnote = isEditable ? "Stop discards what you change here."
                                   : "Values can be changed while the game plays.",
            .isEditable = isEditable};
}

std::optional<Sheet> LiveSubject::readEntity(EntityRef entity) const
{
    const GameReport& report = workspace().game().report();
    const std::optional<Caption> caption = captionOf(report, entity);
    if (!caption)
        return Sheet{.absence = QString("Entity %1 does not exist now.").arg(idText(entity.entity))};
    if (!report.inspected || report.inspected->ref != entity)
        return std::nullopt;

    Sheet sheet = emptySheet();
    std::vector<ComponentId> components;
    for (const InspectedComponent& each : report.inspected->components) {
        sheet.sections.push_back(liveSectionOf(each.value.view()));
        components.push_back(each.component);
    }
    const std::optional<AuthoredEntity>& authored = report.inspected->authored;
    const SourceRange spawnedAt = report.inspected->spawnedAt;
    // The root of an instance leads to the line that made it, and the rest to their blocks.
    const bool showsBlock = authored && (authored->entity != 0 || !spawnedAt.isSomewhere());
    sheet.heading = {.caption = *caption,
                     .aside = (entity.world == code::WorldKind::Match ? "match entity " : "local entity ") +
                              idText(entity.entity),
                     .verb = showsBlock ? "Placed" : "Spawned",
                     .origin = {m_program->sources,
                                showsBlock ? m_program->prefabs[authored->block].declaredAt : spawnedAt}};

    if (const std::size_t count = workspace().selection().items().size(); count > 1)
        sheet.remarks.push_back({QString("This is the last of the %1 that are selected.").arg(count)});
    if (workspace().game().state() == PlayState::Stopped && caption->kind != Caption::Kind::Scene)
        sheet.remarks.push_back(
            {"Code spawned this entity, so it is not in the scene's file.",
             {offerOf("Make an Authored Copy", workspace(), SceneCommands::Command::Duplicate)}});
    if (const std::optional<DrawingAdvice> advice =
            adviseOnUndrawn(*m_program, entity.world, components, std::nullopt))
        sheet.remarks.push_back(remarkOf(workspace(), *advice));
    return sheet;
}

Sheet LiveSubject::readSingleton(const std::string& name) const
{
    const InspectedSingleton* found = findInspected(workspace().game().report().singletons, name);
    if (!found)
        return {.absence = toQString(name) + " does not exist now."};
    const SourceRange declaredAt = found->value.type()->declaredAt;
    Sheet sheet = emptySheet();
    sheet.heading = {.caption = captionOf(*m_program, found->singleton),
                     .aside = "singleton",
                     .verb = "Declared",
                     .origin = {m_program->sources, declaredAt}};
    sheet.sections.push_back(liveSectionOf(found->value.view()));
    if (m_program->sources->isInPrelude(declaredAt)) {
        sheet.isEditable = false;
        sheet.footnote = "Only Tidepool changes these values.";
    }
    return sheet;
}

void LiveSubject::edit(const std::string& section, const FieldEdit& edit)
{
    RunningGame& game = workspace().game();
    const GameReport& report = game.report();
    if (report.program != m_program)
        return;
    if (std::holds_alternative<SingletonRef>(m_item)) {
        const InspectedSingleton* singleton = findInspected(report.singletons, section);
        if (auto replacement = singleton ? edit.replacementIn({singleton->value.view()}) : std::nullopt)
            game.apply(m_program, edit::SetSingletonField{singleton->singleton, edit.path,
                                                          std::move(replacement->value)});
    } else if (report.inspected && report.inspected->ref == workspace().scene().entityOf(m_item)) {
        const InspectedComponent* component = findInspected(report.inspected->components, section);
        if (auto replacement = component ? edit.replacementIn({component->value.view()}) : std::nullopt)
            game.apply(m_program, edit::SetField{report.inspected->ref, component->component, edit.path,
                                                 std::move(replacement->value)});
    }
}

std::vector<Referent> LiveSubject::referentsOf(const Type& type) const
{
    std::vector<Referent> referents = Subject::referentsOf(type);
    const std::shared_ptr<const EntityList>& entities = workspace().game().report().entities;
    if (type.isAssetHandle || !entities)
        return referents;
    const code::WorldKind world = worldOfHandle(type);
    for (const EntityList::Row& row : world == code::WorldKind::Match ? entities->match : entities->local)
        referents.push_back(referentFor(EntityRef{world, row.entity}, type));
    return referents;
}

std::optional<Selectable> LiveSubject::targetOf(ValueView reference) const
{
    const EntityRef entity{worldOfHandle(*reference.type), reference.as<Entity>()};
    return captionOf(workspace().game().report(), entity) ? std::optional<Selectable>(entity) : std::nullopt;
}

Entity LiveSubject::handleOf(const Selectable& entity, const Type& type) const
{
    const std::optional<EntityRef> live = workspace().scene().entityOf(entity);
    if (!live || live->world != worldOfHandle(type))
        throw authoring::Refusal("This field can hold only a {} entity.",
                                 type.kind == TypeKind::Entity ? "match" : "local");
    return live->entity;
}

} // namespace tidepool
