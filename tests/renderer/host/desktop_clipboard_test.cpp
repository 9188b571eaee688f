#include "renderer/host/desktop_clipboard.h"
#include "tests/renderer/gui/gui_run.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tidepool {

class DesktopClipboardTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<DesktopClipboard> m_clipboard = std::make_shared<DesktopClipboard>();

    QString paste(const QString& text, const std::string& logged)
    {
        QGuiApplication::clipboard()->setText(text);
        m_clipboard->fetch();
        GuiRun run("if (GUILayout.TextField(\"\", ui.name)) Debug.Log(" + logged + ");", {}, m_clipboard);
        return run.play("2 key tab\n3 key enter\n4 key leftCtrl down\n5 key v\n6 quit");
    }

private slots:
    void aFieldPastesTheDesktopsTextOnOneLine()
    {
        QCOMPARE(paste("é🐚\r\nb\tc\n", "ui.name"), QString("5 é🐚 b c"));
    }

    void aLongTextIsPastedAsFarAsItFits()
    {
        QCOMPARE(paste(QString(100'000, 'a'), "$\"{ui.name.length}\""), "5 255");
    }

    void aFieldCopiesToTheDesktop()
    {
        GuiRun run("GUILayout.TextField(\"\", ui.name);", {}, m_clipboard);
        run.play("2 key tab\n3 text é🐚\n4 key leftCtrl down\n4 key a\n5 key c\n6 quit");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), QString("é🐚"));
    }

    void aCopyOnItsWayIsNotUndoneByAPaste()
    {
        QGuiApplication::clipboard()->setText("old");
        m_clipboard->setText("new");
        m_clipboard->fetch();
        QCOMPARE(m_clipboard->text(), "new");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "new");
    }
};

TIDEPOOL_TEST(DesktopClipboardTest)

} // namespace tidepool

#include "desktop_clipboard_test.moc"
