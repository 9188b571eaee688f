#include "core/runtime/game.h"
#include "core/runtime/game_files.h"
#include "core/runtime/history/playhead.h"
#include "core/runtime/input/input_script.h"
#include "core/runtime/profile/profile.h"
#include "tests/support/test.h"

#include <ranges>

namespace tidepool {

class ExampleSeekingTest : public QObject {
    Q_OBJECT

private slots:
    void seekingGivesWhatWasPlayed_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<int>("frameCount");
        QTest::newRow("armada") << "" << 8;
        QTest::newRow("fathom") << "" << 240;
        QTest::newRow("holdfast") << "" << 40;
        // Its menu needs a GUI.
        QTest::newRow("sandcastle") << "Beach" << 240;
        QTest::newRow("shoal") << "" << 16;
        QTest::newRow("staghorn") << "" << 400;
    }

    void seekingGivesWhatWasPlayed()
    {
        QFETCH(QString, scene);
        QFETCH(int, frameCount);
        const std::filesystem::path project = TIDEPOOL_PROJECT_FOLDER;
        const std::string name = QTest::currentDataTag();
        const auto program = loadGame(project / "assets/examples" / name).compilation.program;
        InputScript script = readInputScript(project / "tests/examples" / (name + ".script"));
        Game game(program, {.optimize = Optimize::No,
                            .startScene = scene.toStdString(),
                            .keepsProvenance = true,
                            .profile = std::make_shared<Profile>(program, 1),
                            .history = HistoryOptions()});
        game.start();

        // Keyframes and hashes take turns, so that each seek both restores and replays.
        const int stride = frameCount / 4;
        std::map<int, std::uint64_t> hashes;
        for (int frame = 1; frame <= frameCount; ++frame) {
            for (const InputEvent& event : script.frames[frame].events)
                game.input(event);
            game.frame(1.0F / static_cast<float>(program->settings.tickRate), {});
            if (game.hasMatch() && frame % stride == stride / 2)
                game.playhead().history()->keepKeyframe(*game.playhead().match());
            if (frame % stride == 0)
                hashes[game.tickCount()] = game.hash();
        }
        QCOMPARE(hashes.size(), 4U);

        game.seek(game.tickCount() - 1);
        for (const auto& [tickCount, hash] : std::views::reverse(hashes)) {
            game.seek(tickCount);
            QCOMPARE(game.hash(), hash);
        }
        game.frame(0, {}, FrameMode::Paused);
        QVERIFY(!game.fault());
        QCOMPARE(game.validate(), std::vector<std::string>());
    }
};

TIDEPOOL_TEST(ExampleSeekingTest)

} // namespace tidepool

#include "example_seeking_test.moc"
