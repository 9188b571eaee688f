#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

namespace tidepool {

class SandcastleTest : public QObject {
    Q_OBJECT

private slots:
    void theScriptBuildsAMazeThatHoldsThreeWaves()
    {
        Playthrough beach("sandcastle", {.optimize = Optimize::No});
        const QImage picture = beach.playScript();
        QCOMPARE(beach.singleton("Siege")["phase"].get<std::string>(), "Defending");
        QCOMPARE(picture.pixel(531, 38), qRgb(242, 84, 69)); // The first wall in the tally.

        beach.runTicks(300);
        const nlohmann::json siege = beach.singleton("Siege");
        QCOMPARE(siege["phase"].get<std::string>(), "Building");
        QCOMPARE(siege["wave"].get<int>(), 3);
        QCOMPARE(siege["walls"].get<int>(), 10);

        // Ten orders to build: one was refused, and one wall was sold.
        QCOMPARE(beach.all("Tower").size(), 8U);
        const int earned = (8 + 10 + 12) * 3 + 3 * 20 + 3;
        const int spent = 3 * 20 + 4 * 4 + 30 + 50 + 30;
        QCOMPARE(siege["shells"].get<int>(), 100 + earned - spent);
    }

    void anUndefendedCastleFalls()
    {
        Playthrough beach("sandcastle", {.optimize = Optimize::No, .startScene = "Beach"});
        beach.play(parseInputScript("2 mouse 773 71\n3 button left\n"
                                    "6 mouse 852 35\n7 button left\n400 button left\n405 quit",
                                    "two waves"));
        beach.runTicks(400);
        QCOMPARE(beach.singleton("Siege")["phase"].get<std::string>(), "Lost");
    }
};

TIDEPOOL_TEST(SandcastleTest)

} // namespace tidepool

#include "sandcastle_test.moc"
