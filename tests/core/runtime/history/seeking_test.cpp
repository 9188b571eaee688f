#include "core/runtime/history/playhead.h"
#include "core/runtime/input/input_event.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <random>
#include <ranges>

namespace tidepool {
namespace {

/// Has some of each kind of state: text, lists, a map, tasks, sparse tags, parents, rolls, input and
/// commands.
const std::string lagoon = R"(
component Crab { float x; string name; List<int> meals; Random luck; local int glances; }
component Hiding { }
component Shell { float weight = 1; }
singleton Tide { int level; Map<int, string> log; }
input Pad { bool feed; Sample(Devices devices) { feed = devices.keyboard.space.pressed; } }
command Stir { int force; }

event(Spawned) Fill(with Main) { for (var i = 0; i < 8; i++) Spawn(Crab { x = i, name = $"crab {i}" }, Transform); }
async event(Spawned) Age(mut Crab crab)
{
    mut var story = crab.name;
    for (var year = 0; year < 4; year++)
    {
        await Wait.Ticks(Random.NextInt(9) + 1);
        story += "+";
        crab.name = story;
    }
}
event(Destroyed) Mourn(previous Crab was, mut Tide tide) { tide.log[tide.level % 7] = $"{was.x} {Random.NextInt(99)}"; }

system Walk(mut Crab crab, Pad pad, without Hiding)
{
    crab.x += crab.luck.NextFloat() - 0.5;
    if (pad.feed.down) crab.meals.Add(crab.meals.count);
    if (Random.NextInt(30) == 0) this.Add(Hiding);
    if (Random.NextInt(40) == 0) Spawn(Shell, Transform).SetParent(this);
}
system Peek(with Hiding) { if (Random.NextInt(4) == 0) this.Remove(Hiding); }
system Wear(mut Shell shell) { shell.weight -= 0.05; if (shell.weight < 0) this.Destroy(); }
system Rise(mut Tide tide, Time time) { tide.level += 1; if (time.tick % 25 == 3) Debug.Log($"{time.tick}"); }
command(Stir stir, PlayerID sender) Swirl(mut Tide tide) { tide.level += stir.force; Spawn(Crab { name = "stirred" }, Transform); }
view Hands(Devices devices, Tide tide) { if (devices.keyboard.s.down) Send(Stir { force = tide.level % 5 }); }
view Glance(mut Crab crab) { crab.glances += 1; }
)";

GameOptions withHistory(HistoryOptions history = {})
{
    return {.optimize = Optimize::No, .keepsProvenance = true, .history = history};
}

/// Plays by chance, and remembers the hash of every moment.
class ChancePlayer {
public:
    ChancePlayer(LoggedGame& game, unsigned seed) : m_game(game), m_random(seed) { noteHash(); }

    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    const std::vector<std::uint64_t>& hashes() const { return m_hashes; }

    void play(int tickCount)
    {
        for (int tick = 0; tick < tickCount; ++tick) {
            if (below(4) == 0)
                m_game->input({input::KeyChange{below(2) == 0 ? Key::Space : Key::S, below(2) == 0}});
            m_game->step();
            m_game.frame(FrameMode::Paused);
            while (below(6) == 0)
                m_game->apply(someEdit());
            noteHash();
            if (below(20) == 0)
                m_game->playhead().history()->keepKeyframe(*m_game->playhead().match());
        }
    }

private:
    void noteHash()
    {
        m_hashes.resize(m_game->tickCount());
        m_hashes.push_back(m_game->hash());
    }

    EntityRef someEntity()
    {
        const std::vector<EntityList::Row>& rows = m_game->entities()->match;
        // The first is the scene.
        return {code::WorldKind::Match,
                rows.size() > 1 ? rows[1 + below(static_cast<int>(rows.size()) - 1)].entity : Entity{}};
    }

