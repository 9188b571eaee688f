#include "editor/hierarchy/row_actions.h"

#include "editor/hierarchy/hierarchy_edits.h"
#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/hierarchy/row_moves.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/watching/watch_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/menus.h"

#include <QMenu>

namespace tidepool {

RowActions::RowActions(HierarchyView& tree, const HierarchyModel& model, Workspace& workspace)
    : QObject(&tree),
      m_tree(tree),
      m_model(model),
      m_workspace(workspace),
      m_moves(new RowMoves(tree, model, workspace))
{
    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, this, &RowActions::showMenu);
    offerWhileFocused(tree, [this](QMenu& menu) { fillMenu(menu, m_tree.currentIndex()); });
    connect(&tree, &HierarchyView::buttonClicked, this, &RowActions::useButton);
    connect(&workspace.game(), &RunningGame::updated, this, &RowActions::showSpawnIfKnown);
}

void RowActions::useButton(const QModelIndex& index, RowButton button)
{
    if (const authoring::EntityPath* path = m_model.pathAt(index)) {
        toggleMark(m_workspace, markOf(button), *path);
    } else if (const auto* entity = std::get_if<EntityRef>(&m_model.itemAt(index))) {
        m_wantedSpawn = *entity;
        m_workspace.selection().select(*entity);
        showSpawnIfKnown();
    }
}

void RowActions::showSpawnIfKnown()
{
    if (!m_wantedSpawn)
        return;
    const GameReport& report = m_workspace.game().report();
    if (m_workspace.selection().current() != Selectable(*m_wantedSpawn)) {
        m_wantedSpawn.reset();
    } else if (report.inspected && report.inspected->ref == m_wantedSpawn) {
        m_wantedSpawn.reset();
        m_workspace.reveal({report.program->sources, report.inspected->spawnedAt});
    }
}

void RowActions::showMenu(QPoint point)
{
    QMenu* menu = makePopupMenu(&m_tree);
    fillMenu(*menu, m_tree.indexAt(point));
    menu->popup(m_tree.viewport()->mapToGlobal(point));
}

void RowActions::fillMenu(QMenu& menu, const QPersistentModelIndex& index)
{
    m_workspace.commands().fillMenu(menu);
    const auto addButton = [&](const QString& text, const char* iconName, RowButton button) {
        menu.addAction(icon(iconName), text, this, [this, index, button] { useButton(index, button); })
            ->setObjectName(text);
    };
    menu.addSeparator();
    menu.addAction(m_moves->moveUnderAction());
    addLinkActions(menu, m_workspace, m_workspace.scene().itemOf(m_model.itemAt(index)));
    menu.addSeparator();
    if (const authoring::EntityPath* path = m_model.pathAt(index); path && !path->isRoot()) {
        const auto carries = [&](RowButton button) {
            return m_workspace.marks().carriers(markOf(button)).contains(*path);
        };
        addButton(carries(RowButton::Hide) ? "Show" : "Hide", "eye", RowButton::Hide);
        addButton(carries(RowButton::Lock) ? "Unlock" : "Lock", "unlock", RowButton::Lock);
    } else if (m_model.lookAt(index).kind == RowLook::Kind::Spawned) {
        addButton("Show the Spawn", "code-slash", RowButton::ShowSpawn);
    }
    menu.addSeparator();
    addEntityWatchActions(menu, m_workspace.watches(), m_workspace.selection().current());
}

} // namespace tidepool
