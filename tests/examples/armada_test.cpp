#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

#include <set>

namespace tidepool {

class ArmadaTest : public QObject {
    Q_OBJECT

private slots:
    void aFleetThatNeverDodgesTakesAPlanetAndIsRouted()
    {
        Playthrough armada("armada", {});
        const QImage picture = armada.playScript();
        QCOMPARE(armada.singleton("Campaign")["phase"].get<std::string>(), "Fighting");
        QCOMPARE(armada.singleton("Campaign")["ships"].get<int>(), 100'000);
        const auto blueAround = [&](int x, int y) {
            const QImage patch = picture.copy(x - 50, y - 50, 100, 100);
            return qBlue(patch.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        // The fleet lights up the sky around its flag.
        QCOMPARE_GT(blueAround(232, 283), 3 * blueAround(640, 470));

        armada.runTicks(10 * 60);
        const nlohmann::json campaign = armada.singleton("Campaign");
        QCOMPARE(campaign["planetsTaken"].get<int>(), 1);
        QCOMPARE_LT(campaign["ships"].get<int>(), 80'000);
        // The rest are the scene, six planets and a few shells.
        const auto others = static_cast<int>(armada.game().entityCount()) - campaign["ships"].get<int>();
        QVERIFY(others >= 7 && others < 13);

        armada.runTicks(30 * 60);
        QCOMPARE(armada.singleton("Campaign")["phase"].get<std::string>(), "Lost");
    }

    void theShipsSystemsAreVectorised()
    {
        Playthrough armada("armada", {});
        std::set<std::string> vectorised;
        for (const code::Routine* system : armada.game().program().systems) {
            if (armada.game().executable()[*system].isVectorized)
                vectorised.insert(system->name);
        }
        for (const char* name : {"Steer", "Billow", "Fly"})
            QVERIFY2(vectorised.contains(name), name);
    }
};

TIDEPOOL_TEST(ArmadaTest)

} // namespace tidepool

#include "armada_test.moc"
