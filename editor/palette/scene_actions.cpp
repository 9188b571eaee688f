#include "editor/palette/scene_actions.h"

#include "core/authoring/code/start_scene.h"
#include "core/authoring/files/basics.h"
#include "core/authoring/files/prefab_deletion.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/scene_files.h"
#include "editor/declarations/declaration_dialogs.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/name_dialog.h"

#include <QMenu>

namespace tidepool {
namespace {

void createScene(Workspace& workspace, const QString& typed)
{
    std::string name;
    const auto create = [&](authoring::SceneWriter& writer) {
        name = authoring::createPrefab(writer, workspace.documents().game(),
                                       authoring::unusedName(writer.reader(), typed.toStdString(), "Level"));
        if (authoring::hasBasics(writer.reader()))
            pasteEntities(writer, {{name}}, authoring::basicEntityText(writer.reader(), "Camera", "Camera"));
    };
    if (requireStopped(workspace) && workspace.editing().perform("New Scene", create))
        workspace.scene().open(name);
}

void setStartScene(Workspace& workspace, const std::string& name)
{
    if (!requireStopped(workspace))
        return;
    workspace.editing().perform("Start in " + toQString(name), [&](authoring::SceneWriter& writer) {
        authoring::setStartScene(writer, workspace.documents().game(), name);
    });
}

void requireUnusedByCode(const std::shared_ptr<const Program>& program, const std::string& name)
{
    if (!program)
        return;
    for (const Program::SpawnSite& site : program->spawnSites) {
        if (site.instance && program->prefabs[site.instance->prefab].name == name)
            throw authoring::Refusal("The code uses {} at {}.", name,
                                     SourceLink{program->sources, site.range}.fileAndLine().toStdString());
    }
}

} // namespace

bool requireStopped(Workspace& workspace)
{
    const bool isStopped = workspace.game().state() == PlayState::Stopped;
    if (!isStopped)
        workspace.tell("Stop the game first (F8).");
    return isStopped;
}

void openScene(Workspace& workspace, const std::string& name)
{
    if (requireStopped(workspace))
        workspace.scene().open(name);
}

void askForNewScene(Workspace& workspace, QWidget* parent)
{
    if (!requireStopped(workspace))
        return;
    const auto nameFor = [&workspace](const QString& typed) {
        return toQString(authoring::unusedName(workspace.reader(), typed.toStdString(), "Level"));
    };
    askForName(parent, {.title = "New Scene",
                        .button = "Create",
                        .suggestion = nameFor("Level"),
                        .describe =
                            [nameFor](const QString& typed) {
                                return QString("Code will know it as %1.").arg(nameFor(typed));
                            },
                        .accept = [&workspace](const QString& typed) { createScene(workspace, typed); }});
}

void deleteScene(Workspace& workspace, const SceneListing& scene)
{
    if (!requireStopped(workspace))
        return;
    workspace.editing().perform("Delete " + toQString(scene.name), [&](authoring::SceneWriter& writer) {
        if (scene.isStart)
            throw authoring::Refusal("The game starts in {}. Set another start scene first.", scene.name);
        if (scene.kind == SceneListing::Kind::CodeScene)
            throw authoring::Refusal("{} is declared in the code. Delete it there.", scene.name);
        requireUnusedByCode(workspace.project().lastGoodProgram(), scene.name);
        authoring::deletePrefab(writer, scene.name);
    });
}

void addSceneActions(QMenu& menu, Workspace& workspace, QWidget* parent, const SceneListing& scene)
{
    const auto add = [&](const QString& iconName, const QString& text, bool isEnabled, auto act) {
        QAction* action = makeAction(icon(iconName), text, {}, &menu);
        action->setEnabled(isEnabled);
        QObject::connect(action, &QAction::triggered, parent, std::move(act));
        menu.addAction(action);
    };
    if (scene.isScene())
        add("flag", "Set as &Start Scene", !scene.isStart,
            [&workspace, scene] { setStartScene(workspace, scene.name); });
    add("pencil", "&Rename…", !scene.isOfPackage,
        [&workspace, parent, scene] { askToRename(workspace, parent, scene.name); });
    add("trash3", "&Delete", !scene.isOfPackage, [&workspace, scene] { deleteScene(workspace, scene); });
}

} // namespace tidepool
