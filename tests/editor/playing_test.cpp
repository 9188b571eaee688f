#include "editor/code/source_view.h"
#include "editor/console/console_list.h"
#include "editor/hierarchy/hierarchy_view.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/open_editor.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>
#include <QToolButton>

namespace tidepool {

class PlayingTest : public QObject {
    Q_OBJECT

    static constexpr QPoint firstLantern{60, 60};
    static constexpr QPoint secondLantern{160, 60};
    static constexpr QPoint lawn{260, 140};

    static QLineEdit* fieldOf(const OpenEditor& editor, const QString& address, const QString& axis = {})
    {
        const auto* row = editor.find<QWidget>(address);
        return row ? row->findChild<QLineEdit*>(axis) : nullptr;
    }

    static QString valueOf(const OpenEditor& editor, const QString& address, const QString& axis = {})
    {
        const QLineEdit* field = fieldOf(editor, address, axis);
        return field ? field->text() : QString();
    }

private slots:
    void theCodePanelLaysOutNoTextUntilItIsSeen()
    {
        const OpenEditor editor(testGame("lanterns"));
        const auto* source = editor.find<SourceView>();
        QVERIFY(source->document()->isEmpty());
        editor.find<HierarchyView>()->setFocus();
        press(editor.window(), Qt::Key_F2, Qt::ControlModifier);
        QVERIFY(source->isVisible() && editor.window()->focusWidget() == source);
        QVERIFY(source->toPlainText().contains("Color(1, 0, 0)"));
    }

    void theWorldIsPreviewedBeforePlay()
    {
        const OpenEditor editor(testGame("lanterns"));
        QCOMPARE(editor.window()->windowTitle(), "Lanterns");
        QCOMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil", "Lantern: Oil"}));
        QCOMPARE(editor.hierarchyRows(2).first(2), (QStringList{"Garden", "Hand: local"}));
        QCOMPARE(editor.pixelInViewport(firstLantern), QColor(Qt::red));
        QCOMPARE(editor.textOf("tick"), "Tick 0");
        QCOMPARE(editor.textOf("entities"), "3 entities");
    }

    void clicksReachTheGameAndThePanelsFollow()
    {
        const OpenEditor editor(testGame("lanterns"));
        auto* view = editor.find<SceneView>();
        click(view, firstLantern);
        QTRY_COMPARE(valueOf(editor, "Oil.drops"), "5000");

        click(editor.find<QToolButton>("Play"));
        QTRY_VERIFY(editor.status().tick > 0);
        QVERIFY(editor.find<QToolButton>("Game")->isChecked());
        QCOMPARE(editor.textOf("state"), "Playing");

        click(view, firstLantern);
        QTRY_COMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil, Lit", "Lantern: Oil"}));
        QTRY_VERIFY(editor.find<QWidget>("Lit"));
        QTRY_VERIFY(valueOf(editor, "Oil.drops").toInt() < 4995);

        click(view, lawn);
        QTRY_COMPARE(editor.textOf("entities"), "4 entities");
        QTRY_COMPARE(editor.pixelInViewport(lawn), QColor(Qt::red));
        const QAbstractItemModel* log = editor.find<ConsoleList>("Log")->model();
        QTRY_COMPARE(log->index(0, 0).data().toString(), "<b>hung 1</b>");
        QCOMPARE(log->index(0, 0).data(Qt::ToolTipRole).toString(), "<b>hung 1</b>");

        click(editor.find<QToolButton>("Stop"));
        QTRY_COMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil", "Lantern: Oil"}));
        QTRY_COMPARE(valueOf(editor, "Oil.drops"), "5000");
        QCOMPARE(editor.textOf("tick"), "Tick 0");
    }

    void shortcutsPlayPauseStepAndStop()
    {
        const OpenEditor editor(testGame("lanterns"));
        press(editor.window(), Qt::Key_F10);
        QTRY_COMPARE(editor.textOf("tick"), "Tick 1");
        QCOMPARE(editor.state(), PlayState::Paused);
        press(editor.window(), Qt::Key_F10);
        QTRY_COMPARE(editor.textOf("tick"), "Tick 2");

        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(editor.status().tick > 5);
        press(editor.window(), Qt::Key_F9);
        QTRY_COMPARE(editor.status().state, GameState::Paused);
        QVERIFY(editor.find<QToolButton>("Select")->isChecked());
        press(editor.window(), Qt::Key_F8);
        QTRY_COMPARE(editor.status().state, GameState::Previewing);

        press(editor.window(), Qt::Key_P, Qt::ControlModifier);
        QTRY_COMPARE(editor.status().state, GameState::Playing);
        press(editor.window(), Qt::Key_P, Qt::ControlModifier);
        QTRY_COMPARE(editor.status().state, GameState::Previewing);
    }

