#include "editor/widgets/keyboard_manners.h"

#include "editor/theme/colors.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>

namespace tidepool {
namespace {

class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& framed) : QWidget(&framed)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(framed.size());
        show();
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colors().accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
};

bool showsOwnFocus(const QWidget& widget)
{
    return qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QAbstractButton*>(&widget) ||
           qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QMenuBar*>(&widget) ||
           widget.window()->windowType() == Qt::Popup || widget.isWindow();
}

/// In a dialog, Enter is for the default button.
bool pressByEnter(QObject* watched, const QKeyEvent& key)
{
    auto* button = qobject_cast<QAbstractButton*>(watched);
    if (!button || !button->hasFocus() || qobject_cast<QDialog*>(button->window()) || key.isAutoRepeat() ||
        (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter))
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

KeyboardManners::KeyboardManners(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool KeyboardManners::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress: return pressByEnter(watched, *static_cast<QKeyEvent*>(event));
    case QEvent::FocusIn:
        if (auto* focused = qobject_cast<QWidget*>(watched); focused && focused->hasFocus())
            followFocus(*focused, static_cast<QFocusEvent*>(event)->reason());
        break;
    case QEvent::MouseButtonPress: delete m_ring; break;
    case QEvent::Resize:
        if (m_ring && m_ring->parent() == watched)
            m_ring->resize(m_ring->parentWidget()->size());
        break;
    default: break;
    }
    return false;
}

void KeyboardManners::followFocus(QWidget& focused, Qt::FocusReason reason)
{
    // A menu or a dialog gives the focus back.
    if (m_ring && (m_ring->parent() == &focused || m_ring->window() != focused.window()))
        return;
    delete m_ring;
    const bool isByKey =
        reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason;
    if (isByKey && !showsOwnFocus(focused))
        m_ring = new FocusRing(focused);
}

} // namespace tidepool
