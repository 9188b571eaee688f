#pragma once

#include "core/runtime/inspection.h"

#include <QObject>

class QMenu;
class QModelIndex;
class QPersistentModelIndex;
class QPoint;

namespace tidepool {

class HierarchyModel;
class HierarchyView;
class RowMoves;
class Workspace;
enum class RowButton : std::uint8_t;

/// Answers the buttons of the tree's rows, and gives it its context menu.
class RowActions final : public QObject {
public:
    RowActions(HierarchyView& tree, const HierarchyModel& model, Workspace& workspace);

private:
    void useButton(const QModelIndex& index, RowButton button);
    void showSpawnIfKnown();
    void showMenu(QPoint point);
    void fillMenu(QMenu& menu, const QPersistentModelIndex& index);

    HierarchyView& m_tree;
    const HierarchyModel& m_model;
    Workspace& m_workspace;
    RowMoves* m_moves;
    /// The game says where an entity was spawned only once it is inspected.
    std::optional<EntityRef> m_wantedSpawn;
};

} // namespace tidepool
