#include "editor/hierarchy/row_moves.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"

#include <QAction>

#include <algorithm>

namespace tidepool {
namespace {

/// The first and the last of the selected rows that are siblings of this one.
std::pair<int, int> selectedRunAround(const QModelIndex& row, const QItemSelection& selection)
{
    std::pair run(row.row(), row.row());
    for (const QItemSelectionRange& range : selection) {
        if (range.parent() == row.parent())
            run = {std::min(run.first, range.top()), std::max(run.second, range.bottom())};
    }
    return run;
}

} // namespace

RowMoves::RowMoves(HierarchyView& tree, const HierarchyModel& model, Workspace& workspace)
    : QObject(&tree), m_tree(tree), m_model(model), m_workspace(workspace)
{
    const auto add = [this](const QString& text, Qt::Key key, const std::function<void()>& run) {
        QAction* action = makeAction({}, text, {Qt::CTRL | Qt::SHIFT | key}, this);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
        connect(action, &QAction::triggered, this, run);
        m_tree.addAction(action);
        return action;
    };
    add("Move Up", Qt::Key_Up, [this] { move(Way::Up); });
    add("Move Down", Qt::Key_Down, [this] { move(Way::Down); });
    add("Move Into the Row Above", Qt::Key_Right, [this] { move(Way::In); });
    add("Move Out of Its Parent", Qt::Key_Left, [this] { move(Way::Out); });
    m_moveUnder = add("Move Under…", Qt::Key_M, [this] { askForParent(); });

    const auto followSelection = [this] {
        for (QAction* action : findChildren<QAction*>())
            action->setEnabled(isEntity(m_workspace.selection().current()));
    };
    connect(&workspace.selection(), &Selection::changed, this, followSelection);
    followSelection();
}

void RowMoves::move(Way way)
{
    const QModelIndex row = m_tree.currentIndex();
    const QModelIndex parent = row.parent();
    if (!parent.isValid() || !m_tree.selectionModel()->isSelected(row))
        return;
    if ((way == Way::Up || way == Way::Down) && (m_model.arrangement() || !m_model.pathAt(row)))
        return m_workspace.tell("Only the entities of a scene's file have an order, under their parents.");

    const auto [first, last] = selectedRunAround(row, m_tree.selectionModel()->selection());
    if (way == Way::Up && first > 0) {
        dropAmong(parent, first - 1);
    } else if (way == Way::Down && last + 1 < m_model.rowCount(parent)) {
        dropAmong(parent, last + 2);
    } else if (way == Way::In && first > 0) {
        const QModelIndex above = row.siblingAtRow(first - 1);
        m_tree.expand(above);
        dropAmong(above, m_model.rowCount(above));
    } else if (way == Way::Out && !isTopRow(m_model, parent)) {
        dropAmong(parent.parent(), parent.row() + 1);
    }
}

void RowMoves::dropAmong(const QModelIndex& parent, int position)
{
    emit m_tree.selectionDropped(dropPlaceAmong(m_model, parent, position));
}

void RowMoves::askForParent()
{
    m_workspace.picking().begin(this, [this](const Selectable& parent) {
        DropPlace place{.liveParent = m_workspace.scene().entityOf(parent), .target = parent};
        if (const auto* path = std::get_if<authoring::EntityPath>(&parent)) {
            place.slot = authoring::Slot{*path};
            place.target = path->isRoot() ? Selectable() : parent;
        }
        emit m_tree.selectionDropped(place);
    });
}

} // namespace tidepool
