#include "editor/project/play/live_commands.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/edge_edits.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/edges.h"
#include "editor/project/captions.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/play/world_writer.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

struct Arrivals {
    /// First, so that it outlives the values.
    std::shared_ptr<const Program> program;
    std::vector<Newcomer> newcomers;
};

/// Turns the entities of a text into the values that a game can spawn.
class NewcomerReader {
public:
    NewcomerReader(Workspace& workspace, const authoring::SceneReader& reader)
        : m_scene(workspace.scene()), m_reader(reader)
    {
        if (const std::optional<authoring::EntityPath> root = m_scene.root(); root && m_scene.entityOf(*root))
            findLost(*workspace.reader().find(*root));
    }

    Arrivals read(std::span<const authoring::EntityPath> paths)
    {
        Arrivals arrivals{m_reader.sharedProgram()};
        const auto text = std::make_shared<const std::string>(copyEntities(m_reader, paths));
        for (const authoring::EntityPath& path : paths) {
            arrivals.newcomers.push_back({text});
            add(arrivals.newcomers.back(), *m_reader.find(path), {}, {});
            standInForNamesake(arrivals.newcomers.back(), path);
        }
        const auto liveHandle = [this](Entity handle) {
            const authoring::EntityPath& path = *m_reader.pathOf(handle);
            const auto member = m_numbers.find(path);
            return member != m_numbers.end() ? temporaryEntity(member->second)
                                             : m_scene.entityOf(path).value_or(EntityRef()).entity;
        };
        for (Newcomer& newcomer : arrivals.newcomers) {
            for (Newcomer::Member& member : newcomer.members) {
                for (auto& [name, value] : member.components)
                    patchTemporaries(*value.type(), value.bytes(), liveHandle);
                for (auto& [name, edge] : member.edges)
                    patchTemporaries(*edge.type(), edge.bytes(), liveHandle);
            }
        }
        return arrivals;
    }

private:
    void findLost(const authoring::Node& node)
    {
        for (const authoring::Node& child : node.children()) {
            if (!m_scene.entityOf(child.path()))
                m_lost.insert(child.path());
            findLost(child);
        }
    }

    /// What was cut from the scene is still that entity when it is pasted, and goes by its name.
    void standInForNamesake(Newcomer& newcomer, const authoring::EntityPath& path) const
    {
        const auto namesake = m_lost.contains(path)
                                  ? m_lost.find(path)
                                  : std::ranges::find(m_lost, path.name(), &authoring::EntityPath::name);
        if (namesake == m_lost.end())
            return;
        for (Newcomer::Member& member : newcomer.members) {
            authoring::EntityPath lost = *namesake;
            lost.names.insert(lost.names.end(), member.names.begin(), member.names.end());
            if (m_lost.contains(lost))
                member.pedigree = {.prefab = lost.prefab, .path = lost.names};
        }
    }

    void add(Newcomer& newcomer, const authoring::Node& node, const authoring::Names& names,
             Pedigree pedigree)
    {
        if (pedigree.prefab.empty() && node.base())
            pedigree.prefab = node.base().prefab->name;
        Newcomer::Member member{toQString(node.path().name()), names, pedigree};
        for (authoring::AuthoredComponent& component : m_reader.componentsOf(node)) {
            const auto hasError = [](const authoring::AuthoredField& field) { return !field.error.empty(); };
            if (!component.id || std::ranges::any_of(component.fields, hasError))
                throw authoring::Refusal("{} needs a package or an asset that the game does not have yet. "
                                         "Stop the game to place the first one.",
                                         node.path().name());
            member.components[DeclarationName::of(m_reader.program(), *component.value.type())] =
                component.value;
        }
        for (const authoring::AuthoredEdge& edge : edgesOf(m_reader, node)) {
            const Value& value = edge.component.value;
            if (m_reader.find(edge.target))
                member.edges.emplace_back(DeclarationName::of(m_reader.program(), *value.type()),
                                          withTarget(value, m_reader.handleOf(edge.target)));
        }
        m_numbers.emplace(node.path(), static_cast<std::uint32_t>(m_numbers.size()));
        newcomer.members.push_back(std::move(member));

        for (const authoring::Node& child : node.children()) {
            authoring::Names below = names;
            below.push_back(child.path().name());
            Pedigree ofChild = child.isInherited() ? pedigree : Pedigree();
            if (child.isInherited())
                ofChild.path.push_back(below.back());
            add(newcomer, child, below, std::move(ofChild));
        }
    }

