#include "editor/window/edit_menu.h"

#include "editor/code/code_panel.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QMenuBar>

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
    const qsizetype fixedCount = actions().size();
    workspace.commands().fillMenu(*this);
    m_sceneActions = actions().mid(fixedCount);
    addTextAction("Cut", QKeySequence::Cut, "cut");
    addTextAction("Copy", QKeySequence::Copy, "copy");
    addTextAction("Paste", QKeySequence::Paste, "paste");
    addTextAction("Select All", QKeySequence::SelectAll, "selectAll");

    connect(m_undo, &QAction::triggered, this,
            [this] { actsOnPlay() ? m_workspace.playEditing().undo() : m_workspace.editing().undo(); });
    connect(m_redo, &QAction::triggered, this,
            [this] { actsOnPlay() ? m_workspace.playEditing().redo() : m_workspace.editing().redo(); });
    connect(&workspace.editing().history(), &QUndoStack::indexChanged, this, &EditMenu::refresh);
    connect(&workspace.playEditing(), &PlayEditing::changed, this, &EditMenu::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &EditMenu::refresh);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* focus) { followFocus(focus); });
    refresh();
}

bool EditMenu::actsOnPlay() const
{
    return m_workspace.game().state() != PlayState::Stopped && !m_code;
}

void EditMenu::addTextAction(const QString& title, QKeySequence::StandardKey key, const char* slot)
{
    // The keys are only shown: the text has them already.
    auto* action = new QAction(title + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), this);
    // Not to the menu, which cuts its connections to an action that it lets go of.
    connect(action, &QAction::triggered, action, [this, slot] {
        if (m_code && m_code->metaObject()->indexOfSlot(QByteArray(slot) + "()") >= 0)
            QMetaObject::invokeMethod(m_code, slot);
    });
    m_textActions << action;
}

void EditMenu::followFocus(QWidget* focus)
{
    // Menus only borrow it.
    if (!focus || qobject_cast<const QMenu*>(focus) || qobject_cast<const QMenuBar*>(focus))
        return;
    const QWidget* panel = focus;
    while (panel && !dynamic_cast<const CodePanel*>(panel))
        panel = panel->parentWidget();
    m_code = panel ? focus : nullptr;
    for (QAction* action : m_code ? m_sceneActions : m_textActions)
        removeAction(action);
    addActions(m_code ? m_textActions : m_sceneActions);
    refresh();
}

void EditMenu::refresh()
{
    const auto present = [](QAction& action, const QString& verb, const QString& title, bool isPossible) {
        action.setEnabled(isPossible && !title.isEmpty());
        action.setText((verb + ' ' + escapeMnemonics(title)).trimmed());
    };
    if (actsOnPlay()) {
        const bool isPossible = m_workspace.game().acceptsEdits();
        present(*m_undo, "Undo", m_workspace.playEditing().undoTitle(), isPossible);
        present(*m_redo, "Redo", m_workspace.playEditing().redoTitle(), isPossible);
    } else {
        present(*m_undo, "Undo", m_workspace.editing().history().undoText(), true);
        present(*m_redo, "Redo", m_workspace.editing().history().redoText(), true);
    }
}

} // namespace tidepool
