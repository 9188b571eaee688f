#include "core/runtime/natives/all_natives.h"
#include "core/runtime/profile/chrome_trace.h"
#include "core/runtime/profile/cost_rows.h"
#include "core/runtime/profile/timeline.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/allocation_count.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <sstream>

namespace tidepool {
namespace {

using namespace std::chrono_literals;

constexpr auto orchard = R"(
component Tree { float height; }
component Bird { float song; }
[Sparse] component Ripe { }
event Gust { }
singleton Weather { int gusts; }
event(Spawned) Plant(with Main)
{
    for (var i = 0; i < 300; i++) Spawn(Tree);
    for (var i = 0; i < 20; i++) Spawn(Tree, Ripe);
    for (var i = 0; i < 7; i++) Spawn(Bird);
}
system Grow(mut Tree tree) { tree.height += Random.NextFloat(); }
system Sing(mut Bird bird) { bird.song += 1; }
system Prune(mut Tree tree, with Ripe) { tree.height *= 0.5; }
system Blow() { for (var i = 0; i < 200; i++) Send(Gust); }
event(Gust) Count(mut Weather weather) { weather.gusts += 1; }
view Show(Tree tree) { Draw.Circle(float2(tree.height, 0), 1, Color(0, 1, 0)); }
)";

struct ProfiledGame {
    explicit ProfiledGame(std::size_t ticksKept, Threading threading = {1},
                          const std::string& source = orchard)
        : program(compileOrDie(source)),
          profile(std::make_shared<Profile>(program, ticksKept)),
          game(program, {.threading = threading, .optimize = Optimize::No, .profile = profile})
    {
        game.start();
    }

    void runFrames(int count, FrameMode mode = FrameMode::Playing)
    {
        while (count-- > 0)
            game.frame(1.0F / 60, {}, mode);
    }