    const OpenScene& m_scene;
    const authoring::SceneReader& m_reader;
    std::map<authoring::EntityPath, std::uint32_t> m_numbers;
    /// What the scene's file has, and the running game no longer does.
    std::set<authoring::EntityPath> m_lost;
};

/// The root of the open scene if the game has loaded that; or else the newest scene, of the match if there is
/// one.
std::pair<EntityRef, Entity> parentAndSceneOnShow(Workspace& workspace)
{
    const std::optional<authoring::EntityPath> path = workspace.scene().root();
    if (const std::optional<EntityRef> root = path ? workspace.scene().entityOf(*path) : std::nullopt)
        return {*root, root->entity};
    const GameReport& report = workspace.game().report();
    const code::WorldKind world = report.status.hasMatch ? code::WorldKind::Match : code::WorldKind::Local;
    if (!report.entities)
        return {{world}, {}};
    const std::vector<EntityList::Row>& rows = report.entities->rowsOf(world);
    const auto scene =
        std::find_if(rows.rbegin(), rows.rend(), [](const EntityList::Row& row) { return row.isScene; });
    if (scene == rows.rend())
        return {{world}, {}};
    return {{world, scene->authored ? scene->entity : Entity()}, scene->entity};
}

template <class Edit>
void editSelectedLive(Workspace& workspace, const QString& verb, Edit edit)
{
    const std::vector<EntityRef> entities = liveEntitiesOf(workspace, workspace.selection().items());
    const QString name = entities.size() == 1 ? captionOf(workspace.game().report(), entities.front())->name
                                              : counted(std::ssize(entities), "Entity", "Entities");
    workspace.playEditing().perform(verb + ' ' + name,
                                    [entities, edit](WorldWriter& writer) { edit(writer, entities); });
}

} // namespace

std::vector<EntityRef> liveEntitiesOf(Workspace& workspace, std::span<const Selectable> items)
{
    std::vector<EntityRef> entities;
    for (const Selectable& item : items) {
        const std::optional<EntityRef> entity = workspace.scene().entityOf(item);
        if (entity && rowOf(workspace.game().report(), *entity))
            entities.push_back(*entity);
    }
    return entities;
}

void cutLive(Workspace& workspace)
{
    editSelectedLive(workspace, "Cut",
                     [](WorldWriter& writer, std::span<const EntityRef> all) { writer.cut(all); });
}

void deleteLive(Workspace& workspace)
{
    editSelectedLive(workspace, "Delete",
                     [](WorldWriter& writer, std::span<const EntityRef> all) { writer.destroy(all); });
}

void duplicateLive(Workspace& workspace)
{
    editSelectedLive(workspace, "Duplicate",
                     [](WorldWriter& writer, std::span<const EntityRef> all) { writer.duplicate(all); });
}

void reparentLive(Workspace& workspace, std::optional<EntityRef> parent)
{
    editSelectedLive(workspace, "Move", [parent](WorldWriter& writer, std::span<const EntityRef> all) {
        writer.reparent(all, parent);
    });
}

void placeLive(Workspace& workspace, const QString& title, const authoring::SceneReader& rehearsed,
               std::span<const authoring::EntityPath> paths, std::optional<EntityRef> parent)
{
    const auto arrivals = std::make_shared<const Arrivals>(NewcomerReader(workspace, rehearsed).read(paths));
    const std::pair<EntityRef, Entity> home =
        parent ? std::pair(*parent, Entity()) : parentAndSceneOnShow(workspace);
    workspace.playEditing().perform(title, [arrivals, home](WorldWriter& writer) {
        writer.place(arrivals->newcomers, home.first, home.second);
    });
}

} // namespace tidepool
