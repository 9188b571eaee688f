#include "editor/hierarchy/selection_link.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

/// Neighbours make one range, since a view's work grows with the number of ranges.
QItemSelection rangesOf(QModelIndexList indexes)
{
    std::ranges::sort(indexes, {}, [](const QModelIndex& index) {
        return std::pair(index.parent().internalId(), index.row());
    });
    const auto isGap = [](const QModelIndex& upper, const QModelIndex& lower) {
        return upper.siblingAtRow(upper.row() + 1) != lower;
    };
    QItemSelection ranges;
    for (auto first = indexes.cbegin(); first != indexes.cend();) {
        const auto last = std::min(std::adjacent_find(first, indexes.cend(), isGap), indexes.cend() - 1);
        ranges.append({*first, *last});
        first = last + 1;
    }
    return ranges;
}

} // namespace

SelectionLink::SelectionLink(HierarchyView& view, const HierarchyModel& model, Workspace& workspace)
    : m_view(view), m_model(model), m_workspace(workspace)
{
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &SelectionLink::shareRows);
    connect(&workspace.picking(), &EntityPicking::changed, this, &SelectionLink::markRows);
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (m_isSharing)
            return;
        markRows();
        reveal();
    });
}

void SelectionLink::changeRows(const std::function<bool()>& change)
{
    const QScopedValueRollback busy(m_isBusy, true);
    if (change())
        markRows();
}

void SelectionLink::reveal()
{
    const QModelIndex index = m_model.indexOf(asListed(m_workspace.selection().current()));
    if (index.isValid() && !m_view.isRenaming())
        m_view.scrollTo(index);
}

Selectable SelectionLink::asListed(const Selectable& item) const
{
    const bool isStopped = m_workspace.game().state() == PlayState::Stopped;
    const std::optional<EntityRef> entity = isStopped ? std::nullopt : m_workspace.scene().entityOf(item);
    return entity ? *entity : item;
}

Selectable SelectionLink::asShared(const QModelIndex& index) const
{
    return m_workspace.scene().itemOf(m_model.itemAt(index));
}

void SelectionLink::markRows()
{
    const QScopedValueRollback busy(m_isBusy, true);
    std::vector<Selectable> listed;
    for (const Selectable& item : m_workspace.selection().items())
        listed.push_back(asListed(item));

    QItemSelectionModel& marks = *m_view.selectionModel();
    if (const QItemSelection wanted = rangesOf(m_model.indexesOf(listed)); wanted != marks.selection()) {
        // In one step, each old range would be compared with each new one.
        marks.clearSelection();
        marks.select(wanted, QItemSelectionModel::Select);
    }
    // Moving the current row would close the field, or lose the place of someone who is choosing.
    if (listed.empty() || m_view.isRenaming() || m_workspace.picking().isActive() ||
        marks.isSelected(marks.currentIndex()))
        return;
    if (const QModelIndex last = m_model.indexOf(listed.back()); last.isValid())
        marks.setCurrentIndex(last, QItemSelectionModel::NoUpdate);
}

void SelectionLink::shareRows()
{
    if (m_isBusy)
        return;
    std::vector<Selectable> marked;
    for (const QModelIndex& index : m_view.selectionModel()->selection().indexes())
        marked.push_back(asShared(index));

    // Those that stay keep their order. Ctrl also keeps those that a search has left without a row.
    std::vector<Selectable> items = m_workspace.selection().items();
    const std::set<Selectable> isMarked(marked.begin(), marked.end());
    const bool keepsUnlisted = QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
    std::set<Selectable> hasRow;
    if (keepsUnlisted) {
        std::vector<Selectable> listed;
        for (const Selectable& item : items)
            listed.push_back(asListed(item));
        for (const QModelIndex& index : m_model.indexesOf(listed))
            hasRow.insert(asShared(index));
    }
    std::erase_if(items, [&](const Selectable& item) {
        return !isMarked.contains(item) && (!keepsUnlisted || hasRow.contains(item));
    });
    items.insert(items.end(), marked.begin(), marked.end());
    if (const Selectable current = asShared(m_view.currentIndex()); isMarked.contains(current)) {
        std::erase(items, current);
        items.push_back(current);
    }

    const QScopedValueRollback sharing(m_isSharing, true);
    m_workspace.selection().set(std::move(items));
}

} // namespace tidepool
