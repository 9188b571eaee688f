#include "editor/viewport/tools/movables.h"

#include "core/authoring/code/spawn_edits.h"
#include "core/authoring/refusal.h"
#include "editor/project/captions.h"
#include "editor/project/scene/places.h"
#include "editor/project/workspace.h"
#include "editor/viewport/tools/motion_writing.h"
#include "editor/widgets/wording.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

bool hasTransform(const authoring::SceneReader& reader, const std::optional<authoring::Node>& node)
{
    return node && std::ranges::count(reader.componentIdsOf(*node), reader.program().transform) > 0;
}

bool isOutOfReach(const EntityMarks& marks, const authoring::EntityPath& path)
{
    return marks.covers(EntityMarks::Mark::Locked, path) || marks.covers(EntityMarks::Mark::Hidden, path);
}

bool hasMovingAncestor(Workspace& workspace, authoring::EntityPath path)
{
    while (!path.isRoot()) {
        path.names.pop_back();
        if (workspace.selection().contains(path) &&
            hasTransform(workspace.reader(), workspace.reader().find(path)))
            return true;
    }
    return false;
}

bool isUnderAnyOf(const GameReport& report, EntityRef entity, const std::set<EntityRef>& others)
{
    while (const EntityList::Row* row = rowOf(report, entity)) {
        entity.entity = row->parent;
        if (others.contains(entity))
            return true;
    }
    return false;
}

/// What the field that places it holds after the motion.
Value movedField(const Program& program, const Survey::Spot& spot, const Motion& motion)
{
    const Float2 place = motion.applyTo(spot.place);
    glm::vec3 value = spot.value;
    for (const int axis : {0, 1})
        value[axis] = steppedBy(value[axis], place[axis] - spot.place[axis]);
    return Value::of(*program[spot.field.component].type->fields[spot.field.field].type, value);
}

} // namespace

Movables::Movables(Workspace& workspace)
    : m_workspace(workspace), m_program(workspace.game().report().program)
{
    if (workspace.game().acceptsEdits()) {
        addLive();
    } else if (workspace.game().state() == PlayState::Stopped) {
        for (const Selectable& item : workspace.selection().items()) {
            if (const auto* path = std::get_if<authoring::EntityPath>(&item))
                addAuthored(*path);
            else if (const auto* entity = std::get_if<EntityRef>(&item))
                addSpawned(*entity);
        }
        countRuns();
    }

    if (count() != 1)
        m_name = counted(count(), "entity", "entities");
    else if (!m_authored.empty())
        m_name = toQString(m_authored.front().name());
    else
        m_name = captionOf(workspace.game().report(),
                           m_live.empty() ? m_spawned.front().spot.entity : m_live.front())
                     .value_or(Caption())
                     .name;

    glm::dvec2 axis(0);
    const std::optional<InspectedEntity>& inspected = workspace.game().report().inspected;
    if (!m_authored.empty())
        axis = authoredPlacementOf(workspace.reader(), m_authored.back()).axes[0];
    else if (!m_live.empty() && inspected)
        axis = {inspected->xAxis[0], inspected->xAxis[1]};
    if (std::isnormal(glm::length(axis)))
        m_axis = glm::normalize(axis);
}

void Movables::addLive()
{
    const GameReport& report = m_workspace.game().report();
    if (!report.survey)
        return;
    std::vector<const Survey::Spot*> spots;
    std::set<EntityRef> carriers;
    for (const Selectable& item : m_workspace.selection().items()) {
        const auto* path = std::get_if<authoring::EntityPath>(&item);
        const std::optional<EntityRef> entity = m_workspace.scene().entityOf(item);
        const Survey::Spot* spot = entity ? report.survey->find(*entity) : nullptr;
        if (!spot || (path && m_workspace.marks().covers(EntityMarks::Mark::Locked, *path)))
            continue;
        spots.push_back(spot);
        if (spot->field.component == report.program->transform)
            carriers.insert(*entity);
    }
    for (const Survey::Spot* spot : spots) {
        if (spot->isRelative && isUnderAnyOf(report, spot->entity, carriers))
            continue;
        m_live.push_back(spot->entity);
        m_pivot = spot->place;
        m_area.add(spot->place);
    }
}

