#pragma once

#include "editor/project/selection.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace tidepool {

class EmptyState;
class HierarchyModel;
class Workspace;

/// The entities of both worlds and the singletons, as they come and go.
class HierarchyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit HierarchyPanel(Workspace& workspace);

private:
    void followGame();
    void refresh();
    void unfoldTopLevels();
    void search();
    /// Returns the selected row, if the tree has it.
    QModelIndex markSelection();
    void revealSelection();

    Workspace& m_workspace;
    HierarchyModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    EmptyState* m_empty;

    std::shared_ptr<const EntityList> m_shownEntities;
    std::size_t m_shownSingletons = 0;
    /// Scenes start unfolded, except those that the user has folded.
    std::vector<Selectable> m_folded;
    bool m_isUpdating = false;
    QTimer m_rest;
    QTimer m_typingPause;
};

} // namespace tidepool
