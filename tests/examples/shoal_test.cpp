#include "core/runtime/game_files.h"
#include "renderer/host/windowless_host.h"
#include "tests/support/test.h"

#include <QImage>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace tidepool {

class ShoalTest : public QObject {
    Q_OBJECT

    const std::filesystem::path m_project = TIDEPOOL_PROJECT_FOLDER;
    Compilation m_compilation;

    struct Outcome {
        nlohmann::json match;
        std::uint64_t hash = 0;
        QImage picture;

        int tally(const char* field) const { return match["singletons"]["Tally"][field]; }
        int countOf(const char* component) const
        {
            return static_cast<int>(
                std::ranges::count_if(match["entities"], [&](const nlohmann::json& entity) {
                    return entity["components"].contains(component);
                }));
        }
    };

    Outcome playScript(Optimize optimize) const
    {
        const QTemporaryDir folder;
        const QString capture = folder.filePath("shoal.png");
        WindowlessHost host(m_compilation.program, {.optimize = optimize});
        host.run({.script = readInputScript(m_project / "tests/examples/shoal.script"),
                  .capture = capture.toStdString()});
        return {nlohmann::json::parse(host.game().dump()), host.game().hash(), QImage(capture)};
    }

private slots:
    void initTestCase()
    {
        m_compilation = loadGame(m_project / "assets/examples/shoal").compilation;
        QCOMPARE(m_compilation.diagnostics.size(), 0U);
    }

    void theScriptFeedsTheShoalAndSplashes()
    {
        const Outcome outcome = playScript(Optimize::No);
        QCOMPARE(outcome.match["tick"].get<int>(), 600);
        QCOMPARE_GT(outcome.tally("eaten"), 10);
        QCOMPARE(outcome.tally("fish"), 48 + outcome.tally("eaten") - outcome.tally("lost"));
        QCOMPARE(outcome.countOf("Fish"), outcome.tally("fish"));
        QCOMPARE(outcome.countOf("Plankton"), 14);
        QCOMPARE(outcome.countOf("Startling"), 1);

        // The pointer left the lure at (330, 160), and forty frames of the key took it four units right.
        const double lureX = outcome.match["singletons"]["Lure"]["position"][0];
        QCOMPARE_LT(std::abs(lureX - ((330 - 480) / (540 / 10.2) + 4)), 0.01);
        QCOMPARE(outcome.picture.pixel(542, 160), qRgb(255, 255, 255));

        QCOMPARE(playScript(Optimize::Yes).hash, outcome.hash);
    }
};

TIDEPOOL_TEST(ShoalTest)

} // namespace tidepool

#include "shoal_test.moc"
