#include "editor/hierarchy/row_keys.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"
#include "editor/widgets/keyboard_manners.h"
#include "editor/widgets/query_field.h"

#include <QApplication>
#include <QShortcut>

namespace tidepool {

RowKeys::RowKeys(HierarchyView& tree, const HierarchyModel& model, QueryField& search, Workspace& workspace)
    : QObject(&tree), m_tree(tree), m_model(model), m_search(search), m_workspace(workspace)
{
    connect(&search, &QueryField::entered, this, &RowKeys::enterTree);
    new QShortcut(Qt::Key_Down, &search, this, &RowKeys::enterTree, Qt::WidgetWithChildrenShortcut);
    connect(&workspace.picking(), &EntityPicking::changed, this, &RowKeys::followPicking);
}

QModelIndex RowKeys::firstMatch() const
{
    const QString wanted = m_search.query().trimmed();
    for (int top = 0; top < m_model.rowCount() && !wanted.isEmpty(); ++top) {
        QModelIndex row = m_model.index(0, 0, m_model.index(top, 0));
        if (m_tree.isRowHidden(top, {}) || !row.isValid())
            continue;
        // A row with children may be there only for their sake.
        while (m_model.rowCount(row) > 0 && !m_model.lookAt(row).name.contains(wanted, Qt::CaseInsensitive))
            row = m_model.index(0, 0, row);
        return row;
    }
    return {};
}

void RowKeys::enterTree()
{
    m_tree.setFocus(Qt::TabFocusReason);
    if (const QModelIndex match = firstMatch(); match.isValid()) {
        m_tree.setCurrentIndex(match);
        m_tree.scrollTo(match);
    }
}

void RowKeys::followPicking()
{
    if (!m_workspace.picking().isActive()) {
        if (QWidget* asker = std::exchange(m_asker, nullptr); asker && m_tree.hasFocus())
            asker->setFocus();
    } else if (isKeyboardInUse() && !m_tree.visibleRegion().isEmpty()) {
        m_asker = QApplication::focusWidget();
        m_tree.setFocus();
        m_workspace.tell("Choose an entity in the hierarchy and press Enter, or click one. Esc cancels.");
    }
}

} // namespace tidepool
