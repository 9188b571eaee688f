#include "editor/project/scene/selection_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/deletion.h"
#include "editor/project/captions.h"
#include "editor/project/play/live_commands.h"
#include "editor/project/scene/deletion_notice.h"
#include "editor/project/scene/spawned_copies.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

using Paths = std::vector<authoring::EntityPath>;

bool isLive(Workspace& workspace)
{
    return workspace.game().state() != PlayState::Stopped;
}

Placeable emptyEntity()
{
    return {.name = "Entity", .text = "entity Entity\n{\n    Transform;\n}"};
}

void placeAsStep(Workspace& workspace, const QString& title, const Placeable& placeable,
                 std::optional<authoring::Slot> slot, std::optional<glm::vec2> position)
{
    workspace.placing().placeAs(
        title, {&placeable, 1},
        {std::move(slot), position ? std::vector{*position} : std::vector<glm::vec2>()});
}

/// Nothing if they cannot be copied, which the user is told.
std::optional<std::string> sceneTextOf(Workspace& workspace, const Paths& paths)
try {
    return copyEntities(workspace.reader(), paths);
} catch (const authoring::Refusal& why) {
    workspace.tell(toQString(why.what()));
    return std::nullopt;
}

/// Two scene texts as one, which has all its `using` lines first.
std::string joinSceneTexts(std::string_view first, std::string_view second)
{
    std::string text;
    for (std::string_view* part : {&first, &second}) {
        while (part->starts_with("using ")) {
            const std::string_view line = part->substr(0, part->find('\n') + 1);
            if (text.find(line) == std::string::npos)
                text += line;
            part->remove_prefix(line.size());
        }
    }
    return text.append(first).append(second);
}

bool deleteAsStep(Workspace& workspace, const QString& verb, const Paths& paths,
                  authoring::Cascading cascading)
{
    QString notice;
    const auto edit = [&](authoring::SceneWriter& writer) {
        const authoring::Deletion deletion = foreseeDeletion(writer.reader(), paths, cascading);
        notice = deletionNoticeOf(writer.reader().program(), deletion);
        Paths doomed = paths;
        for (const authoring::AuthoredLink& link : deletion.cascades)
            doomed.push_back(link.source);
        deleteEntities(writer, doomed);
    };
    if (!workspace.editing().perform(stepTitle(verb, paths), edit))
        return false;
    workspace.selection().clear();
    if (!notice.isEmpty())
        workspace.tell(notice);
    return true;
}

/// The world that the open scene's entities are in, if that is known.
std::optional<code::WorldKind> worldOfOpenScene(Workspace& workspace)
{
    const Program& program = workspace.reader().program();
    if (const std::optional<ComponentId> scene = program.findComponent(workspace.scene().name()))
        return program[*scene].isLocal ? code::WorldKind::Local : code::WorldKind::Match;
    const std::optional<EntityRef> root =
        workspace.scene().entityOf(authoring::EntityPath{workspace.scene().name()});
    return root ? std::optional(root->world) : std::nullopt;
}

void collectDescendants(const authoring::Node& node, Paths& paths)
{
    for (const authoring::Node& child : node.children()) {
        paths.push_back(child.path());
        collectDescendants(child, paths);
    }
}

} // namespace

QString stepTitle(const QString& verb, const Paths& paths, std::size_t others)
{
    const bool isOne = paths.size() == 1 && others == 0;
    return verb + ' ' +
           (isOne ? toQString(paths.front().name()) : counted(paths.size() + others, "Entity", "Entities"));
}

Paths selectedAuthored(Workspace& workspace)
{
    Paths paths = workspace.selection().paths();
    std::erase_if(paths, [](const authoring::EntityPath& path) { return path.isRoot(); });
    return paths;
}

std::vector<EntityRef> selectedSpawned(Workspace& workspace)
{
    std::vector<EntityRef> entities;
    for (const Selectable& item : workspace.selection().items()) {
        if (const auto* entity = std::get_if<EntityRef>(&item))
            entities.push_back(*entity);
    }
    return entities;
}

void createEntity(Workspace& workspace, const std::optional<authoring::EntityPath>& parent,
                  std::optional<glm::vec2> position)
{
    placeAsStep(workspace, "Create Entity", emptyEntity(),
                parent ? std::optional(authoring::Slot{*parent}) : std::nullopt, position);
}

void createChild(Workspace& workspace)
{
    const Selectable current = workspace.selection().current();
    if (const auto* path = std::get_if<authoring::EntityPath>(&current))
        return createEntity(workspace, *path);
    const Placeable empty = emptyEntity();
    workspace.placing().placeAs("Create Entity", {&empty, 1}, {.liveParent = std::get<EntityRef>(current)});
}

