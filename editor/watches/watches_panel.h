#pragma once

#include "editor/project/game_poll.h"
#include "editor/watches/watch_rows.h"

class QBoxLayout;
class QComboBox;
class QScrollArea;

namespace tidepool {

class ChangesPane;
class EmptyState;
class QueryField;

/// The watched fields with their plots, the pauses and trails, and the changes of the selected field.
class WatchesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit WatchesPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { followList(); }
    void hideEvent(QHideEvent*) override { m_values.stop(); }

private:
    template <class Row>
    using Rows = std::vector<std::pair<Watch, Row*>>;

    QWidget* makeWatchesPane();
    void addCondition();
    void select(const Watch& field);

    void followList();
    void pollValues();
    void refresh();
    PlotSpan nextSpan() const;

    Workspace& m_workspace;
    GamePoll m_values;
    std::optional<Watch> m_selected;
    PlotSpan m_span;

    QueryField* m_condition;
    QAction* m_forSelected;
    QComboBox* m_seconds;
    QScrollArea* m_scroll;
    QBoxLayout* m_fieldColumn;
    QBoxLayout* m_switchColumn;
    Rows<FieldWatchRow> m_fields;
    Rows<SwitchedWatchRow> m_switches;
    EmptyState* m_empty;
    ChangesPane* m_changes;
};

} // namespace tidepool
