#pragma once

#include "core/authoring/scenes/tree_edits.h"
#include "editor/project/selection.h"

#include <QRect>

class QModelIndex;
class QPainter;
class QTreeView;

namespace tidepool {

class HierarchyModel;

/// Where in the open scene something that is let go over the tree would land.
struct DropPlace {
    /// Nothing if the scene has no file yet.
    std::optional<authoring::Slot> slot;
    /// The row that it goes into, or a line where it goes between two.
    QRect mark;
    bool isBetweenRows = false;
    /// False if the edit would be refused.
    bool isPossible = true;
    /// In place of a slot, while the game plays. Nothing for the top of the scene.
    std::optional<EntityRef> liveParent;
    /// In place of both, while the tree is arranged by a relationship. Nothing to unlink.
    Selectable target;

    void paint(QPainter& painter) const;
};

/// The middle of a row is inside its entity, and its edges are beside it. Anywhere else is the end of the
/// scene.
DropPlace dropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point);
/// The same while the game plays. Entities have no order then, so a whole row is inside its entity.
DropPlace liveDropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point);
/// The same in a tree that is arranged by a relationship. A scene's row is its top.
DropPlace linkDropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point);
/// Before the child at `position`, in a tree of any of the three kinds. It has no mark.
DropPlace dropPlaceAmong(const HierarchyModel& model, const QModelIndex& parent, int position);

/// A heading or a scene.
bool isTopRow(const HierarchyModel& model, const QModelIndex& index);

} // namespace tidepool
