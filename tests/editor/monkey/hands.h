#pragma once

#include "tests/editor/monkey/monkey.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QWindow>

namespace tidepool {

/// Scrolls to it first. Returns where its middle then is in its window.
inline QPoint scrollIntoReach(QWidget* widget)
{
    for (QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(holder))
            scroll->ensureWidgetVisible(widget);
    }
    return widget->mapTo(widget->window(), widget->rect().center());
}

/// Clicks it, unless it is out of the window.
inline void poke(QWidget* widget)
{
    if (const QPoint at = scrollIntoReach(widget); widget->window()->rect().contains(at))
        QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, at);
}

/// It stops at the window's edge, beyond which Qt Test warns.
inline void dragInWindow(QWidget* window, QPoint from, QPoint by)
{
    const QPoint to(std::clamp(from.x() + by.x(), 1, window->width() - 1),
                    std::clamp(from.y() + by.y(), 1, window->height() - 1));
    const QPointer handle(window->rect().contains(from) ? window->windowHandle() : nullptr);
    for (const auto& [action, at] : {std::pair(QTest::MousePress, from),
                                     {QTest::MouseMove, (from + to) / 2},
                                     {QTest::MouseMove, to},
                                     {QTest::MouseRelease, to}}) {
        if (handle && handle->isVisible())
            QTest::mouseEvent(action, handle, action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                              at);
    }
}

inline QString nameOfWidget(const QWidget& widget)
{
    return QString("%1 '%2'").arg(widget.metaObject()->className(), widget.objectName().isEmpty()
                                                                        ? widget.accessibleName()
                                                                        : widget.objectName());
}

/// Types over a field, and leaves it by any way or not at all.
inline void overtype(Monkey& monkey, QLineEdit* field, const QString& text)
{
    monkey.note(QString("%1 = '%2'").arg(nameOfWidget(*field), text));
    // A popup may close and go at any key.
    const QPointer window(field->window()->windowHandle());
    const auto tap = [&window](Qt::Key key, const QString& letter) {
        for (const QTest::KeyAction action : {QTest::Press, QTest::Release}) {
            if (window && window->isVisible())
                QTest::sendKeyEvent(action, window, key, letter, {});
        }
    };
    field->setFocus();
    field->selectAll();
    tap(text.isEmpty() ? Qt::Key_Backspace : Qt::Key_unknown, text);
    tap(monkey.dice().oneOf(
            {Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape, Qt::Key_End}),
        {});
}

/// Whether `act` changed the game's text. While the game plays, scene edits must not.
template <class Act>
bool editsScene(Monkey& monkey, Act act)
{
    const Monkey::Texts before = monkey.texts();
    const bool wasStopped = monkey.state() == PlayState::Stopped;
    act();
    const bool hasChanged = monkey.texts() != before;
    return Monkey::insist(wasStopped || !hasChanged, "A live edit leaves the files alone") && hasChanged;
}

} // namespace tidepool
