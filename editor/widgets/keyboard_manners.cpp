#include "editor/widgets/keyboard_manners.h"

#include "editor/theme/mnemonics.h"
#include "editor/widgets/focus_keeper.h"
#include "editor/widgets/focus_ring.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace tidepool {
namespace {

bool wasLastInputAKey = false;

void scrollToFocus(QWidget& focused)
{
    constexpr int margin = 24;
    for (QWidget* above = &focused; !above->isWindow(); above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above->parentWidget()))
            area->ensureWidgetVisible(&focused, 0, margin);
    }
}

void startAtFirstEntry(QMenu& menu)
{
    QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier);
    if (menu.isVisible() && !menu.activeAction())
        QApplication::sendEvent(&menu, &down);
}

/// In a dialog's form, Enter is for the default button, unless a tool button has the focus.
bool pressByEnter(QObject* watched, const QKeyEvent& key)
{
    auto* button = qobject_cast<QAbstractButton*>(watched);
    if (!button || !button->hasFocus() || key.isAutoRepeat() ||
        (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) ||
        (qobject_cast<QDialog*>(button->window()) && !qobject_cast<QToolButton*>(button)))
        return false;
    // As Space, which also opens a button's menu.
    const QPointer alive(button);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent space(type, Qt::Key_Space, Qt::NoModifier);
        if (alive)
            static_cast<QObject*>(alive)->event(&space);
    }
    return true;
}

} // namespace

bool isKeyboardInUse()
{
    return wasLastInputAKey;
}

KeyboardManners::KeyboardManners(QObject* parent) : QObject(parent), m_keeper(new FocusKeeper(this))
{
    wasLastInputAKey = false;
    qApp->installEventFilter(this);
}

bool KeyboardManners::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    // Unlike the key press, this comes for shortcuts too.
    case QEvent::ShortcutOverride:
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Alt)
            showMnemonics(true);
        else if (key != Qt::Key_Shift && key != Qt::Key_Control)
            wasLastInputAKey = true;
        break;
    case QEvent::KeyPress: return pressByEnter(watched, *static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
        wasLastInputAKey = false;
        showMnemonics(false);
        delete m_ring;
        break;
    case QEvent::FocusIn:
        if (auto* focused = qobject_cast<QWidget*>(watched); focused && focused->hasFocus())
            followFocus(*focused, static_cast<QFocusEvent*>(event)->reason());
        break;
    case QEvent::Show:
        if (auto* menu = qobject_cast<QMenu*>(watched); menu && wasLastInputAKey)
            QTimer::singleShot(0, menu, [menu] { startAtFirstEntry(*menu); });
        break;
    case QEvent::Move:
        if (qobject_cast<QDockWidget*>(watched))
            m_keeper->checkSoon();
        break;
    default: break;
    }
    return false;
}

void KeyboardManners::followFocus(QWidget& focused, Qt::FocusReason reason)
{
    // A popup only borrows the focus.
    if ((m_ring && m_ring->parent() == &focused) || focused.window()->windowType() == Qt::Popup)
        return;
    delete m_ring;
    if (!wasLastInputAKey || reason == Qt::MouseFocusReason)
        return;
    if (FocusRing::isNeededBy(focused))
        m_ring = new FocusRing(focused);
    // A new widget has no place until the layouts have run.
    if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason)
        QTimer::singleShot(0, &focused, [&focused] { scrollToFocus(focused); });
}

} // namespace tidepool
