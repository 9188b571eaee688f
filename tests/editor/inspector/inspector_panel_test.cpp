#include "core/authoring/scenes/tree_edits.h"
#include "editor/inspector/inspector_panel.h"
#include "tests/editor/inspector/inspected_game.h"

#include <QApplication>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace tidepool {

class InspectorPanelTest : public QObject {
    Q_OBJECT

    static QPushButton* reference(const InspectedGame& game, const QString& address)
    {
        return game.control<QPushButton>(address, "reference");
    }

private slots:
    void anyTypedNameIsSavedAsAnIdentifier()
    {
        const InspectedGame game;
        game.select({"Bob"});
        enter(game.control({}, "name"), "Old tug");
        QCOMPARE(game.control({}, "name")->text(), "OldTug");
        QVERIFY(game.line("entity Ann").contains("tows = OldTug"));
    }

    void componentsAreSearchedAddedAndRemoved()
    {
        const InspectedGame game;
        game.select({"Ann", "Bob"});
        click(game.control<QPushButton>({}, "Add Component"));
        chooseFromList("at night");
        QVERIFY(game.line("entity Bob").endsWith("Lamp; }"));
        QCOMPARE(game.line("entity Ann").count("Lamp"), 1);
        game.useMenu(game.control<QToolButton>("Lamp", "fold"), "Remove Component");
        QVERIFY(!game.text().contains("Lamp;"));
        QVERIFY(!game.shows("Lamp"));
    }

    void aBasicsComponentBringsATransform()
    {
        const InspectedGame game("prefab Main { entity Dot { } }\n");
        game.select({"Dot"});
        click(game.control<QPushButton>({}, "Add Component"));
        chooseFromList("circle");
        QTRY_VERIFY(game.workspace().reader().program().findComponent("Basics.Circle"));
        click(game.control<QPushButton>({}, "Add Component"));
        chooseFromList("circ");
        QCOMPARE(game.line("entity Dot"), "prefab Main { entity Dot { Transform; Basics.Circle; } }");
        QCOMPARE(game.steps(), 2);
    }

    void anEntityIsChosenPickedFollowedAndMissed()
    {
        const InspectedGame game;
        game.select({"Wreck"});
        click(reference(game, "Boat.tows"));
        chooseFromList("cal");
        QVERIFY(game.line("entity Wreck").contains("tows = Cal"));
        click(game.control<QToolButton>("Boat.tows", "Pick in the viewport"));
        game.workspace().picking().deliver(authoring::EntityPath{"Main", {"Bob"}});
        QCOMPARE(reference(game, "Boat.tows")->text(), "Bob");

        click(game.control<QToolButton>("Boat.tows", "Select this entity"));
        QCOMPARE(game.control({}, "name")->text(), "Bob");
        click(game.control<QToolButton>({}, "Back"));
        QCOMPARE(game.control({}, "name")->text(), "Wreck");
        click(game.control<QToolButton>({}, "Forward"));
        QCOMPARE(game.control({}, "name")->text(), "Bob");

        game.workspace().editing().perform("Delete", [&](authoring::SceneWriter& writer) {
            deleteEntities(writer, game.workspace().selection().paths());
        });
        game.select({"Wreck"});
        QCOMPARE(reference(game, "Boat.tows")->text(), "Missing");
        click(reference(game, "Boat.tows"));
        chooseFromList("none");
        QCOMPARE(reference(game, "Boat.tows")->text(), "None");
        QCOMPARE(game.line("entity Wreck"), "entity Wreck { Boat; }");
    }

