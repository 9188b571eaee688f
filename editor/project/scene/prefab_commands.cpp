#include "editor/project/scene/prefab_commands.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "editor/project/scene/places.h"
#include "editor/project/scene/selection_edits.h"
#include "editor/project/workspace.h"

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

/// Puts entities under a new one, which is where the first of them is. They stay where they are.
authoring::EntityPath groupInPlace(authoring::SceneWriter& writer,
                                   const std::vector<authoring::EntityPath>& members)
{
    const authoring::EntityPath& first = members.front();
    authoring::EntityPath parent = first.parent();
    while (!std::ranges::all_of(members,
                                [&](const authoring::EntityPath& member) { return parent.holds(member); }))
        parent = parent.parent();

    const Program& program = writer.reader().program();
    const std::optional<Affine3D> intoParent = authoredPlacementOf(writer.reader(), parent).inverse();
    prelude::Transform transform;
    if (intoParent && authoredTransformOf(writer.reader(), writer.require(first)))
        transform.localPosition = *intoParent * authoredPlacementOf(writer.reader(), first).origin;
    const authoring::Blueprint blueprint{
        .name = first.name() + "Group",
        .components = {{program.transform, Value::of(*program[program.transform].type, transform)}}};
    authoring::EntityPath group =
        createEntities(writer, {parent, first.names[parent.names.size()]}, std::span(&blueprint, 1)).front();
    reparentInPlace(writer, members, {group});
    return group;
}

bool editInstances(Workspace& workspace, const QString& verb,
                   void (*edit)(authoring::SceneWriter&, const authoring::EntityPath&))
{
    const std::vector<authoring::EntityPath> instances = selectedInstances(workspace);
    return workspace.editing().perform(stepTitle(verb, instances), [&](authoring::SceneWriter& writer) {
        // Inner ones first, since editing an instance may take away those that were added to it.
        for (auto instance = instances.rbegin(); instance != instances.rend(); ++instance)
            edit(writer, *instance);
    });
}

} // namespace

std::vector<authoring::EntityPath> selectedInstances(Workspace& workspace)
{
    std::set<authoring::EntityPath> instances;
    for (const authoring::EntityPath& path : selectedAuthored(workspace)) {
        if (const std::optional<authoring::Node> instance =
                instanceAround(workspace.documents().draft(), path))
            instances.insert(instance->path());
    }
    return {instances.begin(), instances.end()};
}

void makePrefabOfSelection(Workspace& workspace)
{
    const std::vector<authoring::EntityPath> selected = selectedAuthored(workspace);
    authoring::EntityPath root;
    const auto make = [&](authoring::SceneWriter& writer) {
        std::vector<authoring::EntityPath> members;
        for (const authoring::Node& node : topmostOf(writer.draft(), selected)) {
            requireOwnEntity(node, "make a prefab of");
            members.push_back(node.path());
        }
        if (members.empty())
            throw authoring::Refusal("Select what the prefab is to hold.");
        const bool isPlain = members.size() == 1 && writer.require(members.front()).ownBlock()->base.empty();
        root = isPlain ? members.front() : groupInPlace(writer, members);
        makePrefab(writer, workspace.documents().game(), root);
    };
    if (workspace.editing().perform(stepTitle("Make Prefab of", selected), make))
        workspace.selection().select(root);
}

void openSelectedPrefab(Workspace& workspace)
{
    if (const std::vector<authoring::EntityPath> instances = selectedInstances(workspace); !instances.empty())
        workspace.scene().open(workspace.reader().find(instances.front())->base().prefab->name);
}

void applySelectedOverrides(Workspace& workspace)
{
    const auto keepsSome = [&](const authoring::EntityPath& path) {
        return hasOverrides(workspace.reader(), *workspace.reader().find(path));
    };
    if (editInstances(workspace, "Apply Overrides of", authoring::applyOverrides) &&
        std::ranges::any_of(selectedInstances(workspace), keepsSome))
        workspace.tell("What refers to an entity outside the prefab, or has a mistake, stays an override.");
}

void revertSelectedOverrides(Workspace& workspace)
{
    editInstances(workspace, "Revert Overrides of", authoring::revertOverrides);
}

void unpackSelection(Workspace& workspace)
{
    editInstances(workspace, "Unpack", authoring::unpack);
}

} // namespace tidepool