void cutSelection(Workspace& workspace)
{
    if (isLive(workspace)) {
        if (copySelection(workspace))
            cutLive(workspace);
        return;
    }
    const Paths paths = selectedAuthored(workspace);
    const std::optional<std::string> text = sceneTextOf(workspace, paths);
    // It is on its way somewhere else, and the clipboard would not bring its dependants back.
    if (text && deleteAsStep(workspace, "Cut", paths, authoring::Cascading::No))
        QGuiApplication::clipboard()->setText(toQString(*text));
}

bool copySelection(Workspace& workspace)
{
    Paths inFile;
    std::vector<EntityRef> inWorld = selectedSpawned(workspace);
    for (const authoring::EntityPath& path : selectedAuthored(workspace)) {
        // While the game runs, the file lacks what the user sees, their own edits included.
        const std::optional<EntityRef> entity = workspace.scene().entityOf(path);
        if (isLive(workspace) && entity && rowOf(workspace.game().report(), *entity))
            inWorld.push_back(*entity);
        else
            inFile.push_back(path);
    }
    const std::optional<std::string> authored = sceneTextOf(workspace, inFile);
    if (!authored)
        return false;
    const auto finish = [text = *authored](const std::string& spawned) {
        QGuiApplication::clipboard()->setText(toQString(joinSceneTexts(text, spawned)));
    };
    if (inWorld.empty())
        finish({});
    else
        writeSpawned(workspace, inWorld, &workspace, finish);
    return true;
}

void pasteClipboard(Workspace& workspace, std::optional<glm::vec2> position)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::vector<Placeable> placeables =
        data ? workspace.placing().placeablesIn(*data) : std::vector<Placeable>();
    if (placeables.empty())
        return workspace.tell("The clipboard holds no entities.");

    std::optional<authoring::Slot> slot;
    if (const Paths selected = selectedAuthored(workspace); !selected.empty() && !position) {
        std::optional<authoring::Node> parent = workspace.reader().find(selected.back().parent());
        while (parent && parent->isInherited())
            parent = workspace.reader().find(parent->path().parent());
        if (parent)
            slot = {parent->path()};
    }
    placeAsStep(workspace, "Paste", placeables.front(), std::move(slot), position);
}

void duplicateSelection(Workspace& workspace)
{
    if (isLive(workspace))
        return duplicateLive(workspace);
    const Paths authored = selectedAuthored(workspace);
    const std::vector<EntityRef> spawned = selectedSpawned(workspace);
    const QString title = stepTitle("Duplicate", authored, spawned.size());
    const auto finish = [&workspace, authored, title](const std::string& spawnedText) {
        if (isLive(workspace))
            return;
        Paths copies;
        authoring::Slot slot;
        Edits edits{[&](authoring::SceneWriter& writer) { copies = duplicateEntities(writer, authored); }};
        if (!spawnedText.empty()) {
            edits.emplace_back(
                [&](authoring::SceneWriter& writer) { slot = {workspace.scene().requireRoot(writer)}; });
            edits.emplace_back([&](authoring::SceneWriter& writer) {
                std::ranges::copy(pasteEntities(writer, slot, spawnedText), std::back_inserter(copies));
            });
        }
        if (workspace.editing().perform(title, edits))
            workspace.selection().set(copies);
    };
    if (spawned.empty())
        return finish({});
    const std::optional<code::WorldKind> world = worldOfOpenScene(workspace);
    if (world && std::ranges::any_of(spawned, [&](EntityRef entity) { return entity.world != *world; }))
        return workspace.tell(*world == code::WorldKind::Match
                                  ? "A scene of the match cannot hold a local entity."
                                  : "A local scene cannot hold an entity of the match.");
    writeSpawned(workspace, spawned, &workspace, finish);
}

void deleteSelection(Workspace& workspace)
{
    if (isLive(workspace))
        deleteLive(workspace);
    else
        deleteAsStep(workspace, "Delete", selectedAuthored(workspace), authoring::Cascading::Yes);
}

void renameInScene(Workspace& workspace, const authoring::EntityPath& path, const QString& typed)
{
    authoring::EntityPath renamed;
    const auto rename = [&](authoring::SceneWriter& writer) {
        renamed = renameEntity(writer, path, typed.toStdString());
        workspace.marks().follow(path, renamed);
    };
    if (!workspace.editing().perform("Rename " + toQString(path.name()), rename))
        return;
    std::vector<Selectable> selected = workspace.selection().items();
    std::ranges::replace(selected, Selectable(path), Selectable(renamed));
    workspace.selection().set(std::move(selected));
}

void selectAll(Workspace& workspace)
{
    Paths paths;
    if (const std::optional<authoring::EntityPath> root = workspace.scene().root())
        collectDescendants(*workspace.reader().find(*root), paths);
    workspace.selection().set(paths);
}

} // namespace tidepool