void Movables::addAuthored(const authoring::EntityPath& path)
{
    const authoring::SceneReader& reader = m_workspace.reader();
    const std::optional<authoring::Node> node = reader.find(path);
    if (!node || isOutOfReach(m_workspace.marks(), path) ||
        (hasMovingAncestor(m_workspace, path) && hasTransform(reader, node)))
        return;
    if (const std::optional<glm::vec3> place = authoredPositionOf(reader, *node)) {
        m_authored.push_back(path);
        m_pivot = glm::dvec2(*place);
        m_area.add(Float2(*place));
    }
}

void Movables::addSpawned(EntityRef entity)
{
    const std::shared_ptr<const Survey>& survey = m_workspace.game().report().survey;
    if (const Survey::Spot* spot = survey ? survey->find(entity) : nullptr) {
        m_spawned.push_back({*spot});
        m_pivot = spot->place;
        m_area.add(spot->place);
    }
}

void Movables::countRuns()
{
    if (m_spawned.empty())
        return;
    std::map<const Program::SpawnSite*, std::size_t> runs;
    for (const Survey::Spot& spot : m_workspace.game().report().survey->spots)
        ++runs[spot.site];
    for (Spawned& spawned : m_spawned)
        spawned.runs = runs[spawned.spot.site];
}

Movables::Gesture Movables::begin(const QString& verb) const
{
    const QString title = verb + ' ' + m_name;
    if (m_live.empty())
        return Gesture(std::in_place_type<Editing::Gesture>, m_workspace.editing(), title);
    return Gesture(std::in_place_type<PlayEditing::Gesture>, m_workspace.playEditing(), title);
}

bool Movables::apply(const Motion& motion, Gesture& gesture) const
{
    if (auto* live = std::get_if<PlayEditing::Gesture>(&gesture)) {
        live->update([entities = m_live, motion](WorldWriter& writer) {
            for (const EntityRef entity : entities)
                writeMotion(writer, entity, motion, entities.size() == 1);
        });
        return true;
    }
    const bool isMade = std::get<Editing::Gesture>(gesture).update([&](authoring::SceneWriter& writer) {
        rewriteSpawns(writer, motion);
        for (const authoring::EntityPath& path : m_authored)
            writeMotion(writer, writer.require(path), motion, count() == 1);
    });
    previewSpawned(isMade ? motion : Motion());
    return isMade;
}

void Movables::rewriteSpawns(authoring::SceneWriter& writer, const Motion& motion) const
{
    if (!m_spawned.empty() && (motion.degrees != 0 || motion.scale != glm::dvec2(1)))
        throw authoring::Refusal("What code spawns can be moved here, but not turned or scaled. Duplicate it "
                                 "for a copy in the scene.");
    for (const auto& [spot, runs] : m_spawned) {
        if (motion.offset == glm::dvec2(0))
            return;
        if (!spot.site)
            throw authoring::Refusal("This entity is part of another scene or prefab. Open that to move it.");
        if (spot.isRelative)
            throw authoring::Refusal(
                "Code has given this entity a parent, so its Spawn does not say where it is.");
        setSpawnedField(writer, {m_program, spot.site->range, runs}, spot.field.component, spot.field.field,
                        movedField(*m_program, spot, motion).view());
    }
}

/// The compiler would take too long for a drag.
void Movables::previewSpawned(const Motion& motion) const
{
    RunningGame& game = m_workspace.game();
    const std::shared_ptr<const Survey>& survey = game.report().survey;
    if (game.state() != PlayState::Stopped || !survey)
        return;
    for (const Spawned& spawned : m_spawned) {
        // It may be of a newer program by now, with other ids.
        if (const Survey::Spot* shown = survey->find(spawned.spot.entity)) {
            Survey::Spot start = spawned.spot;
            start.field = shown->field;
            game.patchPreview(edit::SetField{start.entity,
                                             start.field.component,
                                             {start.field.field},
                                             movedField(*game.report().program, start, motion)});
        }
    }
}

} // namespace tidepool
