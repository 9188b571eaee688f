#include "editor/code/source_view.h"
#include "editor/commands/command_palette.h"
#include "editor/commands/offering_list.h"
#include "editor/hierarchy/hierarchy_view.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>

namespace tidepool {

/// Its functions tell one story, in one editor, by the keyboard alone.
class CommandPaletteTest : public QObject {
    Q_OBJECT

    static CommandPalette* palette()
    {
        return qobject_cast<CommandPalette*>(QApplication::activePopupWidget());
    }
    static OfferingList& list() { return *static_cast<OfferingList*>(palette()->findChild<QListWidget*>()); }
    static QString current() { return list().current() ? list().current()->text : QString(); }
    static QStringList rows()
    {
        QStringList texts;
        for (int row = 0; row < list().count(); ++row)
            texts << list().item(row)->text();
        return texts;
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        press(m_editor->window(), key, modifiers);
    }
    void ask(const QString& typed) const
    {
        // The display gives the keys back only a while after a popup has closed.
        QVERIFY(palette() || activate(m_editor->window()));
        key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(palette());
        if (!typed.startsWith('>'))
            key(Qt::Key_Backspace);
        typeText(m_editor->window(), typed.mid(typed.startsWith('>') ? 1 : 0));
    }
    void take(const QString& typed, const QString& expected) const
    {
        ask(typed);
        QCOMPARE(current(), expected);
        key(Qt::Key_Return);
        QVERIFY(!palette());
    }
    QString selected() const
    {
        return toQString(authoring::dotted(m_editor->workspace().selection().paths().at(0).names));
    }

    std::optional<OpenEditor> m_editor;

private slots:
    void initTestCase()
    {
        m_editor.emplace("settings { startScene = Level; }\n"
                         "component Cargo { int kilos; }\n"
                         "system LoadBoats(mut Cargo cargo) { cargo.kilos += 1; }\n"
                         "prefab Boat { Cargo; entity Mast { entity Pennant { } } }\n"
                         "prefab Level { entity Quay { entity Crane { Cargo; } } entity Ferry : Boat { } }\n"
                         "component Gull { }\n"
                         "event(Spawned) Hatch(Cargo cargo) { Spawn(Gull); }\n");
        QVERIFY(!m_editor->workspace().project().hasErrors());
    }
    void cleanup()
    {
        if (palette())
            palette()->close();
    }
    void cleanupTestCase() { m_editor.reset(); }

    void itListsMenusAndPanels()
    {
        ask(">");
        const QStringList all = rows();
        for (const char* text :
             {"File › Save", "Game › Restart and Replay", "View › Theme › Light", "Viewport › Rotate Tool",
              "Code › Toggle Comment", "Schedule › Fit the graph", "Inspector › Add Component",
              "Profiler › Export Trace…", "Timeline › Show the Whole Timeline", "Hierarchy › Focus"})
            QVERIFY2(all.contains(text), text);
        for (const QString& text : all)
            QVERIFY2(all.count(text) == 1, qPrintable(text));
        QCOMPARE(m_editor->find<QLabel>("offeringCount")->text(), QString("%1 matches").arg(all.size()));
        key(Qt::Key_Up);
        QCOMPARE(current(), all.last());
        key(Qt::Key_Down);
        key(Qt::Key_Down);
        QCOMPARE(current(), all[1]);
    }

    void aDisabledCommandIsShownAndNotRun()
    {
        ask(">edit dupl");
        QCOMPARE(current(), "Edit › Duplicate");
        QCOMPARE(list().current()->keys, QStringList("Ctrl+D"));
        QVERIFY(!list().current()->isEnabled);
        key(Qt::Key_Return);
        QVERIFY(palette());
        typeText(m_editor->window(), "zzz");
        QCOMPARE(rows(), QStringList());
        key(Qt::Key_Down);
        key(Qt::Key_Return);
        key(Qt::Key_Escape);
        QVERIFY(!palette());
    }

    void itGoesToEntities()
    {
        ask("#gull");
        QVERIFY2(current().startsWith("Gull "), qPrintable(current()));
        key(Qt::Key_Return);
        QVERIFY(std::holds_alternative<EntityRef>(m_editor->workspace().selection().current()));
        ask("#crane");
        QCOMPARE(rows(), QStringList("Crane"));
        key(Qt::Key_Escape);
        take("#crn", "Crane");
        QCOMPARE(selected(), "Quay.Crane");
        take("penn", "Pennant");
        QCOMPARE(selected(), "Ferry.Mast.Pennant");
    }

    void theFocusComesBack()
    {
        take(">hierarchy focus", "Hierarchy › Focus");
        QVERIFY(m_editor->find<HierarchyView>()->hasFocus());
        ask("#quay");
        ask(">rl");
        QCOMPARE(current(), "View › Reset Layout");
        key(Qt::Key_Escape);
        QVERIFY(m_editor->find<HierarchyView>()->hasFocus());
    }

    void aCommandActsWhereTheFocusWas()
    {
        auto* code = m_editor->find<SourceView>();
        take("@lb", "LoadBoats");
        QVERIFY(code->hasFocus());
        QCOMPARE(code->currentLine(), 3);
        take(">togcom", "Code › Toggle Comment");
        QTRY_VERIFY(m_editor->text().contains("// system LoadBoats"));
        take(">edit select all", "Edit › Select All");
        QVERIFY(code->hasFocus() && code->textCursor().hasSelection());
        QCOMPARE(selected(), "Ferry.Mast.Pennant");
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->steps(), 0);
    }

    void aFileKeepsItsPlace()
    {
        auto* code = m_editor->find<SourceView>();
        take("@cargo", "Cargo");
        key(Qt::Key_F1, Qt::ControlModifier);
        QVERIFY(!code->isVisible());
        click(m_editor->find<QDockWidget>("Hierarchy")->findChild<QLineEdit*>());
        key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(palette());
        typeText(m_editor->window(), "game.t");
        key(Qt::Key_Return);
        QVERIFY(code->hasFocus());
        QCOMPARE(code->currentLine(), 2);
    }

    void aPanelComesForwardForItsCommand()
    {
        QVERIFY(m_editor->find<QDockWidget>("Profiler")->isHidden());
        take(">prof frames", "Profiler › Frames");
        QVERIFY(!m_editor->find<QDockWidget>("Profiler")->visibleRegion().isEmpty());
        QVERIFY(m_editor->find<QAction>("Frames")->isChecked());
    }

    void recentCommandsComeFirst()
    {
        ask(">");
        QCOMPARE(rows().mid(0, 3),
                 QStringList({"Profiler › Frames", "Edit › Select All", "Code › Toggle Comment"}));
    }

    void shortcutsAreListedAndFoundByTheirKeys()
    {
        ask(">keyboard");
        key(Qt::Key_Return);
        QVERIFY(palette());
        QVERIFY(rows().contains("Code › Go to Definition") && !rows().contains("View › Reset Layout"));
        typeText(m_editor->window(), "shift+f5");
        QCOMPARE(current(), "Game › Restart");
    }
};

TIDEPOOL_TEST(CommandPaletteTest)

} // namespace tidepool

#include "command_palette_test.moc"
