#include "editor/inspector/subjects/live_subject.h"

#include "core/authoring/refusal.h"
#include "editor/inspector/subjects/live_assignments.h"
#include "editor/inspector/subjects/live_sections.h"
#include "editor/inspector/subjects/remarks.h"
#include "editor/project/play/live_commands.h"
#include "editor/project/play/world_writer.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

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

ComponentId requireRunningComponent(const Program& program, const std::string& name)
{
    if (const std::optional<ComponentId> id = program.findComponent(name))
        return *id;
    throw authoring::Refusal("The game that runs has no {} yet. Save the code to reload it.", name);
}

} // namespace

LiveSubject::LiveSubject(Workspace& workspace, std::vector<Selectable> items)
    : Subject(workspace), m_items(std::move(items)), m_selectedCount(m_items.size())
{
    if (!m_items.empty() &&
        (workspace.game().state() == PlayState::Stopped || m_selectedCount > RunningGame::mostInspected))
        m_items.erase(m_items.begin(), m_items.end() - 1);
}

std::optional<Sheet> LiveSubject::read()
{
    m_program = workspace().game().report().program;
    if (m_items.empty())
        return Sheet{.absence = "Select an entity in the hierarchy or the viewport to see its components."};
    if (const auto* singleton = std::get_if<SingletonRef>(&m_items.back()))
        return readSingleton(singleton->name);
    if (!entities().empty())
        return readEntities();
    if (const auto* path = std::get_if<authoring::EntityPath>(&m_items.back()))
        return Sheet{.absence = toQString(path->name()) + " does not exist now."};
    return Sheet{
        .absence =
            QString("Entity %1 does not exist now.").arg(idText(std::get<EntityRef>(m_items.back()).entity))};
}

std::vector<EntityRef> LiveSubject::entities() const
{
    return liveEntitiesOf(workspace(), m_items);
}

std::vector<const InspectedEntity*> LiveSubject::inspected() const
{
    const GameReport& report = workspace().game().report();
    std::map<EntityRef, const InspectedEntity*> reported;
    for (const InspectedEntity& other : report.inspectedOthers)
        reported[other.ref] = &other;
    if (report.inspected)
        reported[report.inspected->ref] = &*report.inspected;
    std::vector<const InspectedEntity*> all;
    for (const EntityRef entity : entities()) {
        if (!reported.contains(entity))
            return {};
        all.push_back(reported[entity]);
    }
    return all;
}

Sheet LiveSubject::emptySheet() const
{
    const bool isEditable = workspace().game().acceptsEdits();
    return {.program = m_program,
            .footnote = isEditable ? "You are changing the running game. Stop asks what to keep."
                                   : "Values can be changed while the game plays.",
            .isEditable = isEditable};
}

std::optional<Sheet> LiveSubject::readEntities() const
{
    const std::vector<const InspectedEntity*> all = inspected();
    if (all.empty())
        return std::nullopt;
    Sheet sheet = emptySheet();
    sheet.sections = sharedLiveSections(all, *m_program);
    for (SheetSection& section : sheet.sections)
        section.isRemovable = section.isRemovable && sheet.isEditable;
    sheet.relationships = sharedLiveRelationships(all, *m_program, mostEdges());
    sheet.takesComponents = sheet.isEditable;
    if (m_selectedCount > m_items.size())
        sheet.remarks.push_back(
            {QString("This is the last of the %1 that are selected.").arg(m_selectedCount)});
    if (all.size() == 1)
        presentAlone(sheet, *all.front());
    else
        sheet.heading = {{Caption::Kind::MatchEntity, counted(std::ssize(all), "entity", "entities"), {}}};
    return sheet;
}

