#include "editor/project/scene/open_scene.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/base/file_names.h"
#include "core/base/overloaded.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/handles.h"
#include "editor/project/documents.h"
#include "editor/project/project.h"
#include "editor/project/running_game.h"

namespace tidepool {

OpenScene::OpenScene(Documents& documents, Project& project, RunningGame& game, Selection& selection)
    : m_documents(documents), m_project(project), m_game(game), m_selection(selection)
{
    connect(&documents, &Documents::changed, this, &OpenScene::followGame);
    connect(&project, &Project::compiled, this, &OpenScene::followGame);
}

std::string OpenScene::startScene() const
{
    const std::shared_ptr<const Program>& program = m_project.lastGoodProgram();
    if (!program || !program->startScene)
        return {};
    return std::visit(Overloaded{[&](ComponentId scene) { return (*program)[scene].type->name; },
                                 [&](PrefabId prefab) { return program->prefabs[prefab].name; }},
                      *program->startScene);
}

void OpenScene::open(const std::string& name)
{
    if (!exists(name))
        return;
    m_isGuess = false;
    setName(name);
}

bool OpenScene::exists(const std::string& name) const
{
    const Program& declared = m_documents.reader().program();
    const std::optional<ComponentId> component = declared.findComponent(name);
    return m_documents.draft().findPrefab(name) || (component && declared[*component].isScene);
}

void OpenScene::setName(const std::string& name)
{
    if (std::exchange(m_name, name) == name)
        return;
    m_selection.clear();
    m_game.preview(name);
    emit changed();
}

void OpenScene::followGame()
{
    if (!m_project.sources())
        return;
    const std::string start = startScene();
    const bool replacesGuess = exists(start) && std::exchange(m_isGuess, false);
    // A file with a syntax error, as while it is typed, may only seem to lack the scene.
    const bool mayBeHidden = !m_name.empty() && m_project.lastGoodProgram() &&
                             std::ranges::any_of(m_documents.draft().documents(), [](const auto& entry) {
                                 return isSourceFile(entry.first) && entry.second.outline.brokenLine;
                             });
    if (replacesGuess || (!exists(m_name) && !mayBeHidden)) {
        const std::vector<authoring::PrefabSource> prefabs = m_documents.draft().prefabs();
        const std::string guess = exists("Main")    ? "Main"
                                  : prefabs.empty() ? ""
                                                    : prefabs.front().prefab->name;
        setName(exists(start) ? start : guess);
    }
    m_game.preview(m_name);
}

std::optional<authoring::EntityPath> OpenScene::root() const
{
    const authoring::Draft& draft = m_documents.draft();
    std::string prefab = draft.findPrefab(m_name) ? m_name : authoring::findLayoutOf(draft, m_name);
    return m_name.empty() || prefab.empty() ? std::nullopt
                                            : std::optional(authoring::EntityPath{std::move(prefab)});
}

authoring::EntityPath OpenScene::requireRoot(authoring::SceneWriter& writer) const
{
    if (std::optional<authoring::EntityPath> existing = root())
        return std::move(*existing);
    const std::optional<ComponentId> scene = writer.reader().program().findComponent(m_name);
    if (!scene)
        throw authoring::Refusal("The game has no scene yet. Make one with New Scene.");
    return {authoring::createLayoutOf(writer, m_documents.game(), *scene)};
}

const SceneInstance& OpenScene::instance() const
{
    const GameReport& report = m_game.report();
    m_instance.follow(report.program, report.entities, root().value_or(authoring::EntityPath()).prefab);
    return m_instance;
}

std::optional<EntityRef> OpenScene::entityOf(const Selectable& item) const
{
    if (const auto* path = std::get_if<authoring::EntityPath>(&item))
        return instance().entityAt(*path);
    const auto* entity = std::get_if<EntityRef>(&item);
    return entity ? std::optional(*entity) : std::nullopt;
}

Selectable OpenScene::itemOf(EntityRef entity) const
{
    std::optional<authoring::EntityPath> path = instance().pathOf(entity);
    return path ? Selectable(std::move(*path)) : Selectable(entity);
}

Selectable OpenScene::itemOf(const Selectable& item) const
{
    const auto* entity = std::get_if<EntityRef>(&item);
    return entity ? itemOf(*entity) : item;
}

void OpenScene::patchPreview(const std::set<authoring::EditedComponent>& components)
{
    const std::shared_ptr<const Program>& shown = m_game.report().program;
    if (m_game.state() != PlayState::Stopped || !shown)
        return;
    const authoring::SceneReader& reader = m_documents.reader();
    const auto liveHandle = [&](Entity handle) {
        const authoring::EntityPath* path = reader.pathOf(handle);
        return (path ? entityOf(*path) : std::nullopt).value_or(EntityRef()).entity;
    };
    for (const auto& [path, name] : components) {
        const std::optional<EntityRef> entity = entityOf(path);
        const std::optional<authoring::Node> node = reader.find(path);
        const std::optional<ComponentId> writtenId = reader.program().findComponent(name);
        const std::optional<ComponentId> shownId = shown->findComponent(name);
        if (!entity || !node || !writtenId || !shownId)
            continue;
        if (const std::optional<authoring::AuthoredComponent> written =
                reader.componentOf(*node, *writtenId)) {
            Value value = carriedOver(written->value.view(), *(*shown)[*shownId].type);
            patchTemporaries(*value.type(), value.bytes(), liveHandle);
            m_game.patchPreview(edit::SetField{*entity, *shownId, {}, std::move(value)});
        }
    }
}

} // namespace tidepool
