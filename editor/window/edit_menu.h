#pragma once

#include <QMenu>

namespace tidepool {

class Workspace;

/// Undo and Redo, which name their step, and the commands on the selection.
class EditMenu final : public QMenu {
public:
    EditMenu(Workspace& workspace, QWidget* parent);

private:
    void refresh();

    Workspace& m_workspace;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace tidepool
