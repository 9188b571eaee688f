#include "tests/editor/stories/author.h"

#include <glm/geometric.hpp>

namespace tidepool {

/// Whole sittings at the editor, from opening a game to playing what was saved.
class StoriesTest : public QObject {
    Q_OBJECT

    static bool isAt(const StoryAuthor& author, const std::string& entity, glm::vec2 place)
    {
        return glm::distance(author.positionOf(entity), place) < 1e-3F;
    }

    static float secondsPlayed(const StoryAuthor& author)
    {
        return static_cast<float>(author.status().tick) /
               static_cast<float>(author.workspace().game().report().program->settings.tickRate);
    }

private slots:
    /// As docs/first-scene.md tells it.
    void aNewcomerBuildsASceneWithNoCode()
    {
        StoryAuthor author;
        const QByteArray code = author.onDisk("game.tide");
        const std::size_t entitiesAtFirst = author.status().entityCount;

        author.stamp("Circle", {{-5, 2}, {-4, 3}, {-4, 2}, {-3, 2}});
        author.dragInViewport({-6, 1}, {-2.2, 3.3});
        QCOMPARE(author.workspace().selection().items().size(), 4U);
        author.colour("Basics.Circle.color", "#FFFFFF");

        author.stamp("Box", {{-1, -3}, {-1, -2}, {0, -2}});
        author.clickAt({-1, -3});
        author.set({}, "Boat", "name");
        author.set("Basics.Box.size", "3", "x");
        author.colour("Basics.Box.color", "#FF0000");
        author.dragInHierarchy("Box2", "Boat");
        author.dragInHierarchy("Box3", "Boat");
        author.clickInHierarchy("Boat");
        author.addComponent("vel");
        author.set("Basics.Velocity.linear", "0.5", "x");

        author.stamp("puffer", {{2, -4}, {4, -4}});
        author.stamp("jelly", {{-5, -4}, {5, 0}});
        author.write("../gull.png", imageBytes(Qt::magenta));
        dropFiles(author.viewport(), {author.pathOfFile("../gull.png")}, author.pixelOf({2, 1}));

        author.playFor(20);
        QVERIFY(author.positionOf("Boat").x > -0.9F);
        author.stop();
        QVERIFY(isAt(author, "Boat", {-1, -3}));
        author.pressCtrl(Qt::Key_S);
        author.reopen();

        const QString scene = author.saved("Main.tprefab");
        QVERIFY2(scene.contains("entity Boat { Transform { localPosition = float3(-1, -3, 0) }; "
                                "Box { size = float2(3, 1), color = Color(1, 0, 0) }; "
                                "Velocity { linear = float2(0.5, 0) }; "
                                "entity Box2 { Transform { localPosition = float3(0, 1, 0) }; Box; } "
                                "entity Box3 { Transform { localPosition = float3(1, 1, 0) }; Box; } }"),
                 qPrintable(scene));
        QCOMPARE(scene.count("Circle { color = Color(1, 1, 1) };"), 4);
        QCOMPARE(scene.count("Sprite { image = "), 5);
        QVERIFY(author.saved("assets.tide").contains("asset Texture gull = \"images/gull.png\";"));
        QCOMPARE(author.onDisk("game.tide"), code);
        QVERIFY(author.workspace().findings().empty());

        author.playFor(20);
        const float sailed = 0.5F * secondsPlayed(author);
        QCOMPARE(author.status().entityCount, entitiesAtFirst + 12);
        QVERIFY(isAt(author, "Boat", {sailed - 1, -3}));
        QVERIFY(isAt(author, "Boat.Box3", {sailed, -2}));
        QVERIFY(isAt(author, "Puffer2", {4, -4}));
        QCOMPARE(author.colourAt({sailed - 1, -3}), QColor(Qt::red));
        QCOMPARE(author.colourAt({-4, 3}), QColor(Qt::white));
        QCOMPARE(author.colourAt({2, 1}), QColor(Qt::magenta));
    }

    void aProgrammerBuildsOneFromTheirOwnComponents()
    {
        const QString code = testGame("pasture");
        StoryAuthor author(StoryAuthor::Files{{"game.tide", code.toUtf8()}});

        author.stamp("Sheep", {{-4, 0}});
        author.set({}, "Ewe", "name");
        author.colour("Sheep.wool", "#0000FF");
        author.addComponent("trot");
        author.set("Trotting.pace", "1/4", "y");

        author.clickOn("Sheep");
        author.dragInViewport({-5, -3}, {4, -3});
        press(author.viewport(), Qt::Key_Escape);
        QCOMPARE(author.workspace().selection().items().size(), 10U);
        author.colour("Sheep.wool", "#FF0000");
        author.clickAt({-5, -3});
        author.set({}, "Lamb", "name");
        author.dragInHierarchy("Lamb", "Ewe");

        // What the code spawns: one of a kind is moved in the code, and one of a loop is copied.
        author.dragInViewport({0, 3}, {-2, 2});
        author.dragInViewport({3, 3}, {3, 1});
        QVERIFY2(author.told().contains("ran 2 times"), qPrintable(author.told()));
        author.pressCtrl(Qt::Key_D);
        QTRY_COMPARE(author.workspace().selection().paths().size(), 1U);
        author.set({}, "Stray", "name");
        author.set("Sheep.position", "1", "y");

        QVERIFY(author.catchUp());
        author.clickInHierarchy("Weather");
        QVERIFY(author.shows("Weather.wind"));
        author.set("Weather.wind", "*=2");

        author.playFor(20);
        QVERIFY(author.positionOf("Ewe").y > 0.1F);
        author.stop();
        QVERIFY(isAt(author, "Ewe", {-4, 0}));
        author.pressCtrl(Qt::Key_S);
        author.reopen();

        const QString scene = author.saved("MainLayout.tprefab");
        QVERIFY2(
            scene.contains("entity Ewe { Sheep { position = float2(-4, 0), wool = Color(0, 0, 1) }; "
                           "Trotting { pace = float2(0, 0.25) }; "
                           "entity Lamb { Sheep { position = float2(-5, -3), wool = Color(1, 0, 0) }; } }"),
            qPrintable(scene));
        QCOMPARE(scene.count("entity "), 12);
        QCOMPARE(QString::fromUtf8(author.onDisk("game.tide")),
                 QString(code).replace("float2(0, 3)", "float2(-2, 2)").replace("wind = 1", "wind = 2"));
        QVERIFY(author.workspace().findings().empty());

        author.playFor(20);
        const float trotted = 0.25F * 2 * secondsPlayed(author);
        // Twelve placed, three spawned, and the two scenes.
        QCOMPARE(author.status().entityCount, 17U);
        QVERIFY(isAt(author, "Ewe", {-4, trotted}));
        QVERIFY(isAt(author, "Stray", {3, 1}));
        QCOMPARE(author.colourAt({-4, trotted}), QColor(Qt::blue));
        QCOMPARE(author.colourAt({4, -3}), QColor(Qt::red));
        QCOMPARE(author.colourAt({-2, 2}), QColor(Qt::white));
    }
};

TIDEPOOL_TEST(StoriesTest)

} // namespace tidepool

#include "stories_test.moc"
