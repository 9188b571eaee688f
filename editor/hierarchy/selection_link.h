#pragma once

#include "editor/project/selection.h"

#include <QModelIndex>

#include <functional>

namespace tidepool {

class HierarchyModel;
class HierarchyView;
class Workspace;

/// Keeps the tree's selected rows and the Selection that all panels share alike.
class SelectionLink final : public QObject {
public:
    SelectionLink(HierarchyView& view, const HierarchyModel& model, Workspace& workspace);

    /// A view moves its selection off a row that goes, which must not select another entity. So all
    /// changes to the rows are made in `change`, which says whether any came, went or moved.
    void changeRows(const std::function<bool()>& change);
    bool isChangingRows() const { return m_isBusy; }
    /// Unfolds and scrolls to the item that was selected last.
    void reveal();

private:
    /// What the tree has a row for: while the game plays, its live entities stand for the authored ones.
    Selectable asListed(const Selectable& item) const;
    Selectable asShared(const QModelIndex& index) const;
    void markRows();
    void shareRows();

    HierarchyView& m_view;
    const HierarchyModel& m_model;
    Workspace& m_workspace;
    bool m_isBusy = false;
    bool m_isSharing = false;
};

} // namespace tidepool
