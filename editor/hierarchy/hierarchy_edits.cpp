#include "editor/hierarchy/hierarchy_edits.h"

#include "editor/hierarchy/model/arrangement.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/scene/places.h"
#include "editor/project/scene/selection_edits.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

/// Whether two placements differ by no more than rounding.
bool haveSameShape(const Affine3D& first, const Affine3D& second)
{
    constexpr float tolerance = 1e-3F;
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
        return glm::distance(first.axes[axis], second.axes[axis]) <=
               tolerance * glm::length(first.axes[axis]) + 1e-6F;
    });
}

} // namespace

void moveSelectionTo(Workspace& workspace, const authoring::Slot& slot)
{
    std::vector<authoring::EntityPath> paths;
    std::vector<std::optional<Affine3D>> poses;
    for (const authoring::Node& node :
         topmostOf(workspace.documents().draft(), workspace.selection().paths())) {
        const bool hasPose = !node.path().isRoot() && node.path().parent() != slot.parent &&
                             authoredTransformOf(workspace.reader(), node);
        paths.push_back(node.path());
        poses.push_back(hasPose ? std::optional(authoredPlacementOf(workspace.reader(), node.path()))
                                : std::nullopt);
    }
    if (paths.empty())
        return;

    std::vector<authoring::EntityPath> moved;
    const auto move = [&](authoring::SceneWriter& writer) {
        moved = reparentInPlace(writer, paths, slot);
        for (std::size_t index = 0; index < paths.size(); ++index)
            workspace.marks().follow(paths[index], moved[index]);
    };
    if (!workspace.editing().perform(stepTitle("Move", paths), move))
        return;
    workspace.selection().set(moved);

    QStringList skewed;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (const std::optional<Affine3D>& pose = poses[index];
            pose && !haveSameShape(*pose, authoredPlacementOf(workspace.reader(), moved[index])))
            skewed << toQString(moved[index].name());
    }
    if (!skewed.isEmpty())
        workspace.tell(skewed.first() + " keeps its position but not its exact shape: a parent's uneven "
                                        "scale skews a child that is turned.");
}

void relinkSelection(Workspace& workspace, const Arrangement& arrangement, const Selectable& target)
{
    const Selection& selection = workspace.selection();
    if (selection.contains(workspace.scene().itemOf(target)))
        return;
    const bool isStopped = workspace.game().state() == PlayState::Stopped;
    std::vector<Edge> present;
    for (const Selectable& item : selection.items()) {
        const std::optional<EntityRef> entity = isStopped ? std::nullopt : workspace.scene().entityOf(item);
        if (!std::holds_alternative<SingletonRef>(item))
            present.push_back(
                {arrangement.relationship, item, arrangement.targetOf(entity ? *entity : item)});
    }
    const auto goesAlong = [&](const Edge& edge) {
        return selection.contains(workspace.scene().itemOf(edge.target));
    };
    // In a cycle each would go along with the next.
    if (!std::ranges::all_of(present, goesAlong))
        std::erase_if(present, goesAlong);
    std::erase_if(present, [&](const Edge& edge) { return edge.target == target; });
    if (target == Selectable())
        return unlinkEdges(workspace, present);
    for (Edge& edge : present)
        edge.target = target;
    linkEdges(workspace, present);
}

bool canRelinkSelection(Workspace& workspace, const std::string& relationship, const Selectable& target)
{
    return !workspace.selection().contains(workspace.scene().itemOf(target)) &&
           !whyNotLink(workspace, {relationship, workspace.selection().current(), target});
}

void toggleMark(Workspace& workspace, EntityMarks::Mark mark, const authoring::EntityPath& path)
{
    const Selection& selection = workspace.selection();
    const bool isOn = workspace.marks().carriers(mark).contains(path);
    workspace.marks().set(mark, selection.contains(path) ? selection.paths() : std::vector{path}, !isOn);
}

} // namespace tidepool
