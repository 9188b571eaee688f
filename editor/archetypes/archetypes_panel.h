#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace tidepool {

class EmptyState;
class FigureTable;
class Workspace;

/// How the game's entities are stored: each set of components, with its rows and its memory.
class ArchetypesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ArchetypesPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override;

private:
    void refresh();

    Workspace& m_workspace;
    QLineEdit* m_search;
    QLabel* m_total;
    FigureTable* m_table;
    EmptyState* m_empty;
};

} // namespace tidepool
