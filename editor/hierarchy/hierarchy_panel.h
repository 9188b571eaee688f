#pragma once

#include "editor/hierarchy/folds.h"
#include "editor/hierarchy/selection_link.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace tidepool {

class EmptyState;
enum class RowButton : std::uint8_t;

/// While the game is stopped: the open scene as its text has it, what code spawned, and the singletons.
/// While it plays: the entities of both worlds, as they come and go.
class HierarchyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit HierarchyPanel(Workspace& workspace);

private:
    bool isStopped() const;
    void connectTree();
    void followText();
    void followGame();
    void followState();
    void showWorld();
    void search();
    /// Folds new rows, and hides the rows at the top that have nothing to show.
    void tidy();

    void startRenaming(const authoring::EntityPath& path);
    void useButton(const QModelIndex& index, RowButton button);
    void showSpawnIfKnown();
    void showMenu(QPoint point);

    Workspace& m_workspace;
    HierarchyModel* m_model;
    QLineEdit* m_search;
    HierarchyView* m_tree;
    EmptyState* m_empty;
    Folds m_folds;
    SelectionLink m_selection;

    std::shared_ptr<const EntityList> m_shownEntities;
    std::size_t m_shownSingletons = 0;
    /// The game says where an entity was spawned only once it is inspected.
    std::optional<EntityRef> m_wantedSpawn;
    QTimer m_rest;
    QTimer m_typingPause;
};

} // namespace tidepool
