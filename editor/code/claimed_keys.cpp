#include "editor/code/claimed_keys.h"

#include "editor/widgets/controls.h"

#include <QAction>
#include <QKeyEvent>

#include <algorithm>

namespace tidepool {

QAction* ClaimedKeys::add(const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& run, const QIcon& icon)
{
    QAction* action = makeAction(icon, text, keys, this);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, run);
    m_actions << action;
    return action;
}

bool ClaimedKeys::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const auto actionFor = [&](Qt::KeyboardModifiers ignored) {
        const QKeySequence keys(QKeyCombination(press.modifiers() & ~ignored, Qt::Key(press.key())));
        return std::ranges::find_if(m_actions,
                                    [&](const QAction* each) { return each->shortcuts().contains(keys); });
    };
    auto action = actionFor(Qt::KeypadModifier);
    // On some keyboards a sign such as / takes Shift.
    if (action == m_actions.end() && press.key() < Qt::Key_A)
        action = actionFor(Qt::KeypadModifier | Qt::ShiftModifier);
    if (action == m_actions.end())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        (*action)->trigger();
    return true;
}

} // namespace tidepool
