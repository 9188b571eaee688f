#pragma once

#include <QMenu>
#include <QPointer>

namespace tidepool {

class Workspace;

/// Undo and Redo, which name their step, and the commands on the selection. While the game plays, the two
/// act on the changes to that. While the code has the focus, everything acts on its text.
class EditMenu final : public QMenu {
public:
    EditMenu(Workspace& workspace, QWidget* parent);

private:
    bool actsOnPlay() const;
    void addTextAction(const QString& title, QKeySequence::StandardKey key, const char* slot);
    void followFocus(QWidget* focus);
    void refresh();

    Workspace& m_workspace;
    QAction* m_undo;
    QAction* m_redo;
    QList<QAction*> m_sceneActions;
    QList<QAction*> m_textActions;
    /// The part of the code panel that has the focus, if any.
    QPointer<QWidget> m_code;
};

} // namespace tidepool