void LiveSubject::presentAlone(Sheet& sheet, const InspectedEntity& entity) const
{
    const Caption caption = *captionOf(workspace().game().report(), entity.ref);
    // The root of an instance leads to the line that made it, and the rest to their blocks.
    const bool showsBlock =
        entity.authored && (entity.authored->entity != 0 || !entity.spawnedAt.isSomewhere());
    sheet.heading = {
        .caption = caption,
        .aside = (entity.ref.world == code::WorldKind::Match ? "match entity " : "local entity ") +
                 idText(entity.ref.entity),
        .verb = showsBlock ? "Placed" : "Spawned",
        .origin = {m_program->sources,
                   showsBlock ? m_program->prefabs[entity.authored->block].declaredAt : entity.spawnedAt}};

    if (workspace().game().state() == PlayState::Stopped && caption.kind != Caption::Kind::Scene)
        sheet.remarks.push_back(
            {"Code spawned this entity, so it is not in the scene's file.",
             {offerOf("Make an Authored Copy", workspace(), SceneCommands::Command::Duplicate)}});
    std::vector<ComponentId> components(entity.components.size());
    std::ranges::transform(entity.components, components.begin(), &InspectedComponent::component);
    if (const std::optional<DrawingAdvice> advice =
            adviseOnUndrawn(*m_program, entity.ref.world, components, std::nullopt))
        sheet.remarks.push_back(remarkOf(workspace(), *advice));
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

LiveSubject::Holdings LiveSubject::holdingsOf(const SectionKey& section) const
{
    const GameReport& report = workspace().game().report();
    Holdings holdings{report.program};
    if (std::holds_alternative<SingletonRef>(m_items.back())) {
        if (const InspectedSingleton* singleton = findInspected(report.singletons, section.name))
            holdings.all.push_back({{}, singleton->value});
        return holdings;
    }
    for (const InspectedEntity* entity : inspected()) {
        if (const InspectedComponent* component = findInspected(entity->components, section.name))
            holdings.all.push_back({entity->ref, component->value});
        for (const InspectedComponent& edge : entity->edges) {
            if (edge.value.type()->name == section.name &&
                section.covers(targetOfLiveEdge(entity->ref, edge.value)))
                holdings.all.push_back({entity->ref, edge.value});
        }
    }
    return holdings;
}

std::vector<Selectable> LiveSubject::sources() const
{
    const std::vector<EntityRef> all = entities();
    return {all.begin(), all.end()};
}

std::vector<Edge> LiveSubject::edgesAt(const SectionKey& key) const
{
    const Holdings holdings = holdingsOf(key);
    std::vector<Edge> edges;
    edges.reserve(holdings.all.size());
    for (const auto& [entity, edge] : holdings.all)
        edges.push_back({key.name, entity, targetOfLiveEdge(entity, edge)});
    return edges;
}

void LiveSubject::edit(const SectionKey& section, const FieldEdit& edit)
{
    if (m_items.empty())
        return;
    const Holdings holdings = m_found ? *m_found : holdingsOf(section);
    if (holdings.program != m_program || holdings.all.empty())
        return;
    const auto assignments = std::make_shared<LiveAssignments>(LiveAssignments{m_program, edit.path});
    if (const auto id = m_program->findComponent(section.name); id && program()[*id].relationship)
        assignments->relationship = id;
    for (std::size_t rank = 0; const auto& [entity, value] : holdings.all) {
        Value from;
        const auto watched = [&](const Former& part) {
            from = Value(part.value);
            return edit.change(part);
        };
        std::optional<Replacement> replacement =
            FieldEdit{edit.path, watched}.replacementIn({value.view(), {}, rank++, holdings.all.size()});
        if (replacement && replacement->value.type() == from.type())
            assignments->all.push_back(
                {entity.world, FieldAddress::of(*m_program, entity.entity, *value.type(), edit.path),
                 std::move(from), std::move(replacement->value),
                 assignments->relationship ? targetOfLiveEdge(entity, value).entity : Entity()});
    }

    const QString title = "Set " + toQString(lastPartOf(section.name)) + '.' +
                          toQString(holdings.all.front().value.type()->fields[edit.path.front()].name);
    const WorldEdit write = [assignments](WorldWriter& writer) { assignments->writeTo(writer); };
    if (!m_isInGesture)
        return workspace().playEditing().perform(title, write);
    if (!m_gesture) {
        m_found.emplace(holdings);
        m_gesture.emplace(workspace().playEditing(), title);
    }
    m_gesture->update(write);
}

void LiveSubject::endGesture(bool isKept)
{
    if (m_gesture && !isKept)
        m_gesture->cancel();
    m_gesture.reset();
    m_found.reset();
    m_isInGesture = false;
}

void LiveSubject::addComponent(const std::string& name)
{
    workspace().playEditing().perform(
        "Add " + toQString(lastPartOf(name)), [name, all = entities()](WorldWriter& writer) {
            const ComponentId id = requireRunningComponent(writer.program(), name);
            for (const EntityRef entity : all) {
                const RunningWorld* home = writer.homeOf(entity);
                if (home && needsTransform(writer.program(), id, home->storage().componentsOf(entity.entity)))
                    writer.addComponent(entity, writer.program().transform);
                writer.addComponent(entity, id);
            }
        });
}

void LiveSubject::removeComponent(const std::string& name)
{
    workspace().playEditing().perform(
        "Remove " + toQString(lastPartOf(name)), [name, all = entities()](WorldWriter& writer) {
            for (const EntityRef entity : all)
                writer.removeComponent(entity, requireRunningComponent(writer.program(), name));
        });
}

std::vector<Referent> LiveSubject::referentsOf(const Type& type) const
{
    std::vector<Referent> referents = Subject::referentsOf(type);
    const std::shared_ptr<const EntityList>& entities = workspace().game().report().entities;
    if (type.isAssetHandle || !entities)
        return referents;
    const code::WorldKind world = worldOfHandle(type);
    for (const EntityList::Row& row : entities->rowsOf(world))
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