    std::shared_ptr<const Program> program;
    std::shared_ptr<Profile> profile;
    Game game;
};

bool addsUp(const CostRow& row)
{
    std::chrono::nanoseconds sum{};
    for (const CostRow& part : row.parts)
        sum += part.time;
    return row.time >= 0ns && (row.parts.empty() || sum == row.time) &&
           std::ranges::all_of(row.parts, addsUp);
}

QStringList partsOf(const CostRow& row)
{
    QStringList names;
    for (const CostRow& part : row.parts)
        names << QString::fromStdString(part.name);
    return names;
}

/// A bar each, as `10-20 label`, with a star on the critical path.
QStringList barsOf(const TimelineLane& lane)
{
    QStringList bars;
    for (const TimelineBar& bar : lane.bars)
        bars << QString("%1-%2 %3%4")
                    .arg(bar.time.start.count())
                    .arg(bar.time.end.count())
                    .arg(QString::fromStdString(bar.label), bar.isCritical ? "*" : "");
    return bars;
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void profilingChangesNoResult()
    {
        ProfiledGame profiled(8, Threading::eager(3));
        LoggedGame plain(orchard);
        profiled.runFrames(20);
        for (int frame = 0; frame < 20; ++frame)
            plain.frame();
        QCOMPARE(profiled.game.tickCount(), 20);
        QCOMPARE(profiled.game.hash(), plain->hash());
        QVERIFY(!plain->recentCosts().hasTimes);
    }

    void onlyTheNewestAreKept()
    {
        ProfiledGame profiled(4);
        profiled.runFrames(20);
        const std::vector<SampleSummary> ticks = profiled.profile->ticks();
        QCOMPARE(ticks.size(), 4U);
        QCOMPARE(ticks.front().number, 16);
        QCOMPARE(ticks.back().number, 19);
        QVERIFY(!ticks.back().isOptimized);
        QVERIFY(!profiled.profile->tick(15) && !profiled.profile->tick(20));
        QCOMPARE(profiled.profile->tick(19)->frame.value(), 19U);
        QCOMPARE(profiled.profile->frames().size(), 16U);
    }

    void aFullProfileAllocatesNothing()
    {
        ProfiledGame profiled(4);
        LoggedGame plain(orchard, {.threading = {1}, .optimize = Optimize::No});
        const auto allocationsOfBoth = [&] {
            allocationCount = 0;
            for (int frame = 0; frame < 20; ++frame)
                plain.frame();
            const std::size_t without = std::exchange(allocationCount, 0);
            profiled.runFrames(20);
            return std::pair(without, allocationCount);
        };
        const auto [coldWithout, coldWith] = allocationsOfBoth();
        if (coldWith == 0)
            QSKIP("a sanitizer has taken over allocation");
        QVERIFY(coldWith > coldWithout);
        const auto [without, with] = allocationsOfBoth();
        QCOMPARE(with, without);
    }

    void aPauseAddsNothingButItsSteps()
    {
        ProfiledGame profiled(8);
        profiled.runFrames(3, FrameMode::Paused);
        QVERIFY(profiled.profile->frames().empty());
        profiled.game.step();
        profiled.runFrames(3, FrameMode::Paused);
        QCOMPARE(profiled.profile->frames().size(), 1U);
        QCOMPARE(profiled.profile->ticks().size(), 1U);
    }

    void theRowsAddUpToTheTickAndTheFrame()
    {
        ProfiledGame profiled(32, Threading::eager(3));
        profiled.runFrames(20);
        profiled.profile->addRendering(19, {5ns, 12ns});
        profiled.profile->addRendering(19, {20ns, 99ns});
        const Profile::Samples samples = profiled.profile->samples();
        for (const TickSample& tick : samples.ticks) {
            const CostRow whole = costsOf(tick, systemRunsOf(tick), *profiled.program);
            QVERIFY(addsUp(whole));
            QCOMPARE(partsOf(whole), (QStringList{"Input", "Keeping last values", "Systems", "Handlers",
                                                  "Structural changes", "Tasks"}));
            QCOMPARE(partsOf(whole.parts[2]),
                     (QStringList{"Grow", "Sing", "Prune", "Blow", "Between systems"}));
        }
        const CostRow frame = costsOf(samples.frames.back(), *profiled.program);
        QVERIFY(addsUp(frame));
        QCOMPARE(partsOf(frame), (QStringList{"Input", "Ticks", "Handlers", "Views", "Structural changes",
                                              "Tasks", "Rendering"}));
        QCOMPARE(partsOf(frame.parts[3]), (QStringList{"Show", "Between views"}));
        QCOMPARE(frame.parts.back().time.count(), 7);
    }

    void systemsCountTheirEntitiesBeforeAndAfterATick()
    {
        ProfiledGame profiled(4);
        for (const bool hasTicked : {false, true}) {
            const RecentCosts costs = profiled.game.recentCosts();
            QCOMPARE(costs.hasTimes, hasTicked);
            QCOMPARE(costs.systems.at(0).entities, 320U);
            QCOMPARE(costs.systems.at(1).entities, 7U);
            QCOMPARE(costs.systems.at(2).entities, 20U);
            QCOMPARE(costs.systems.at(2).rowsScanned, 320U);
            QCOMPARE(costs.systems.at(3).entities, 0U);
            profiled.game.tick();
        }
        QVERIFY(profiled.game.apply(
            edit::AddComponent{firstInSlot(1), profiled.program->findComponent("Ripe").value()}));
        profiled.game.tick();
        QCOMPARE(profiled.game.recentCosts().systems.at(2).entities, 21U);
    }

    void optimisedCodeIsMarkedFromItsFirstTick()
    {
        ProfiledGame profiled(4);
        profiled.game.tick();
        profiled.game.setExecutable(
            std::make_shared<Executable>(profiled.program, allNatives(), Optimize::Yes));
        profiled.game.tick();
        QVERIFY(!profiled.profile->tick(0)->isOptimized);
        const TickSample tick = profiled.profile->tick(1).value();
        const RecentCosts costs = profiled.game.recentCosts();
        QVERIFY(tick.isOptimized && costs.isOptimized && costs.systems[1].isVectorized);
        // Nothing of the unoptimised tick is left in the average.
        QCOMPARE(costs.systems[0].time.count(), tick.systems[0].time.count());
    }

    void lanesTellTheTwoWaitsApart()
    {
        ProfiledGame profiled(1);
        profiled.game.tick();
        TickSample tick = profiled.profile->tick(0).value();
        tick.slices = {{SystemId{0}, 0, 0ns, 100ns},
                       {SystemId{1}, 1, 10ns, 30ns},
                       {SystemId{2}, 0, 104ns, 120ns},
                       {SystemId{3}, 1, 30ns, 40ns}};
        const std::vector<SystemRun> runs = systemRunsOf(tick);
        const std::vector<TimelineLane> lanes = timelineOf(tick, runs, *profiled.program);
        QCOMPARE(lanes.size(), 3U);
        QCOMPARE(barsOf(lanes[1]),
                 (QStringList{"0-100 Grow*", "100-104 Prune waits for a thread", "104-120 Prune*"}));
        QCOMPARE(barsOf(lanes[2]), (QStringList{"0-10 Sing waits for a thread", "10-30 Sing", "30-40 Blow",
                                                "40-100 Waiting for Grow", "100-104 Prune waits for a thread",
                                                "104-120 Waiting for Prune"}));
        QCOMPARE(
            barsOf(laneOf(SystemId{2}, runs, *profiled.program)),
            (QStringList{"0-100 Waiting for Grow", "100-104 Prune waits for a thread", "104-120 Prune*"}));
        QCOMPARE(runs[0].share.count(), 85);
        QCOMPARE(runs[1].share.count(), 10);
    }

    void aTickThatFaultsIsKept()
    {
        ProfiledGame profiled(4, {1}, "system Trip() { Debug.Assert(false); }\nsystem Never() { }");
        profiled.runFrames(3);
        QVERIFY(profiled.game.fault());
        QCOMPARE(profiled.profile->ticks().size(), 1U);
        const TickSample tick = profiled.profile->tick(0).value();
        QCOMPARE(tick.slices.size(), 1U);
        QVERIFY(addsUp(costsOf(tick, systemRunsOf(tick), *profiled.program)));
    }

    void aTraceNestsItsEventsOnEachTrack()
    {
        ProfiledGame profiled(32, Threading::eager(3));
        profiled.runFrames(10);
        std::ostringstream text;
        writeChromeTrace(*profiled.profile, text);
        const nlohmann::json trace = nlohmann::json::parse(text.str());

        std::map<std::string, int> counts;
        // For each named track, the ends of the events that are open.
        std::map<int, std::vector<long long>> tracks;
        for (const nlohmann::json& event : trace.at("traceEvents")) {
            if (event.at("name") == "thread_name")
                tracks.try_emplace(event.at("tid").get<int>());
            if (event.at("ph") != "X")
                continue;
            ++counts[event.at("name").get<std::string>()];
            const long long start = std::llround(event.at("ts").get<double>() * 1000);
            const long long end = start + std::llround(event.at("dur").get<double>() * 1000);
            std::vector<long long>& open = tracks.at(event.at("tid").get<int>());
            while (!open.empty() && open.back() <= start)
                open.pop_back();
            QVERIFY(open.empty() || end <= open.back());
            open.push_back(end);
        }
        QCOMPARE(counts["Frame"], 10);
        QCOMPARE(counts["Tick"], 10);
        QCOMPARE(counts["Blow"], 10);
        QCOMPARE(counts["Structural changes and handlers"], 10);
        QVERIFY(counts["Grow"] > 10);
    }

    void archetypesGiveTheirRowsAndMemory()
    {
        LoggedGame game(orchard);
        const auto trees = [&] {
            const std::vector<ArchetypeUsage> all = game->archetypes();
            const auto found = std::ranges::find(all, 320U, &ArchetypeUsage::rows);
            return found == all.end() ? ArchetypeUsage() : *found;
        };
        QVERIFY(trees().dense == std::vector{game.component("Tree")});
        QVERIFY(trees().sparse == std::vector{game.component("Ripe")});
        const std::size_t capacity = trees().capacity;
        QCOMPARE(trees().bytes, capacity * (8 + 4 + 4) + capacity / 8);
        // The view makes it keep last tick's heights.
        game.frame();
        QCOMPARE(trees().bytes, capacity * (8 + 4 + 4 + 4) + capacity / 8);
    }
};

TIDEPOOL_TEST(ProfileTest)

} // namespace tidepool

#include "profile_test.moc"
