#pragma once

#include <QMenu>

namespace tidepool {

class Workspace;

/// Undo and Redo, which name their step, and the commands on the selection. While the game plays, the two
/// act on the changes to that, unless the code has the focus.
class EditMenu final : public QMenu {
public:
    EditMenu(Workspace& workspace, QWidget* parent);

private:
    bool actsOnPlay() const;
    void followFocus(const QWidget* focus);
    void refresh();

    Workspace& m_workspace;
    QAction* m_undo;
    QAction* m_redo;
    bool m_isInCode = false;
};

} // namespace tidepool
