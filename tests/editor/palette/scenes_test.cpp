#include "tests/editor/palette/palette_user.h"

#include <QToolButton>

namespace tidepool {
namespace {

PaletteUser::Files gameWithCart()
{
    return {
        {"game.tide", "settings { title = \"Farm\"; }\n"},
        {"Main.tprefab", "prefab Main\n{\n    entity First : Cart { }\n    entity Second : Cart { }\n}\n"},
        {"Cart.tprefab", "using Basics;\nprefab Cart { Transform; Box; }\n"},
        {"tide.packages", "basics\n"}};
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneIsMadePlayedStartedInAndDeleted()
    {
        const PaletteUser user(gameWithCart());
        RunningGame& game = user.workspace().game();
        auto* switcher = user.window()->findChild<QToolButton*>("openScene");
        const auto entitiesPlayedWith = [&](Qt::Key key) {
            press(user.window(), key);
            const bool ticks = QTest::qWaitFor([&] { return game.report().status.tick > 0; }, 20000);
            const std::size_t count = game.report().status.entityCount;
            press(user.window(), Qt::Key_F8);
            return ticks && QTest::qWaitFor([&] { return game.report().status.tick == 0; }, 20000) ? count
                                                                                                   : 0;
        };
        QCOMPARE(switcher->text(), "Main");

        click(switcher);
        chooseFromMenu("New Scene…");
        user.answer("Dark cave");
        QCOMPARE(switcher->text(), "DarkCave");
        QVERIFY(user.text("DarkCave.tprefab").contains("entity Camera"));
        QVERIFY(user.settle());
        QCOMPARE(entitiesPlayedWith(Qt::Key_F6), 2U);
        QCOMPARE(entitiesPlayedWith(Qt::Key_F5), 3U);

        user.choose("Main: start", "Delete");
        QCOMPARE(user.told(), "The game starts in Main. Set another start scene first.");
        click(switcher);
        chooseFromMenu("Set as Start Scene");
        QVERIFY(user.settle());
        QCOMPARE(entitiesPlayedWith(Qt::Key_F5), 2U);

        user.choose("Cart", "Delete");
        QCOMPARE(user.told(), "Cart has instances in Main. Delete or unpack those first.");
        user.choose("Main", "Delete");
        QVERIFY(user.text("Main.tprefab").isNull());
        for (int step = 0; step < 3; ++step)
            user.workspace().editing().undo();
        QVERIFY(!user.workspace().documents().isModified());
        QCOMPARE(switcher->text(), "Main");
    }

    void theSwitcherLeadsBackFromAPrefabAndFollowsRenames()
    {
        const PaletteUser user(gameWithCart());
        auto* switcher = user.window()->findChild<QToolButton*>("openScene");
        auto* back = switcher->parent()->findChild<QToolButton*>("Back");
        QVERIFY(!back->isVisible());
        user.choose("Cart", "Open");
        QCOMPARE(switcher->text(), "Cart");
        QCOMPARE(back->text(), "Main");

        user.choose("Cart", "Rename…");
        user.answer("Wagon");
        QVERIFY(user.settle());
        QCOMPARE(user.text("Main.tprefab").count(": Wagon"), 2);
        QCOMPARE(switcher->text(), "Wagon");
        click(back);
        QCOMPARE(switcher->text(), "Main");
        QVERIFY(!back->isVisible());

        click(switcher);
        chooseFromMenu("Rename…");
        user.answer("Yard");
        QVERIFY(user.settle());
        QVERIFY(user.item("Yard: start, open"));
        QVERIFY(user.workspace().findings().empty());
        user.workspace().editing().undo();
        user.workspace().editing().undo();
        QVERIFY(!user.workspace().documents().isModified());
    }
};

TIDEPOOL_TEST(ScenesTest)

} // namespace tidepool

#include "scenes_test.moc"
