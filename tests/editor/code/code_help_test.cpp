#include "editor/code/assist/completion_list.h"
#include "tests/editor/code/open_code.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QTextDocumentFragment>

namespace tidepool {

class CodeHelpTest : public QObject {
    Q_OBJECT

    static inline const QByteArray game = "scene Main { }\n"
                                          "/// How far the water has come.\n"
                                          "singleton Sea { float level; float salt; }\n"
                                          "\n"
                                          "system Rise(mut Sea sea) {\n"
                                          "    sea.level = Math.Max(sea.level, 1);\n"
                                          "}\n"
                                          "\n"
                                          "system Measure(Sea sea) {\n"
                                          "    Debug.Assert(sea.level < 5);\n"
                                          "}\n";
    std::unique_ptr<OpenCode> m_editor;

    QString tip(const QString& name) const
    {
        return QTextDocumentFragment::fromHtml(m_editor->textOf(name)).toPlainText();
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<OpenCode>(game); }
    void cleanupTestCase() { m_editor.reset(); }
    void init()
    {
        QVERIFY(activate(m_editor->window()));
        m_editor->startFrom(game);
    }

    void completionNarrowsAndCallHelpFollows()
    {
        const OpenCode& editor = *m_editor;
        auto* list = editor.find<CompletionList>()->findChild<QListWidget*>();
        editor.clickBefore("sea.level =");
        editor.keys("End, Return");
        editor.type("sea.");
        QTRY_VERIFY(list->isVisible());
        QCOMPARE(list->currentItem()->text(), "level");
        editor.type("sa");
        QCOMPARE(list->count(), 1);
        editor.keys("Return");
        editor.type(" = Math.cl");
        QTRY_VERIFY(list->isVisible());
        editor.shoot("completion");
        clickRow(list, list->model()->index(0, 0));
        QCOMPARE(editor.line(), "    sea.salt = Math.Clamp");

        editor.type("(1, ");
        QTRY_VERIFY(tip("callTip").contains("Clamp("));
        editor.shoot("call");
        editor.type("0, 2);");
        QTRY_COMPARE(tip("callTip"), "");
        QCOMPARE(editor.line(), "    sea.salt = Math.Clamp(1, 0, 2);");
    }

    void savingClosesTheCompletionList()
    {
        const OpenCode& editor = *m_editor;
        editor.clickBefore("level =");
        editor.keys("Ctrl+Space");
        QTRY_VERIFY(editor.find<CompletionList>()->isVisible());
        editor.keys("Ctrl+S");
        QVERIFY(!editor.find<CompletionList>()->isVisible());
    }

    void hoverTellsDocsAndWaits()
    {
        const OpenCode& editor = *m_editor;
        const QPoint point = editor.view()->viewport()->mapTo(editor.window(), editor.pointOf("easure"));
        QTest::mouseMove(editor.window()->windowHandle(), point);
        QTRY_VERIFY(tip("hoverTip").contains("Rise"));
        editor.shoot("hover");
        editor.clickBefore("ea sea");
        QCOMPARE(tip("hoverTip"), "");
        editor.keys("Ctrl+I");
        QTRY_VERIFY(tip("hoverTip").contains("How far the water"));
    }

    void definitionsAreVisitedAndLeft()
    {
        const OpenCode& editor = *m_editor;
        editor.clickBefore("vel < 5");
        editor.keys("F12");
        QTRY_COMPARE(editor.view()->currentLine(), 3);
        editor.keys("Alt+Left");
        QCOMPARE(editor.view()->currentLine(), 10);

        editor.clickBefore("ax(", Qt::ControlModifier);
        QTRY_VERIFY(editor.view()->isReadOnly());
        QVERIFY(editor.line().contains("Max("));
        editor.shoot("prelude");
        const QString builtIn = editor.shown();
        editor.keys("X, Delete, Return, Ctrl+D, Ctrl+X");
        QCOMPARE(editor.shown(), builtIn);
        editor.keys("Alt+Left");
        QCOMPARE(editor.currentTab(), "game.tide");
        editor.keys("Alt+Right");
        QVERIFY(editor.line().contains("Max("));
    }

    void aMistakeIsMarkedAsItIsTypedAndFixed()
    {
        const OpenCode& editor = *m_editor;
        editor.clickBefore("Debug");
        editor.type("sea.salt = 1; ");
        QTRY_COMPARE(editor.view()->marks().problems().size(), 1U);
        editor.keys("Ctrl+Home, Return, F4");
        QCOMPARE(editor.view()->currentLine(), 11);
        QVERIFY(editor.catchUp());

        editor.keys("Ctrl+.");
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        editor.shoot("error");
        editor.keys("Return");
        QVERIFY(editor.shown().contains("Measure(mut Sea sea)"));
        QCOMPARE(editor.view()->currentLine(), 11);
        QTRY_VERIFY(editor.view()->marks().problems().empty());
    }

    void aFaultMarksItsLineUntilTheGameStops()
    {
        const OpenCode& editor = *m_editor;
        editor.clickBefore("1);");
        editor.type("9");
        // Play waits for what was just typed.
        editor.keys("F5");
        QTRY_COMPARE_WITH_TIMEOUT(editor.view()->marks().pausedLine(), 10, 20000);
        QVERIFY(editor.view()->isVisible());
        editor.shoot("paused");
        const QString before = editor.shown();
        editor.keys("W, Space");
        QCOMPARE(editor.shown(), before);

        editor.clickBefore("scene Main");
        editor.keys("Return");
        QCOMPARE(editor.view()->marks().pausedLine(), 11);
        QTRY_VERIFY(!editor.workspace().project().isCompiling());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.view()->marks().pausedLine(), 10);
        editor.keys("F8");
        QTRY_COMPARE(editor.view()->marks().pausedLine(), 0);
    }
};

TIDEPOOL_TEST(CodeHelpTest)

} // namespace tidepool

#include "code_help_test.moc"