    void choosingAnImageDeclaresIt()
    {
        const InspectedGame game;
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(game.folder() + "/Pennant.png"));
        game.select({"Wreck"});
        click(reference(game, "Boat.flag"));
        chooseFromList("penn");
        QVERIFY2(game.line("entity Wreck").contains("flag = Pennant", Qt::CaseInsensitive),
                 qPrintable(game.text()));
        QCOMPARE(game.steps(), 1);
        QCOMPARE(reference(game, "Boat.flag")->icon().pixmap(16).toImage().pixelColor(8, 8), QColor(Qt::red));
    }

    void overridesAreBoldAndCanBeRevertedOrApplied()
    {
        const InspectedGame game;
        game.select({"Tender"});
        QVERIFY(game.remarks().contains("An instance of Dinghy"));
        const auto isBold = [&] { return game.control<QLabel>("Boat.crew")->font().bold(); };
        QVERIFY(!isBold());
        enter(game.control("Boat.crew"), "0");
        QVERIFY(isBold());
        click(game.control<QToolButton>("Boat.crew", "Revert"));
        QCOMPARE(game.control("Boat.crew")->text(), "2");
        QCOMPARE(game.text(), testGame("regatta"));

        enter(game.control("Boat.crew"), "5");
        game.useMenu(game.control("Boat.crew"), "Apply to Prefab");
        QVERIFY(!isBold());
        QCOMPARE(game.text(), testGame("regatta").replace("crew = 2", "crew = 5"));
        click(game.control<QToolButton>({}, "Unpack"));
        QVERIFY(!game.text().contains(": Dinghy"));
    }

    void whatTheCodeLacksIsMarkedAndKept()
    {
        const InspectedGame game(testGame("regatta").replace(
            "entity Wreck { Boat; }",
            "entity Wreck { Boat { knots = 4, rig = Rig.Yawl }; Mast { tall = 9 }; }"));
        game.select({"Wreck"});
        for (const char* words : {"no field 'knots'", "Yawl", "tall = 9"})
            QVERIFY2(game.remarks().contains(words), qPrintable(game.remarks()));
        enter(game.control("Boat.crew"), "3");
        QCOMPARE(game.line("entity Wreck"),
                 "entity Wreck { Boat { knots = 4, rig = Rig.Yawl, crew = 3 }; Mast { tall = 9 }; }");

        click(game.control<QToolButton>("Boat.rig", "Remove"));
        click(game.control<QToolButton>("Boat", "Remove"));
        QCOMPARE(game.line("entity Wreck"), "entity Wreck { Boat { crew = 3 }; Mast { tall = 9 }; }");
        click(game.control<QToolButton>("Mast", "Remap…"));
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->reject();
        click(game.control<QToolButton>("Mast", "Remove"));
        QCOMPARE(game.line("entity Wreck"), "entity Wreck { Boat { crew = 3 }; }");
    }

    void anEntityThatDrawsNothingIsAdvised()
    {
        const InspectedGame game;
        game.select({"Wreck"});
        QVERIFY2(game.remarks().contains("Transform"), qPrintable(game.remarks()));
        click(game.control<QToolButton>({}, "Add Transform"));
        QVERIFY(game.shows("Transform"));
        QCOMPARE(game.remarks(), "");
    }

    void aSpawnedEntityOffersAnAuthoredCopy()
    {
        const InspectedGame game(testGame("lanterns"));
        game.clickInHierarchy("Lantern");
        QTRY_VERIFY(game.remarks().contains("Code spawned"));
        click(game.control<QToolButton>({}, "Make an Authored Copy"));
        QTRY_VERIFY(game.shows("Add Component"));
        QCOMPARE(game.control("Lantern.place", "x")->text(), "60");
    }

    void searchKeepsTheFieldsThatMatch()
    {
        const InspectedGame game;
        game.select({"Ann"});
        QVERIFY(game.control<QLabel>("Boat.speed")->toolTip().contains("In knots"));
        typeInto(game.control({}), "tilt");
        QVERIFY(game.shows("Boat.crate") && !game.shows("Boat.speed") && !game.shows("Lamp"));
        typeInto(game.control({}), "lamp");
        QVERIFY(game.shows("Lamp.watts") && !game.shows("Boat"));
    }

    void newCodeKeepsFocusTypedTextScrollAndFolds()
    {
        const InspectedGame game;
        game.select({"Ann"});
        click(game.control<QToolButton>("Boat.hull", "fold"));
        typeInto(game.control("Lamp.watts"), "7");
        const QScrollBar* scroll =
            game.find<InspectorPanel>()->findChild<QScrollArea*>()->verticalScrollBar();
        const int scrolled = scroll->value();
        QVERIFY(scrolled > 0);

        game.save(testGame("regatta").replace("int watts = 40;", "int watts = 40; bool isLit;"));
        QTRY_VERIFY(game.shows("Lamp.isLit"));
        QCOMPARE(scroll->value(), scrolled);
        QVERIFY(game.shows("Boat.hull.r"));
        QCOMPARE(QApplication::focusWidget(), game.control("Lamp.watts"));
        QVERIFY(!game.text().contains("watts = 7"));
        press(game.window(), Qt::Key_Return);
        QVERIFY(game.line("entity Ann").contains("Lamp { watts = 7 }"));
    }

    void editorsServeOneEntityAfterAnother()
    {
        const InspectedGame game;
        game.select({"Ann"});
        const QPointer<QLineEdit> speed = game.control("Boat.speed");
        typeInto(speed, "8");
        game.select({"Bob"});
        QCOMPARE(game.control("Boat.speed"), speed.get());
        QCOMPARE(speed->text(), "3");
        QVERIFY(game.line("entity Ann").contains("speed = 8"));
    }

    void thousandsAreEditedAtOnce()
    {
        QStringList names;
        QString code = "component Buoy { int number; float depth; }\nprefab Main\n{\n";
        for (int number = 0; number < 2000; ++number) {
            names << QString("B%1").arg(number);
            code += QString("    entity B%1 { Buoy { number = %1 }; }\n").arg(number);
        }
        const InspectedGame game(code + "}\n");
        game.select(names);
        QTRY_COMPARE_WITH_TIMEOUT(game.textOf("subject"), "2,000 entities", 30000);
        enter(game.control("Buoy.depth"), "L(1, 2000)");
        QCOMPARE(game.line("B1234 "), "entity B1234 { Buoy { number = 1234, depth = 1235 }; }");
    }
};

TIDEPOOL_TEST(InspectorPanelTest)

} // namespace tidepool

#include "inspector_panel_test.moc"
