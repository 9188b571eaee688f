#pragma once

#include "editor/project/selection.h"

#include <QObject>

#include <map>

namespace tidepool {

class HierarchyModel;
class HierarchyView;
class Workspace;

/// Decides which rows are unfolded. What the user chose outlasts the row, so it holds after a search,
/// an undone delete or a visit to another scene.
class Folds final : public QObject {
public:
    Folds(HierarchyView& view, const HierarchyModel& model, Workspace& workspace);

    /// For when rows have come. During a search, all that leads to a match is unfolded.
    void apply(bool isSearching);
    /// What the user folds during a search holds only for that search.
    void startSearch() { m_foldedInSearch.clear(); }
    /// After a rename or a move.
    void follow(const authoring::EntityPath& from, const authoring::EntityPath& to);

private:
    void remember(const QModelIndex& index, bool isUnfolded);
    bool shouldUnfold(const QModelIndex& index) const;
    bool shouldUnfold(const authoring::EntityPath& path) const;
    void applyUnder(const QModelIndex& parent, int& rowsLeft);

    HierarchyView& m_view;
    const HierarchyModel& m_model;
    Workspace& m_workspace;
    std::map<Selectable, bool> m_choices;
    std::set<Selectable> m_foldedInSearch;
    bool m_isSearching = false;
    bool m_isApplying = false;
};

} // namespace tidepool
