#pragma once

#include "editor/project/game_poll.h"
#include "editor/table/table_contents.h"
#include "editor/widgets/latest_job.h"

#include <QWidget>

class QLabel;

namespace tidepool {

class EmptyState;
class QueryField;
class TableModel;
class TableView;
class Workspace;

/// All entities of a query, with a column for each field. The game's thread copies them, a worker sorts
/// them, and this thread makes text of the rows in view. Out of sight, it costs nothing.
class TablePanel final : public QWidget {
public:
    explicit TablePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { startAsking(); }
    void hideEvent(QHideEvent*) override;

private:
    void followGame();
    void startAsking();
    void sort();
    void present(std::shared_ptr<const TableContents> contents);

    Workspace& m_workspace;
    TableModel* m_model;
    QueryField* m_query;
    QLabel* m_count;
    TableView* m_table;
    EmptyState* m_empty;

    GamePoll m_poll;
    std::uint64_t m_run = 0;
    /// The newest, which may not be on show yet.
    std::shared_ptr<const TableCopy> m_copy;
    LatestJob m_sorting;
};

} // namespace tidepool
