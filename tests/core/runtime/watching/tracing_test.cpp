#include "core/runtime/watching/blame.h"
#include "core/runtime/watching/brief_text.h"
#include "core/runtime/watching/trace_changes.h"
#include "core/runtime/watching/trace_curves.h"
#include "tests/core/runtime/watching/watched_game.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

/// Each as "tick: old > new, author, lines".
QStringList changesIn(const Trace& trace)
{
    TraceChanges changes;
    changes.follow(trace);
    QStringList texts;
    for (int index = 0; index < changes.count(); ++index) {
        const Trace::Change& change = *changes[index].change;
        const Program& program = *changes[index].moment->program;
        std::string text = fmt::format("{}: {} > {}, {}", change.tick, briefText(change.before),
                                       briefText(change.after), describe(change.author));
        for (const SourceRange place : blame(change, trace.address(), program))
            text += fmt::format(", {}", program.sources->locate(place).line);
        texts << QString::fromStdString(text);
    }
    return texts;
}

const QStringList lifeOfTheCrab{"1: 100 > 99, system Starve, 8",   "1: 99 > 198, system Feed, 11",
                                "2: 198 > 190, handler Hurt, 20",  "4: 190 > 193, task Mend, 23",
                                "5: 193 > 7, queued by Fight, 16", "6: 7 > 60, system Bless, 27",
                                "8: 60 > 33, your edit",           "9: 33 > nothing, queued by Fight, 18"};

/// Gives the hash after each tick.
std::vector<std::uint64_t> liveThrough(WatchedGame& game)
{
    std::vector<std::uint64_t> hashes;
    for (int tickCount = 1; tickCount <= 11; ++tickCount) {
        game.runTo(tickCount);
        if (tickCount == 8)
            game.setHealth(33);
        hashes.push_back(game->hash());
    }
    return hashes;
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private slots:
    void eachChangeHasItsAuthorWhetherTracedLiveOrAfterwards()
    {
        const FieldAddress health = WatchedGame::health();
        WatchedGame watched;
        watched.trace({health});
        watched->work();
        const std::vector<std::uint64_t> hashes = liveThrough(watched);
        QVERIFY(!watched->hasWork());
        QCOMPARE(changesIn(watched.traceOf(health)), lifeOfTheCrab);

        WatchedGame unwatched;
        QCOMPARE(liveThrough(unwatched), hashes);
        unwatched.trace({health});
        QCOMPARE(changesIn(unwatched.traceOf(health)), lifeOfTheCrab);
        QCOMPARE(unwatched->hash(), hashes.back());
    }

    void aTraceBegunHalfwayOrWhileRewoundIsTheSame()
    {
        const FieldAddress health = WatchedGame::health();
        WatchedGame game;
        const std::vector<std::uint64_t> hashes = liveThrough(game);
        game->seek(3);
        game.trace({health});
        game.runTo(5);
        game->stepSystem();
        game.runTo(9);
        QCOMPARE(game->hash(), hashes[8]);
        QCOMPARE(changesIn(game.traceOf(health)), lifeOfTheCrab);
    }

    void anEditInThePastReplacesTheChangesAfterIt()
    {
        WatchedGame game;
        game.trace({WatchedGame::health()});
        game.runTo(4);
        game->seek(2);
        game.setHealth(20);
        game.runTo(4);
        QCOMPARE(changesIn(game.traceOf(WatchedGame::health())).mid(2),
                 QStringList({"2: 198 > 20, your edit", "2: 20 > 12, handler Hurt, 20"}));
    }

    void blameFindsTheLinesOfPartsSingletonsAndWholeComponents()
    {
        const FieldAddress across{WatchedGame::crab(), {"Health"}, {"spot", "x"}};
        const FieldAddress upwards{WatchedGame::crab(), {"Health"}, {"spot", "y"}};
        const FieldAddress shell{WatchedGame::crab(), {"Shell"}};
        const FieldAddress points{{}, {"Score"}, {"points"}};
        const FieldAddress best{{}, {"Score"}, {"best"}};
        WatchedGame game;
        game.runTo(8);
        game.trace({across, upwards, shell, points, best});
        QCOMPARE(changesIn(game.traceOf(across)).front(), "0: 0 > 1, system Starve, 7");
        QCOMPARE(changesIn(game.traceOf(upwards)), QStringList());
        QCOMPARE(changesIn(game.traceOf(shell)),
                 QStringList("5: nothing > Shell { layers = 2 }, queued by Fight, 17"));
        QCOMPARE(changesIn(game.traceOf(points)),
                 QStringList({"3: 0 > 1, system Count, 30", "4: 1 > 2, system Count, 31"}));
        QCOMPARE(changesIn(game.traceOf(best)), QStringList("7: [] > [4], system Count, 32"));
    }

    void summariesFollowATraceAsItGrowsAndIsCutShort()
    {
        const FieldAddress address{{}, {"Wave"}, {"at"}};
        WatchedGame game(R"(singleton Wave { int2 at; }
            system Rise(mut Wave wave) { wave.at.x += 1; }
            system Break(mut Wave wave, Time time) { if (time.tick % 100 == 99) wave.at.y -= 1; })");
        game.trace({address});
        TraceCurves curves;
        TraceChanges all;
        TraceChanges breaks("system Break");
        for (const int end : {300, 700, 260}) {
            game.runTo(end);
            game->seek(end);
            game.playhead().takeOver();
            const Trace trace = game.traceOf(address);
            curves.follow(trace);
            all.follow(trace);
            breaks.follow(trace);

            QCOMPARE(curves.count(), 2);
            QVERIFY(curves.isStepped());
            QCOMPARE(curves.extent(0, 13, 1000).low, 13);
            QCOMPARE(curves.extent(0, 13, 1000).high, end);
            QCOMPARE(curves.extent(0, 0, 259).high, 258);
            QCOMPARE(curves.extent(1, 0, 1000).low, -end / 100);
            QVERIFY(curves.extent(0, end + 1, 1000).isEmpty());
            QCOMPARE(all.count(), end + end / 100);
            QCOMPARE(all.countUpTo(257), 259);
            QCOMPARE(all[258].tickCount, 257);
            QCOMPARE(breaks.count(), end / 100);
            QCOMPARE(breaks[1].change->tick, 199);
            QCOMPARE(breaks.authors().size(), 2);
        }
    }
};

TIDEPOOL_TEST(TracingTest)

} // namespace tidepool

#include "tracing_test.moc"
