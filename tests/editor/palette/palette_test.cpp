#include "core/runtime/draw/draw_list.h"
#include "core/runtime/draw/picking.h"
#include "editor/palette/palette_panel.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/palette/palette_user.h"

#include <QLineEdit>

namespace tidepool {
namespace {

constexpr auto orchard = R"(
const float RIPE = 0.25;
enum Sort { Apple, Plum }
component Fruit { float2 position = float2(7, 7); float radius; Sort sort; float weight = 1; }
component Hanging { }
scene Main { }
event(Spawned) Grow(with Main)
{
    for (var i = 0; i < 2; i++) Spawn(Fruit { position = float2(i, 1), radius = RIPE * 2, weight = i }, Hanging);
    Spawn(Hanging, Fruit { radius = 9 });
    Spawn(Fruit { position = float2(-2, 0), radius = 1, sort = .Plum });
}
view Sky() { Draw.SetCamera(float2(1, 0), 4); Draw.Rect(float2(0), float2(5), Color(0, 1, 0)); }
view Gauge(with Fruit) { Draw.Screen() { Draw.Rect(float2(20), float2(30), Color.white); } }
view Fruits(Fruit fruit) { Draw.Circle(fruit.position, fruit.radius, fruit.sort == .Plum ? Color(0, 0, 1) : Color(1, 0, 0)); }
)";

QColor middleOf(const QImage& picture)
{
    return picture.pixelColor(picture.rect().center());
}

bool isAbout(const QRectF& found, const QRectF& wanted)
{
    return QLineF(found.topLeft(), wanted.topLeft()).length() < 0.05 &&
           QLineF(found.bottomRight(), wanted.bottomRight()).length() < 0.05;
}

bool isDrawnAtTheMiddle(Workspace& workspace)
{
    const DrawList& picture = *workspace.game().report().picture;
    const std::optional<EntityRef> selected = workspace.scene().entityOf(workspace.selection().current());
    return selected && std::ranges::count(entitiesAt(picture, picture.screenSize / 2.0F), *selected) > 0;
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void whatCodeSpawnsIsOfferedAsItLooks()
    {
        const PaletteUser user({{"game.tide", orchard}});
        QCOMPARE(user.rows().mid(6), (QStringList{"[Spawned by code]", "Fruit: Hanging", "Fruit: Plum",
                                                  "[Scenes]", "Main: start, open"}));

        user.clickOn("Fruit: Hanging");
        const std::optional<Placeable>& held = user.workspace().placing().held();
        QVERIFY(held);
        QCOMPARE(middleOf(held->picture), QColor(Qt::red));
        QCOMPARE(held->picture.pixelColor(2, 2).alpha(), 0);
        QVERIFY(isAbout(held->extent, {-0.5, -0.5, 1, 1}));
        user.clickOn("Fruit: Plum");
        QCOMPARE(middleOf(held->picture), QColor(Qt::blue));
        press(user.view(), Qt::Key_Escape);
        QVERIFY(!held);

        user.doubleClickOn("Fruit: Hanging");
        QVERIFY(!held);
        QVERIFY2(user.text("MainLayout.tprefab")
                     .contains("Fruit { radius = 0.5, position = float2(1, 0) };\n        Hanging;"),
                 qPrintable(user.text("MainLayout.tprefab")));
        QVERIFY(user.settle());
        QTRY_VERIFY(isDrawnAtTheMiddle(user.workspace()));
    }

    void aHeldItemIsStampedAndADraggedOneCarriesItsPicture()
    {
        const PaletteUser user({{"game.tide", orchard}});
        auto* viewport = user.window()->findChild<SceneView*>();
        user.clickOn("Fruit: Plum");
        click(viewport, QPoint(100, 100));
        click(viewport, QPoint(300, 100));
        QCOMPARE(user.text("MainLayout.tprefab").count("Sort.Plum"), 2);
        QVERIFY(user.settle());
        user.clickOn("Fruit: Plum");
        QVERIFY(!user.workspace().placing().held());

        const std::unique_ptr<QMimeData> dragged(user.model().mimeData({user.view()->currentIndex()}));
        QCOMPARE(middleOf(user.workspace().placing().placeablesIn(*dragged).at(0).picture), QColor(Qt::blue));
    }

    void aBasicBringsItsPackageInOneStepAndLeavesTheGameItsLook()
    {
        const PaletteUser user({{"game.tide", orchard}});
        const Camera before = user.workspace().game().report().picture->gameCamera;
        QVERIFY(isAbout(user.model().placeableOf(*user.item("Box")).extent, {-0.5, -0.5, 1, 1}));

        enter(user.window()->findChild<QLineEdit*>("paletteSearch"), "bas BOX");
        QCOMPARE(user.rows(), (QStringList{"[Basics]", "Box"}));
        QCOMPARE(user.text("tide.packages"), "basics\n");
        QVERIFY(user.settle());
        QVERIFY(user.workspace().findings().empty());
        QVERIFY(user.workspace().scene().entityOf(user.workspace().selection().current()));
        QVERIFY(user.workspace().game().report().picture->gameCamera == before);
        QVERIFY(user.workspace().game().report().picture->world.clears.empty());

        user.workspace().editing().undo();
        QVERIFY(!user.workspace().documents().isModified());
    }

    void aGameOfOneFileTakesItsOwnKindsAndSaysWhyNotBasics()
    {
        const PaletteUser user({{"orchard.tide", orchard}, {"holiday.png", imageBytes(Qt::red)}},
                               "orchard.tide");
        QVERIFY(!user.item("holiday"));
        user.clickOn("Circle");
        QVERIFY(user.told().startsWith("A game of one file cannot use the basics package."));
        QVERIFY(!user.workspace().placing().held());

        user.clickOn("Fruit: Plum");
        press(user.view(), Qt::Key_Return);
        QVERIFY(user.text("orchard.tide").contains("Fruit { radius = 1, sort = Sort.Plum,"));
        QVERIFY(user.settle());
        QTRY_VERIFY(isDrawnAtTheMiddle(user.workspace()));
    }

    void aLocalSceneTakesWhatNoMatchCan()
    {
        const PaletteUser user({{"game.tide", R"(
            settings { startScene = Menu; }
            local scene Menu { }
            scene Arena { }
            local component Spark { float2 position; float size; }
            local event(Spawned) Light(with Menu) { Spawn(Spark { position = float2(99), size = 20 }); }
            view Sparks(Spark spark) { Draw.Circle(spark.position, spark.size, Color(1, 1, 0)); })"}});
        QCOMPARE(middleOf(user.model().placeableOf(*user.item("Spark")).picture), QColor(Qt::yellow));
        user.doubleClickOn("Spark");
        QVERIFY(user.settle());
        QTRY_VERIFY(isDrawnAtTheMiddle(user.workspace()));

        user.doubleClickOn("Arena");
        QVERIFY(user.settle());
        user.clickOn("Spark");
        QVERIFY(user.told().endsWith("can only be placed in a local scene."));
    }

    void prefabsOfTheGameAndOfPackagesArePlacedAndRedrawnOnlyWhenTheyChange()
    {
        const auto cart = [](const char* color) {
            return QByteArray("using Basics; prefab Cart { Transform { localPosition = float3(3, 0, 0) }; "
                              "Box { color = ") +
                   color + " }; }";
        };
        const PaletteUser user({{"game.tide", "using Basics;\ncomponent Circle { }\nprefab Main { }"},
                                {"Cart.tprefab", cart("Color(1, 0, 0)")},
                                {"tide.packages", "basics\n./farm"},
                                {"farm/tide.packages", "package Farm\nbasics"},
                                {"farm/Barn.tprefab",
                                 "namespace Farm; prefab Barn { entity Door { Transform; Basics.Box; } }"}});
        const auto cartPicture = [&] { return user.model().placeableOf(*user.item("Cart")).picture; };
        QVERIFY(isAbout(user.model().placeableOf(*user.item("Cart")).extent, {-0.5, -0.5, 1, 1}));
        const qint64 drawn = cartPicture().cacheKey();

        for (const char* row : {"Barn: Farm", "Cart", "Circle"})
            user.doubleClickOn(row);
        QVERIFY(user.settle());
        QVERIFY(user.workspace().findings().empty());
        QVERIFY(user.text("game.tide").contains("entity Barn : Farm.Barn"));
        QVERIFY(user.workspace().reader().find({"Main", {"Barn", "Door"}}));
        QCOMPARE(user.workspace().game().report().picture->world.shapes.size(), 3U);
        QCOMPARE(cartPicture().cacheKey(), drawn);

        user.write("Cart.tprefab", cart("Color(0, 0, 1)"));
        QTRY_COMPARE_WITH_TIMEOUT(middleOf(cartPicture()), QColor(Qt::blue), 30000);

        user.choose("Barn: Farm", "Open");
        user.doubleClickOn("Box");
        QVERIFY(user.told().contains("belongs to a package"));
    }

    void aTagThatTellsWhatItIsNamesItsTile()
    {
        const PaletteUser user(PaletteUser::Files{{"game.tide", R"(
            component Body { float2 position; }
            component Pearl { }
            component Plankton { }
            scene Main { }
            event(Spawned) Fill(with Main) { Spawn(Body, Pearl); Spawn(Body, Plankton); })"}});
        QCOMPARE(user.rows().mid(7, 2), (QStringList{"Pearl: Body", "Plankton: Body"}));
    }

    void anEndlessViewCostsOnlyItsOwnPicture()
    {
        const PaletteUser user({{"game.tide", QByteArray(orchard) + R"(
            component Knot { }
            command Tie { }
            command(Tie tie, PlayerID sender) TieKnot() { Spawn(Knot); }
            view Unpick(with Knot) { while (true) { } })"}});
        QVERIFY(user.model().placeableOf(*user.item("Knot")).picture.isNull());
        QVERIFY(!user.model().placeableOf(*user.item("Fruit: Plum")).picture.isNull());

        user.clickOn("[Spawned by code]");
        QCOMPARE(user.rows().mid(6, 2), (QStringList{"[Spawned by code]", "[Scenes]"}));
        typeInto(user.window()->findChild<QLineEdit*>("paletteSearch"), "plum");
        QCOMPARE(user.rows(), (QStringList{"[Spawned by code]", "Fruit: Plum"}));
    }
};

TIDEPOOL_TEST(PaletteTest)

} // namespace tidepool

#include "palette_test.moc"
