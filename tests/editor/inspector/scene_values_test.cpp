#include "editor/inspector/fields/color_picker.h"
#include "editor/inspector/fields/range_slider.h"
#include "tests/editor/inspector/inspected_game.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QToolButton>

namespace tidepool {

/// Edits the values of a stopped game through the inspector, and reads the text.
class SceneValuesTest : public QObject {
    Q_OBJECT

    /// Drags rightwards from the middle, and presses Esc before letting go.
    static void abortDrag(QWidget* widget)
    {
        QWindow* window = widget->window()->windowHandle();
        const QPoint start = widget->mapTo(widget->window(), widget->rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start + QPoint(20, 0));
        press(widget, Qt::Key_Escape);
        QTest::mouseMove(window, start + QPoint(30, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(30, 0));
    }

private slots:
    void sumsAreWorkedOutAndConstantsAreKept()
    {
        const InspectedGame game;
        game.select({"Bob"});
        const std::vector<std::pair<QString, QString>> entries{
            {"2+3", "5"},
            {"*=2", "10"},
            {"-=(1+1)*2", "6"},
            {"1/4", "0.25"},
            {"45deg", "45deg"},
            {"oops", "45deg"},
            {"TOP_SPEED // x", "45deg"},
            {"1/0", "45deg"},
            {"(TOP_SPEED + 1) * 2", "(TOP_SPEED + 1) * 2"},
            {"TOP_SPEED", "TOP_SPEED"},
            {"12", "12"},
        };
        for (const auto& [typed, written] : entries) {
            enter(game.control("Boat.speed"), typed);
            QCOMPARE(game.line("entity Bob"),
                     "entity Bob { Transform; Boat { speed = " + written + ", berth = float2(5, 2) }; }");
            QCOMPARE(game.control("Boat.speed")->text(), written);
        }
        game.control("Boat.speed")->setLocale(QLocale::German);
        enter(game.control("Boat.speed"), "3,14");
        QVERIFY(game.line("entity Bob").contains("speed = 3.14,"));
        enter(game.control("Boat.speed"), "1,5+1");
        QVERIFY(game.line("entity Bob").contains("speed = 2.5,"));
    }

    void aPartIsEditedAndTheRestStaysAsWritten()
    {
        const InspectedGame game;
        game.select({"Ann"});
        enter(game.control("Boat.berth", "y"), "90deg");
        QVERIFY(game.line("entity Ann").contains("berth = float2(TOP_SPEED, 90deg)"));
        enter(game.control("Boat.crate.tilt"), "10deg");
        enter(game.control("Boat.crate.count"), "4");
        QVERIFY(game.line("entity Ann").contains("crate = Crate { count = 4, tilt = 10deg }"));

        game.select({"Cal"});
        QCOMPARE(game.control("Boat.berth", "formula")->text(), "QUAY");
        click(game.control<QToolButton>("Boat.tacks", "Add an item"));
        QVERIFY(game.line("entity Cal").contains("tacks = [45deg, 1, 0]"));
        click(game.control<QToolButton>("Boat.tacks.1", "Remove"));
        QVERIFY(game.line("entity Cal").contains("tacks = [45deg, 0]"));
        QCOMPARE(game.control("Boat.tacks.0")->text(), "45deg");
    }

    void rotationsAreWrittenAsAngles()
    {
        const InspectedGame game;
        game.select({"Bob"});
        enter(game.control("Transform.localRotation", "x"), "120");
        enter(game.control("Transform.localRotation", "z"), "45deg");
        QVERIFY(game.line("entity Bob").contains("localRotation = quaternion.Euler(120deg, 0, 45deg)"));
        QCOMPARE(game.control("Transform.localRotation", "x")->text(), "120");
        QCOMPARE(game.control("Transform.localRotation", "z")->text(), "45");
        enter(game.control("Transform.localRotation", "x"), "0");
        enter(game.control("Transform.localRotation", "z"), "0");
        QCOMPARE(game.text(), testGame("regatta"));
    }

    void aSelectionShowsWhatItSharesAndEachKeepsItsOwn()
    {
        const InspectedGame game;
        game.select({"Ann", "Bob", "Cal"});
        QVERIFY(game.shows("Boat") && !game.shows("Lamp"));
        QCOMPARE(game.control("Boat.speed")->text(), "");
        QCOMPARE(game.control("Boat.speed")->placeholderText(), "—");
        QCOMPARE(game.control("Boat.crew")->text(), "0");

        enter(game.control("Boat.berth", "y"), "7");
        enter(game.control("Boat.speed"), "*=10");
        enter(game.control("Boat.crew"), "L(2, 6)");
        QCOMPARE(game.steps(), 3);
        QVERIFY(game.line("entity Ann")
                    .contains("speed = 20, berth = float2(TOP_SPEED, 7), tows = Bob, crew = 2"));
        QVERIFY(game.line("entity Bob").contains("speed = 30, berth = float2(5, 7), crew = 4"));
        QVERIFY(game.line("entity Cal")
                    .contains("berth = float2(4, 7), tacks = [45deg, 1], speed = 10, crew = 6"));

        enter(game.control("Boat.speed"), "R(100, 200)");
        std::set<double> speeds;
        for (const char* name : {"Ann", "Bob", "Cal"}) {
            game.select({name});
            speeds.insert(game.control("Boat.speed")->text().toDouble());
        }
        QVERIFY(speeds.size() > 1 && *speeds.begin() >= 100 && *speeds.rbegin() <= 200);
    }

    void aDragIsOneStepAndEscAbortsIt()
    {
        const InspectedGame game;
        game.select({"Ann", "Bob"});
        abortDrag(game.control("Boat.speed"));
        abortDrag(game.control<RangeSlider>("Boat.sail"));
        click(game.control<QAbstractButton>("Boat.hull", "swatch"));
        QTest::mouseClick(QApplication::activePopupWidget()->findChild<QWidget*>("Shade"), Qt::LeftButton);
        QVERIFY(game.line("entity Bob").contains("hull = "));
        press(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(game.text(), testGame("regatta"));
        QCOMPARE(game.steps(), 0);

        drag(game.control("Boat.speed"), {20, 10}, {50, 0});
        QVERIFY(game.line("entity Ann").contains("speed = 2.5,") &&
                game.line("entity Bob").contains("speed = 3.5,"));
        drag(game.control<RangeSlider>("Boat.sail"), {10, 10}, {140, 0});
        QVERIFY(game.line("entity Bob").contains("sail = 1"));
        click(game.control<QAbstractButton>("Boat.hull", "swatch"));
        for (const QPoint at : {QPoint(100, 100), QPoint(231, 1)})
            QTest::mouseClick(QApplication::activePopupWidget()->findChild<QWidget*>("Shade"), Qt::LeftButton,
                              {}, at);
        press(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(game.line("entity Bob").contains("hull = Color(1, 0, 0)"));
        QCOMPARE(game.steps(), 3);
        for (int step = 0; step < 3; ++step)
            game.workspace().editing().undo();
        QCOMPARE(game.text(), testGame("regatta"));
    }

    void visitingChangesNothing()
    {
        const QString code = testGame("regatta").replace("float2(5, 2)", "float2(0.123456789, 1e-3)");
        const InspectedGame game(code);
        for (const QStringList& names : {QStringList{"Bob"}, QStringList{"Ann", "Bob"}}) {
            game.select(names);
            click(game.control("Transform.localPosition", "x"));
            press(game.window(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), game.control("Transform.localPosition", "y"));
            for (int visit = 0; visit < 30; ++visit)
                press(game.window(), Qt::Key_Tab);
        }
        QCOMPARE(game.text(), code);
        QCOMPARE(game.steps(), 0);
    }

    void choicesAndTextAreWrittenAndReverted()
    {
        const InspectedGame game;
        game.select({"Wreck"});
        game.control<QComboBox>("Boat.rig")->setFocus();
        press(game.window(), Qt::Key_Down);
        click(game.control<QCheckBox>("Boat.isMoored"), QPoint(8, 10));
        enter(game.control("Boat.motto"), "Say \"aye\"");
        QCOMPARE(game.line("entity Wreck"),
                 "entity Wreck { Boat { rig = Rig.Ketch, isMoored = true, motto = \"Say \\\"aye\\\"\" }; }");
        click(game.control<QToolButton>("Boat.rig", "Revert"));
        QVERIFY(!game.line("entity Wreck").contains("rig"));
        game.useMenu(game.control<QToolButton>("Boat", "fold"), "Revert All Fields");
        QCOMPARE(game.text(), testGame("regatta"));

        click(game.control<QToolButton>("Boat.stores", "fold"));
        QVERIFY(std::ranges::any_of(
            game.find<QWidget>("Boat.stores")->findChildren<QLabel*>(),
            [](const QLabel* label) { return label->text().contains("no way to write"); }));
    }

    void valuesAreCopiedAsTide()
    {
        const InspectedGame game;
        game.select({"Ann"});
        game.useMenu(game.control("Boat.berth", "x"), "Copy Value");
        QCOMPARE(QGuiApplication::clipboard()->text(), "float2(TOP_SPEED, 1)");
        game.select({"Wreck"});
        game.useMenu(game.control("Boat.crew"), "Paste Value");
        QCOMPARE(game.steps(), 0);
        game.useMenu(game.control("Boat.berth", "x"), "Paste Value");
        QCOMPARE(game.line("entity Wreck"), "entity Wreck { Boat { berth = float2(TOP_SPEED, 1) }; }");
    }

    void aSingletonsDefaultsAreRewritten()
    {
        const InspectedGame game;
        game.workspace().selection().select(SingletonRef{"Tide"});
        click(game.control("Tide.height"));
        QCOMPARE(game.control("Tide.height")->text(), "TOP_SPEED / 4");
        typeInto(game.control("Tide.height"), "5");
        press(game.window(), Qt::Key_Tab);
        QCOMPARE(game.line("float height"), "float height = 5; // At noon.");
        QCOMPARE(QApplication::focusWidget(), game.control("Tide.flow", "x"));

        drag(game.control("Tide.flow", "y"), {30, 10}, {50, 0});
        QCOMPARE(game.line("float2 flow"), "float2 flow = float2(0, 0.5);");
        QCOMPARE(game.steps(), 2);
        click(game.control<QToolButton>("Tide.flow", "Revert"));
        QCOMPARE(game.line("float2 flow"), "float2 flow;");

        QVERIFY(game.play());
        QTRY_COMPARE(game.control("Tide.height")->text(), "5");
    }

    void whilePlayingTheWorldIsEditedAndNotTheText()
    {
        const InspectedGame game;
        game.select({"Bob"});
        QVERIFY(game.play());
        QTRY_VERIFY(game.workspace().game().report().inspected && game.shows("Boat"));
        enter(game.control("Boat.speed"), "TOP_SPEED");
        const auto liveSpeed = [&] {
            return game.workspace()
                .game()
                .report()
                .inspected->components.back()
                .value.view()
                .field(0)
                .as<float>();
        };
        QTRY_COMPARE(liveSpeed(), 12.F);
        QCOMPARE(game.text(), testGame("regatta"));
        press(game.window(), Qt::Key_F8);
        QTRY_COMPARE(game.control("Boat.speed")->text(), "3");
    }
};

TIDEPOOL_TEST(SceneValuesTest)

} // namespace tidepool

#include "scene_values_test.moc"