    LiveEdit someEdit()
    {
        const ComponentId crab = m_game.component("Crab");
        const ComponentId other = m_game.component(below(2) == 0 ? "Hiding" : "Shell");
        switch (below(8)) {
        case 0: return edit::SetField{someEntity(), crab, {0}, floatValue(static_cast<float>(below(100)))};
        case 1:
            return edit::SetField{
                someEntity(), crab, {1}, Value::of(builtin::type(TypeKind::Text), Text("edited"))};
        case 2:
            return edit::SetSingletonField{
                m_game.singleton("Tide"), {0}, Value::of(builtin::type(TypeKind::Int), below(50))};
        case 3: return edit::AddComponent{someEntity(), other};
        case 4: return edit::RemoveComponent{someEntity(), other};
        case 5: return edit::Destroy{someEntity()};
        case 6: return edit::SetParent{someEntity(), someEntity().entity};
        default: return edit::Spawn{.components = {{crab, Value::defaultOf(*m_game->program()[crab].type)}}};
        }
    }

    LoggedGame& m_game;
    std::mt19937 m_random;
    std::vector<std::uint64_t> m_hashes;
};

} // namespace

class SeekingTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickHasTheHashItHadLive()
    {
        LoggedGame game(lagoon, withHistory());
        ChancePlayer player(game, 6);
        for (int round = 0; round < 8; ++round) {
            player.play(60);
            game.takeLog();
            for (int seek = 0; seek < 12; ++seek) {
                const int goal = player.below(static_cast<int>(player.hashes().size()));
                game->seek(goal);
                QCOMPARE(game->tickCount(), goal);
                QCOMPARE(game->hash(), player.hashes()[goal]);
                QCOMPARE(game->validate(), std::vector<std::string>());
            }
            QCOMPARE(game.takeLog(), "");
            game->seek(static_cast<int>(player.hashes().size()) - 1 - player.below(30));
            game->playhead().takeOver();
        }
        QVERIFY(!game->fault());
        QVERIFY(game->playhead().status().edits.size() > 20);
    }

    void playingOnFromThePastReplaysWhatWasRecorded()
    {
        LoggedGame game(lagoon, withHistory());
        ChancePlayer player(game, 2);
        player.play(60);
        game.takeLog();
        game->seek(20);
        for (int tick = 21; tick <= 60; ++tick) {
            game->input({input::KeyChange{tick % 4 < 2 ? Key::Space : Key::S, tick % 2 == 0}});
            game->step();
            game.frame(FrameMode::Paused);
            QCOMPARE(game->hash(), player.hashes()[tick]);
        }
        QCOMPARE(game.takeLog(), "28; 53");
        game->tick();
        QCOMPARE(game->playhead().status().last, 61);
    }

    void aSeekResetsLocalFields()
    {
        LoggedGame game(lagoon, withHistory());
        const auto glances = [&] {
            return game->worlds()
                .match->storage()
                .get(firstInSlot(1).entity, game.component("Crab"))
                .view()
                .field(4)
                .as<int>();
        };
        for (int frame = 0; frame < 5; ++frame)
            game.frame();
        game->playhead().history()->keepKeyframe(*game->playhead().match());
        game.frame();
        QCOMPARE(glances(), 6);
        game->seek(5);
        QCOMPARE(glances(), 0);
    }

    void anEditInThePastChangesTheFutureAndKeepsItsInput()
    {
        LoggedGame game(lagoon, withHistory());
        ChancePlayer player(game, 3);
        player.play(50);
        game->seek(10);
        QVERIFY(game->apply(edit::SetSingletonField{
            game.singleton("Tide"), {0}, Value::of(builtin::type(TypeKind::Int), 9000)}));
        game->seek(50);
        const std::uint64_t changed = game->hash();
        QCOMPARE(game->tickCount(), 50);
        QVERIFY(changed != player.hashes()[50]);
        game->seek(9);
        QCOMPARE(game->hash(), player.hashes()[9]);
        game->seek(50);
        QCOMPARE(game->hash(), changed);
    }

    void aTickTakenASystemAtATimeEndsTheSame()
    {
        LoggedGame game(lagoon, withHistory());
        ChancePlayer player(game, 4);
        player.play(30);
        game->seek(10);
        for (int tick = 11; tick <= 30; ++tick) {
            for (std::size_t system = 1; system <= game->program().systems.size(); ++system) {
                game->stepSystem();
                QCOMPARE(game->playhead().status().systemsDone, std::optional(system));
                game.frame(FrameMode::Paused);
            }
            game->stepSystem();
            QCOMPARE(game->hash(), player.hashes()[tick]);
        }
    }

    void historyKeepsToItsBudgetAndThinsTheOldestFirst()
    {
        constexpr std::size_t budget = 400'000;
        LoggedGame game(R"(
component Mote { float x; int fixed; }
event(Spawned) Fill(with Main) { for (var i = 0; i < 2000; i++) Spawn(Mote { fixed = i }); }
system Drift(mut Mote mote) { mote.x += 1; })",
                        withHistory({.budget = budget}));
        History& history = *game->playhead().history();
        std::uint64_t early = 0;
        for (int tick = 1; tick <= 200; ++tick) {
            game->tick();
            history.keepKeyframe(*game->playhead().match());
            QVERIFY(history.status().byteCount <= budget);
            early = tick == 37 ? game->hash() : early;
        }
        const auto keptAmong = [&](int first) {
            return std::ranges::count_if(std::views::iota(first, first + 100),
                                         [&](int tick) { return history.keyframes().has(tick); });
        };
        // Only the column that moves is kept again, or no more than seven would fit.
        QVERIFY(keptAmong(101) > 15);
        QVERIFY(keptAmong(101) > 3 * keptAmong(1));
        game->seek(37);
        QCOMPARE(game->hash(), early);
    }

    void aFaultLeadsBackToBeforeItsTick()
    {
        LoggedGame game(R"(
singleton Fuel { int left = 5; }
system Burn(mut Fuel fuel) { fuel.left -= 1; Spawn(Transform); Debug.Assert(fuel.left > 0); })",
                        withHistory());
        for (int tick = 0; tick < 4; ++tick)
            game->tick();
        const std::uint64_t before = game->hash();
        game->tick();
        QVERIFY(game->fault());
        QVERIFY(game->recover());
        game->work();
        QCOMPARE(game->hash(), before);
        QCOMPARE(game->validate(), std::vector<std::string>());

        QVERIFY(game->apply(edit::SetSingletonField{
            game.singleton("Fuel"), {0}, Value::of(builtin::type(TypeKind::Int), 9)}));
        game->tick();
        QVERIFY(!game->fault());
        QCOMPARE(game->tickCount(), 5);
    }

    void anEditThatFaultsIsForgotten()
    {
        LoggedGame game(R"(
component Mine { }
event(Spawned) Lay(with Main) { Spawn(Mine); }
event(Destroyed) Blow(with Mine) { Debug.Assert(false); })",
                        withHistory());
        game->tick();
        const std::uint64_t before = game->hash();
        game->apply(edit::Destroy{firstInSlot(1)});
        QVERIFY(game->fault() && game->recover());
        game->work();
        QVERIFY(!game->fault());
        QCOMPARE(game->hash(), before);
        QCOMPARE(game->playhead().status().edits, std::vector<int>());
    }

    void aMatchThatHasEndedCanBeGoneBackInto()
    {
        LoggedGame game(R"(local scene Lobby;
settings { startScene = Lobby; }
scene Round { }
local singleton Menu { bool hasStarted; }
view Begin(mut Menu menu) { if (!menu.hasStarted) Session.Start(Round { }); menu.hasStarted = true; }
system End(with Round, Time time) { if (time.tick == 3) this.Destroy(); }
local event(Connected) Hello() { Debug.Log("in"); }
local event(Disconnected) Bye() { Debug.Log("out"); })",
                        withHistory());
        for (int frame = 0; frame < 8; ++frame)
            game.frame();
        QVERIFY(!game->hasMatch());
        QCOMPARE(game.takeLog(), "in; out");

        game->seek(4);
        game.frame(FrameMode::Paused);
        QCOMPARE(game->tickCount(), 4);
        game->seek(2);
        for (int frame = 0; frame < 4; ++frame)
            game.frame();
        QCOMPARE(game.takeLog(), "in; out");
    }
};

TIDEPOOL_TEST(SeekingTest)

} // namespace tidepool

#include "seeking_test.moc"
