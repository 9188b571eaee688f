#include "editor/code/find/game_search.h"
#include "tests/editor/code/open_code.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolButton>

namespace tidepool {

class CodeEditingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray level =
        "prefab Level {\n    entity Cart {\n        Load { kilos = 5 };\n    }\n}\n";
    std::unique_ptr<OpenCode> m_editor;

private slots:
    void initTestCase() { m_editor = std::make_unique<OpenCode>(EditedGame::code + level); }
    void cleanupTestCase() { m_editor.reset(); }
    void init() { QVERIFY(activate(m_editor->window())); }

    void typingIndentsPairsAndUndoesByLine()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("");
        editor.type("void F(int a) {\nif (a > 1) {\nG(\"(\");");
        QCOMPARE(editor.shown(), "void F(int a) {\n    if (a > 1) {\n        G(\"(\");\n    }\n}");
        QVERIFY(editor.window()->windowTitle().startsWith('*'));
        QVERIFY(editor.tabs()->tabToolTip(0).contains("not saved"));

        // A pause in the middle of a line does not split its step.
        editor.workspace().editing().finishTyping();
        editor.type(" // 1");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.shown(), "void F(int a) {\n    if (a > 1) {}\n}");
        QCOMPARE(editor.view()->currentLine(), 2);
        editor.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.shown(), "");
        QVERIFY(!editor.workspace().documents().isModified());
        editor.keys("Ctrl+Y, Ctrl+Shift+Z, Ctrl+Y, Ctrl+S");
        QCOMPARE(editor.onDisk(), "void F(int a) {\n    if (a > 1) {\n        G(\"(\"); // 1\n    }\n}");
        QVERIFY(!editor.tabs()->tabToolTip(0).contains("not saved"));
    }

    void theEditMenuActsOnTheText()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("// kelp");
        const auto choose = [&](const QString& title) {
            for (QAction* action : editor.find<QMenu>("editMenu")->actions()) {
                if (action->text().startsWith(title))
                    action->trigger();
            }
        };
        choose("Select All");
        choose("Cut");
        QCOMPARE(editor.shown(), "");
        choose("Paste");
        choose("Paste");
        QCOMPARE(editor.shown(), "// kelp// kelp");
    }

    void linesAreIndentedCommentedAndMoved()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("a {\n\tb\n\n\tc\n}\n");
        editor.keys("Down, Shift+Down, Shift+Down, Shift+Down, Tab");
        QCOMPARE(editor.shown(), "a {\n\t\tb\n\n\t\tc\n}\n");
        editor.keys("Shift+Backtab, Ctrl+/");
        QCOMPARE(editor.shown(), "a {\n\t// b\n\n\t// c\n}\n");
        editor.keys("Ctrl+/, Ctrl+Home, Down, Alt+Down, Alt+Down, Ctrl+D");
        QCOMPARE(editor.shown(), "a {\n\n\tc\n\tb\n\tb\n}\n");
        editor.keys("Ctrl+Shift+K, Ctrl+Home, End, Ctrl+M");
        QCOMPARE(editor.view()->currentLine(), 5);
        editor.keys("Up, End, Return");
        editor.type("}");
        QCOMPARE(editor.line(), "}");
    }

    void aFileKeepsItsMarkLineEndsAndStrayBytes()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("\xEF\xBB\xBF// \xFF 🌊\r\n// mixed\n// x\r\n");
        editor.keys("End");
        editor.type("é\n// 2");
        editor.keys("Ctrl+A, Tab, Ctrl+S");
        QCOMPARE(editor.onDisk(),
                 QByteArray("\xEF\xBB\xBF    // \xFF 🌊é\r\n    // 2\r\n    // mixed\n    // x\r\n"));
    }

    void theScenesKeysStayOutOfTheText()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("// ab\n" + (EditedGame::code + level));
        QVERIFY(editor.catchUp());
        editor.clickInHierarchy("Cart");
        editor.clickBefore("ab");
        editor.keys("Delete, W, Space, F, Shift+End, Ctrl+C, End, Ctrl+V, Ctrl+D, Ctrl+Backspace");
        QCOMPARE(editor.shown(), "// w fbb\n// w \n" + (EditedGame::code + level));
        QCOMPARE(editor.workspace().selection().current(), Selectable(EditedGame::at("Cart")));
    }

    void aSceneAndItsTextFollowEachOther()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom(EditedGame::code);
        editor.startFrom(level + QByteArray("// filler\n").repeated(200) + "// here\n", "level.tprefab");
        QVERIFY(editor.catchUp());
        editor.keys("Ctrl+End, Up, Right");
        const int scroll = editor.view()->verticalScrollBar()->value();
        QVERIFY(scroll > 0);
        editor.setKilos("Cart", 1234);
        QVERIFY(editor.shown().contains("kilos = 1234"));
        QCOMPARE(editor.line(), "// here");
        QCOMPARE(editor.view()->textCursor().positionInBlock(), 1);
        QCOMPARE(editor.view()->verticalScrollBar()->value(), scroll);

        editor.clickInHierarchy("Cart");
        click(editor.view()->viewport());
        editor.keys("Ctrl+Home");
        editor.clickBefore("1234");
        editor.type("9");
        QTRY_COMPARE(editor.liveKilos(), 91234);

        // Half-typed text neither closes the scene nor moves the editor.
        const QPoint corner = editor.view()->mapToGlobal(QPoint());
        editor.keys("Ctrl+Home, Delete");
        QTRY_VERIFY(!editor.view()->marks().problems().empty());
        settleLayouts();
        QCOMPARE(editor.view()->mapToGlobal(QPoint()), corner);
        QCOMPARE(editor.workspace().scene().name(), "Level");

        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.shown().startsWith(level));
    }

    void typingSurvivesAChangeOnDiskAndAClosedTab()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom("// old\n", "notes.tide");
        editor.type("// mine ");
        editor.write("notes.tide", "// theirs\n");
        editor.workspace().project().read();
        QCOMPARE(editor.workspace().documents().conflicts().size(), 1U);
        editor.workspace().documents().takeDiskVersions();
        QCOMPARE(editor.shown(), "// theirs\n");
        editor.keys("Ctrl+Z, Ctrl+Home");
        editor.type("//");
        editor.keys("Ctrl+W");
        QVERIFY(editor.currentTab() != "notes.tide");
        editor.keys("Ctrl+T");
        editor.type("notes\n");
        QCOMPARE(editor.shown(), "//// mine // old\n");
    }

    void aNewFileIsAStepOfTheHistory()
    {
        const OpenCode& editor = *m_editor;
        const auto make = [&](const QString& name) {
            editor.keys("Ctrl+N");
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog && activate(dialog));
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), name);
            QTest::keyClick(dialog, Qt::Key_Return);
            QTRY_VERIFY(!editor.find<QDialog>());
            QVERIFY(activate(editor.window()));
        };
        const int steps = editor.steps();
        make("../outside");
        QCOMPARE(editor.steps(), steps);
        make("enemies/boss");
        QCOMPARE(editor.currentTab(), "boss.tide");
        editor.type("// 1");
        editor.keys("Ctrl+S");
        QCOMPARE(editor.onDisk("enemies/boss.tide"), "// 1");
        editor.keys("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.currentTab() != "boss.tide");
    }

    void findCountsAndReplacesAsOneStep()
    {
        const OpenCode& editor = *m_editor;
        const QByteArray text = "// tide Tide tides\r\n// tide(12)\n";
        editor.startFrom(text, "notes.tide");
        editor.keys("Ctrl+H");
        editor.type("tide");
        QCOMPARE(editor.textOf("matchCount"), "1 of 4");
        editor.keys("Shift+Return");
        QCOMPARE(editor.textOf("matchCount"), "4 of 4");
        editor.keys("Alt+C, Alt+W, F3");
        QCOMPARE(editor.textOf("matchCount"), "1 of 2");
        editor.keys("Tab");
        editor.type("ebb\n");
        QCOMPARE(editor.shown(), "// ebb Tide tides\n// tide(12)\n");

        editor.keys("Alt+C, Alt+W, Alt+R");
        typeInto(editor.find<QLineEdit>("Find field"), "(t)ide(");
        QVERIFY(editor.textOf("matchCount").contains("parenthesis"));
        editor.keys("Backspace");
        typeInto(editor.find<QLineEdit>("Replace field"), "$1op");
        editor.shoot("find");
        editor.keys("Ctrl+Return, Escape, Ctrl+S");
        QCOMPARE(editor.onDisk("notes.tide"), "// ebb Top tops\r\n// top(12)\n");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.shown(), "// ebb Tide tides\n// tide(12)\n");
    }

    void allFilesAreSearchedAndReplacedIn()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom(level, "level.tprefab");
        editor.startFrom(EditedGame::code);
        editor.keys("Ctrl+Shift+H");
        editor.type("kilos");
        QTRY_COMPARE(editor.textOf("matchCount"), "2 in 2 files");
        auto* results = editor.find<GameSearch>();
        clickRow(results, results->model()->index(1, 1));
        QCOMPARE(editor.currentTab(), "level.tprefab");
        QCOMPARE(editor.view()->textCursor().selectedText(), "kilos");
        editor.shoot("find_all");
        QSignalSpy relisted(results, &GameSearch::finished);
        editor.workspace().documents().rereadDeclarations();
        QTRY_VERIFY(!relisted.isEmpty());
        QCOMPARE(results->currentIndex().row(), 1);

        const int steps = editor.steps();
        typeInto(editor.find<QLineEdit>("Replace field"), "grams");
        click(editor.find<QToolButton>("Replace All"));
        QVERIFY(editor.text().contains("int grams") && editor.shown().contains("grams = 5"));
        QCOMPARE(editor.steps(), steps + 1);
        editor.keys("Escape");
        QVERIFY(!results->isVisible());
    }

    void theCodeFillsTheWindowUntilAnotherTabIsShown()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom(EditedGame::code);
        const int width = editor.view()->width();
        const auto* console = editor.find<QWidget>("Console");
        editor.keys("Ctrl+Shift+F2");
        QTRY_VERIFY(editor.view()->width() > width && !console->isVisible());
        // By way of the enlarged schedule, which hides the same docks.
        editor.keys("Ctrl+F3, Ctrl+Shift+F2");
        settleLayouts();
        QVERIFY(editor.view()->isVisible() && !console->isVisible());
        editor.keys("Ctrl+F1");
        QTRY_VERIFY(console->isVisible());
        editor.keys("Ctrl+F2");
        QTRY_COMPARE(editor.view()->width(), width);
    }

    void aBurstOfKeysInALongFileIsAnnouncedOnce()
    {
        const OpenCode& editor = *m_editor;
        editor.startFrom(QByteArray("// one of very many lines\n").repeated(5000), "notes.tide");
        editor.keys("Ctrl+G");
        editor.type("4000:4\n");
        QCOMPARE(editor.view()->currentLine(), 4000);
        QVERIFY(editor.catchUp());

        const QSignalSpy changes(&editor.workspace().documents(), &Documents::changed);
        editor.type("12345 ");
        QCOMPARE(changes.size(), 0);
        QTRY_COMPARE(changes.size(), 1);
        QVERIFY(editor.text("notes.tide").contains("// 12345 one"));

        const int height = editor.view()->cursorRect().height();
        editor.keys("Ctrl+=, Ctrl+=, Ctrl+=");
        QVERIFY(editor.view()->cursorRect().height() > height);
        editor.keys("Ctrl+0");
        QCOMPARE(editor.view()->cursorRect().height(), height);
    }
};

TIDEPOOL_TEST(CodeEditingTest)

} // namespace tidepool

#include "code_editing_test.moc"
