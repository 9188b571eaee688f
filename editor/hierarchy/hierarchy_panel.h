#pragma once

#include "editor/hierarchy/folds.h"
#include "editor/hierarchy/model/outline.h"
#include "editor/hierarchy/scroll_anchor.h"
#include "editor/hierarchy/selection_link.h"
#include "editor/project/game_poll.h"

#include <QTimer>
#include <QWidget>

namespace tidepool {

class ArrangementBar;
class EmptyState;
class QueryField;

/// While the game is stopped: the open scene as its text has it, what code spawned, and the singletons.
/// While it plays: the entities of both worlds, as they come and go.
class HierarchyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit HierarchyPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { followGame(); }

private:
    bool isStopped() const;
    bool isSearching() const { return !m_words.isEmpty() || m_matches; }
    void connectTree();
    void connectArranging();
    void followText();
    void followGame();
    void followState();
    void followEdges();
    void showWorld();
    void startSearch();
    void takeMatches(QueryMatches matches);
    void searchText();
    void showSearch();
    /// Folds new rows, and hides the rows at the top that have nothing to show.
    void tidy();

    void startRenaming(const authoring::EntityPath& path);

    Workspace& m_workspace;
    HierarchyModel* m_model;
    QueryField* m_search;
    ArrangementBar* m_arranging;
    HierarchyView* m_tree;
    EmptyState* m_empty;
    Folds m_folds;
    ScrollAnchor m_anchor;
    SelectionLink m_selection;
    Outliner m_outliner;

    // A search is either words, or a query that the game answers.
    QString m_words;
    GamePoll m_poll;
    std::optional<QueryMatches> m_matches;
    bool m_isQueryNew = false;
    bool m_areMatchesShown = true;

    bool m_wasStopped = true;
    std::shared_ptr<const EntityList> m_shownEntities;
    std::shared_ptr<const Arrangement> m_shownArrangement;
    std::size_t m_shownSingletons = 0;
    QTimer m_rest;
    QTimer m_typedKeys;
};

} // namespace tidepool
