#pragma once

#include "core/authoring/scenes/tree_edits.h"
#include "editor/project/scene/entity_marks.h"
#include "editor/project/selection.h"

// What the user asks for in the tree, as steps of the history. The selection follows.

namespace tidepool {

struct Arrangement;
class Workspace;

/// The entities stay where they are in the world, or the user is told why not.
void moveSelectionTo(Workspace& workspace, const authoring::Slot& slot);

/// Gives the selected entities that target, or with nothing takes theirs away. One that is listed under
/// another of them goes along as it is.
void relinkSelection(Workspace& workspace, const Arrangement& arrangement, const Selectable& target);
/// Whether that is likely to be done. It is quick, however many are selected.
bool canRelinkSelection(Workspace& workspace, const std::string& relationship, const Selectable& target);

/// If the entity is selected, the rest of the selection goes with it. This is no step of the history.
void toggleMark(Workspace& workspace, EntityMarks::Mark mark, const authoring::EntityPath& path);

} // namespace tidepool
