#include "editor/hierarchy/folds.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"

#include <QScopedValueRollback>

#include <utility>

namespace tidepool {
namespace {

/// Rows further down than this are not unfolded for the user.
constexpr int mostUnfoldedRows = 500;

} // namespace

Folds::Folds(HierarchyView& view, const HierarchyModel& model, Workspace& workspace)
    : m_view(view), m_model(model), m_workspace(workspace)
{
    for (int top = 0; top < model.rowCount(); ++top)
        view.setUnfolded(model.index(top, 0), true);
    connect(&view, &QTreeView::expanded, this, [this](const QModelIndex& index) { remember(index, true); });
    connect(&view, &QTreeView::collapsed, this, [this](const QModelIndex& index) { remember(index, false); });
}

void Folds::remember(const QModelIndex& index, bool isUnfolded)
{
    if (m_isApplying)
        return;
    if (!m_isSearching)
        m_choices[m_model.itemAt(index)] = isUnfolded;
    else if (isUnfolded)
        m_foldedInSearch.erase(m_model.itemAt(index));
    else
        m_foldedInSearch.insert(m_model.itemAt(index));
}

void Folds::apply(bool isSearching)
{
    const QScopedValueRollback applying(m_isApplying, true);
    m_isSearching = isSearching;
    for (int top = 0; top < m_model.rowCount(); ++top) {
        int rowsLeft = mostUnfoldedRows;
        applyUnder(m_model.index(top, 0), rowsLeft);
    }

    std::vector<Selectable> unfolded;
    for (const auto& [item, isUnfolded] : m_choices) {
        if (isUnfolded && !m_foldedInSearch.contains(item))
            unfolded.push_back(item);
    }
    for (const QModelIndex& index : m_model.indexesOf(unfolded))
        m_view.setUnfolded(index, true);
}

void Folds::applyUnder(const QModelIndex& parent, int& rowsLeft)
{
    for (int position = 0; position < m_model.rowCount(parent) && rowsLeft-- > 0; ++position) {
        const QModelIndex index = m_model.index(position, 0, parent);
        if (!m_model.hasChildren(index))
            continue;
        m_view.setUnfolded(index, shouldUnfold(index));
        if (m_view.isExpanded(index))
            applyUnder(index, rowsLeft);
    }
}

bool Folds::shouldUnfold(const QModelIndex& index) const
{
    if (m_isSearching)
        return !m_foldedInSearch.contains(m_model.itemAt(index));
    if (const auto choice = m_choices.find(m_model.itemAt(index)); choice != m_choices.end())
        return choice->second;
    if (m_model.arrangement())
        return true;
    // What was placed is as it was before Play. Of the rest of a running world, only the scenes start
    // unfolded.
    const Selectable item = m_workspace.scene().itemOf(m_model.itemAt(index));
    const auto* path = std::get_if<authoring::EntityPath>(&item);
    return path ? shouldUnfold(*path) : !index.parent().parent().isValid();
}

bool Folds::shouldUnfold(const authoring::EntityPath& path) const
{
    if (const auto choice = m_choices.find(path); choice != m_choices.end())
        return choice->second;
    // An instance is one thing until it is opened.
    const std::optional<authoring::Node> node = m_workspace.reader().find(path);
    return node && !node->base();
}

void Folds::follow(const authoring::EntityPath& from, const authoring::EntityPath& to)
{
    std::vector<std::pair<authoring::EntityPath, bool>> moved;
    for (auto each = m_choices.lower_bound(from); each != m_choices.end(); each = m_choices.erase(each)) {
        const auto* path = std::get_if<authoring::EntityPath>(&each->first);
        if (!path || !from.holds(*path))
            break;
        moved.emplace_back(path->carriedAlong(from, to), each->second);
    }
    for (const auto& [path, isUnfolded] : moved)
        m_choices[path] = isUnfolded;
}

} // namespace tidepool