    void inSelectAClickSelectsAndTheGameDoesNotSeeIt()
    {
        const OpenEditor editor(testGame("lanterns"));
        QVERIFY(editor.play());
        auto* view = editor.find<SceneView>();
        const QPoint rim = secondLantern + QPoint(21, 0);
        QVERIFY(editor.pixelInViewport(rim).green() < 50);

        click(editor.find<QToolButton>("Select"));
        click(view, secondLantern);
        QTRY_COMPARE(valueOf(editor, "Lantern.place", "x"), "160");
        QVERIFY(editor.pixelInViewport(rim).green() > 150);

        click(view, lawn);
        QVERIFY(editor.workspace().selection().items().empty());
        const int tick = editor.status().tick;
        QTRY_VERIFY(editor.status().tick > tick + 20);
        QCOMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil", "Lantern: Oil"}));
    }

    void anEditMovesTheEntityWhilePlayingOrPaused()
    {
        const OpenEditor editor(testGame("lanterns"));
        editor.clickInHierarchy("Lantern");
        QTRY_VERIFY(fieldOf(editor, "Lantern.place", "y"));
        QVERIFY(fieldOf(editor, "Lantern.place", "y")->isReadOnly());

        QVERIFY(editor.play());
        enter(fieldOf(editor, "Lantern.place", "y"), "130");
        QTRY_COMPARE(editor.pixelInViewport({60, 130}), QColor(Qt::red));
        press(editor.window(), Qt::Key_F9);
        enter(fieldOf(editor, "Lantern.place", "x"), "300");
        QTRY_COMPARE(editor.pixelInViewport({300, 130}), QColor(Qt::red));
    }

    void typingOutlastsRefreshesAndNewComponents()
    {
        const OpenEditor editor(testGame("lanterns"));
        editor.clickInHierarchy("Lantern");
        QVERIFY(editor.play());
        QTRY_VERIFY(fieldOf(editor, "Oil.drops"));
        QLineEdit* drops = fieldOf(editor, "Oil.drops");
        typeInto(drops, "90");

        RunningGame& game = editor.workspace().game();
        const std::shared_ptr<const Program> program = game.report().program;
        game.apply(program, edit::AddComponent{std::get<EntityRef>(editor.workspace().selection().current()),
                                               program->findComponent("Lit").value_or(ComponentId())});
        QTRY_VERIFY(editor.find<QWidget>("Lit"));
        const int tick = editor.status().tick;
        QTRY_VERIFY(editor.status().tick > tick + 20);
        QCOMPARE(QApplication::focusWidget(), drops);
        QCOMPARE(drops->text(), "90");

        press(drops, Qt::Key_Return);
        QTRY_VERIFY(drops->text().toInt() < 90);
    }

    void theInspectorLeadsToTheSpawnAndShowsComments()
    {
        const OpenEditor editor(testGame("lanterns"));
        editor.clickInHierarchy("Lantern");
        QTRY_COMPARE(editor.textOf("subject"), "Lantern");
        QVERIFY(editor.find<QWidget>("Lantern.place")->findChild<QLabel*>()->toolTip().contains("In pixels"));

        click(editor.find<QWidget>("Inspector")->findChild<QToolButton*>("Show the line"));
        QVERIFY(editor.find<SourceView>()->isVisible());
        QVERIFY(editor.find<SourceView>()->textCursor().block().text().contains("float2(60, 60)"));
    }

    void anEntityGoesByItsMostParticularComponent()
    {
        const OpenEditor editor(
            "component Body { float x; }\ncomponent Eel { int coils; }\ncomponent Shy { }\n"
            "component Krill { }\ncomponent Pike { }\ncomponent Fierce { }\nscene Main { }\n"
            "event(Spawned) Fill(with Main) { Spawn(Body, Eel); Spawn(Body, Eel, Shy); Spawn(Body, Krill);\n"
            "Spawn(Body, Fierce, Pike); Spawn(Body, Fierce, Eel); }");
        QCOMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Eel: Body", "Eel: Body, Shy", "Krill: Body",
                                                       "Pike: Body, Fierce", "Eel: Body, Fierce"}));
    }

    void searchKeepsMatchesAndTheirAncestors()
    {
        const OpenEditor editor(testGame("lanterns"));
        auto* search = editor.find<QWidget>("Hierarchy")->findChild<QLineEdit*>();
        typeInto(search, "oil lan");
        QCOMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil", "Lantern: Oil"}));
        QCOMPARE(editor.hierarchyRows(2), QStringList());
        typeInto(search, "garden");
        QCOMPARE(editor.hierarchyRows(0), QStringList());
        QCOMPARE(editor.hierarchyRows(2), QStringList("Garden"));
        press(search, Qt::Key_Escape);
        QCOMPARE(editor.hierarchyRows(0).size(), 3);
    }
};

TIDEPOOL_TEST(PlayingTest)

} // namespace tidepool

#include "playing_test.moc"
