#include "editor/window/edit_menu.h"

#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"

namespace tidepool {

EditMenu::EditMenu(Workspace& workspace, QWidget* parent)
    : QMenu("&Edit", parent),
      m_workspace(workspace),
      m_undo(makeAction({}, "Undo", {QKeySequence("Ctrl+Z")}, this)),
      m_redo(makeAction({}, "Redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, this))
{
    setObjectName("editMenu");
    addActions({m_undo, m_redo});
    addSeparator();
    workspace.commands().fillMenu(*this);

    connect(m_undo, &QAction::triggered, &workspace.editing(), &Editing::undo);
    connect(m_redo, &QAction::triggered, &workspace.editing(), &Editing::redo);
    connect(&workspace.editing().history(), &QUndoStack::indexChanged, this, &EditMenu::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &EditMenu::refresh);
    refresh();
}

void EditMenu::refresh()
{
    const QUndoStack& history = m_workspace.editing().history();
    const bool isStopped = m_workspace.game().state() == PlayState::Stopped;
    m_undo->setText(("Undo " + history.undoText().replace('&', "&&")).trimmed());
    m_redo->setText(("Redo " + history.redoText().replace('&', "&&")).trimmed());
    m_undo->setEnabled(isStopped && history.canUndo());
    m_redo->setEnabled(isStopped && history.canRedo());
}

} // namespace tidepool
