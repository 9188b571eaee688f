#include "tests/editor/code/open_code.h"

#include <QApplication>

namespace tidepool {
namespace {

QWidget* keyTarget()
{
    QWidget* popup = QApplication::activePopupWidget();
    if (!popup)
        return QApplication::focusWidget();
    return popup->focusWidget() ? popup->focusWidget() : popup;
}

} // namespace

OpenCode::OpenCode(const QString& code) : EditedGame(code)
{
    keys("Ctrl+F2");
    click(view()->viewport());
    keys("Ctrl+Home");
}

void OpenCode::startFrom(const QByteArray& bytes, const QString& file) const
{
    QCOMPARE(workspace().documents().save(), std::nullopt);
    write(file, bytes);
    workspace().project().read();
    QVERIFY(tabs()->open(pathOfFile(file).toStdString()));
    click(view()->viewport());
    keys("Ctrl+Home");
}

QPoint OpenCode::pointOf(const QString& text) const
{
    const QRect box = view()->rectAt(static_cast<int>(shown().indexOf(text)));
    return box.center() + QPoint(1, 0) - view()->viewport()->pos();
}

void OpenCode::clickBefore(const QString& text, Qt::KeyboardModifiers modifiers) const
{
    QVERIFY2(shown().contains(text), qPrintable(text));
    click(view()->viewport(), pointOf(text), modifiers);
}

void OpenCode::keys(const char* sequence) const
{
    for (const QString& each : QString(sequence).split(", ")) {
        const QKeyCombination key = QKeySequence(each)[0];
        QTest::keyClick(keyTarget(), key.key(), key.keyboardModifiers());
    }
}

void OpenCode::type(const QString& text) const
{
    for (const QChar character : text) {
        if (character == '\n')
            keys("Return");
        else
            QTest::sendKeyEvent(QTest::Click, keyTarget(), Qt::Key_unknown, character, {});
    }
}

} // namespace tidepool
