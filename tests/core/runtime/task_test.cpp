#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

std::string taskThatRuns(const std::string& code)
{
    return "async event(Spawned) Run(with Main) { " + code + " }";
}

std::uint64_t hashWhileWaiting(const std::string& word, int ticks)
{
    LoggedGame game(taskThatRuns("List<string> kept = [\"" + word + "\"]; await Wait.Ticks(" +
                                 std::to_string(ticks) + "); Debug.Log(kept[0]);"));
    game->tick();
    return game->hash();
}

QString rollAfterWaiting(int ticks)
{
    LoggedGame game(
        taskThatRuns("await Wait.Ticks(" + std::to_string(ticks) + "); Debug.Log($\"{Random.NextInt()}\");"),
        {.seed = 1, .optimize = Optimize::No});
    for (int tick = 0; tick <= ticks; ++tick)
        game->tick();
    return game.takeLog();
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void theHashCoversWhatATaskKeepsAndWhenItWakes()
    {
        const std::uint64_t hash = hashWhileWaiting("ebb", 5);
        QCOMPARE(hashWhileWaiting("ebb", 5), hash);
        QCOMPARE_NE(hashWhileWaiting("flow", 5), hash);
        QCOMPARE_NE(hashWhileWaiting("ebb", 6), hash);
    }

    void aTaskKeepsItsGeneratorAcrossWaits()
    {
        const QString roll = rollAfterWaiting(1);
        QVERIFY(!roll.isEmpty());
        QCOMPARE(rollAfterWaiting(4), roll);
    }
};

TIDEPOOL_TEST(TaskTest)

} // namespace tidepool

#include "task_test.moc"
