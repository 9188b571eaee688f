#include "core/runtime/history/playhead.h"
#include "core/runtime/input/input_event.h"
#include "core/runtime/reload/replaying.h"
#include "tests/core/runtime/reload/games.h"
#include "tests/core/runtime/reload/reloaded_game.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace tidepool {
namespace {

using namespace reloaded_games;

void holdSpace(ReloadedGame& game, bool isDown)
{
    game->input({input::KeyChange{Key::Space, isDown}});
}

/// Ten ticks, in three of which the key is held.
void rowALittle(ReloadedGame& game)
{
    game.play(4);
    holdSpace(game, true);
    game.play(3);
    holdSpace(game, false);
    game.play(3);
}

/// As it stands in the dump.
QString dumped(const ReloadedGame& game, const QString& field)
{
    const QRegularExpression pattern('"' + field + "\": ([^,}\\s]+)");
    return pattern.match(QString::fromStdString(game->dump())).captured(1);
}

std::vector<Entity> idsOf(const ReloadedGame& game)
{
    std::vector<Entity> ids;
    for (const EntityList::Row& row : game->entities()->match)
        ids.push_back(row.entity);
    return ids;
}

/// The name that a prefab gave each entity, or else the code that spawned it.
QStringList originsOf(const ReloadedGame& game)
{
    QStringList origins;
    for (const Entity entity : idsOf(game)) {
        const InspectedEntity inspected = game->inspect({code::WorldKind::Match, entity}).value();
        const Program& program = game->program();
        if (inspected.authored)
            origins << QString::fromStdString(program.prefabs[inspected.authored->block].name);
        else if (inspected.spawnedAt.isSomewhere())
            origins << QString::fromStdString(std::string(program.sources->textOf(inspected.spawnedAt)));
    }
    origins.sort();
    return origins;
}

using Words = std::vector<std::string>;

} // namespace

class ReloadTest : public QObject {
    Q_OBJECT

private slots:
    void movingCodeAboutChangesNothing()
    {
        ReloadedGame game(harbour + bells + quay);
        game.play(3);
        const std::string dump = game->dump();
        const ReloadChanges changes =
            game.edit({{"enum Rig", "// A comment.\ncomponent First { }\nenum Rig"}});
        QCOMPARE(changes.summary(), "Reloaded.");
        QCOMPARE(changes.unreached, Words());
        QCOMPARE(game->dump(), dump);
    }

    void fieldsAreCarriedByName()
    {
        ReloadedGame game(harbour);
        game.play(3);
        const std::vector<Entity> ids = idsOf(game);
        const ReloadChanges changes = game.edit({
            {"int speed = 1;", "bool isNew = true; float speed = 1;"},
            {"Sloop, Ketch, Yawl", "Yawl, Sloop"},
            {"spare = Rig.Ketch, ", ""},
            {"int crew;", "string crew = \"few\";"},
            {"crew = 3, ", ""},
            {"name", "title"},
            {"int kilos;", "int size = 2; double kilos;"},
            {"// more",
             "system Tell(Boat b, World world, with Moored) { Debug.Log($\"{b.isNew} {b.speed / 2} {b.rig} "
             "{b.spare} [{b.title}] {b.crew} {b.hold[0].size} {b.hold[0].kilos} "
             "{world.Has<Rust>(b.tender)}\"); }"},
        });
        QCOMPARE(changes.summary(), "Reloaded. Dropped Rig.Ketch and Boat.name. Reset Boat.crew.");
        QCOMPARE(idsOf(game), ids);
        QCOMPARE(game->tickCount(), 3);
        QCOMPARE(game.play(), "true 0.5 Yawl Yawl [] few 2 7 true");
    }

    void componentsAndSingletonsComeAndGo()
    {
        ReloadedGame game(harbour);
        game.play(3);
        const ReloadChanges changes = game.edit({
            {"Rust", "Paint"},
            {"singleton Gulls { int count; }", "singleton Wind { int knots = 12; }"},
            {"// more", "view Tell(Tide t, Wind w, Eye e) { Debug.Log($\"{t.level} {w.knots} {e.frames}\"); }"
                        "system Shine(with Paint) { Debug.Log(\"painted\"); }"},
        });
        QCOMPARE(changes.dropped, (Words{"Gulls", "Rust"}));
        QCOMPARE(game.play(), "4 12 4");
    }

    void aDenseTagMayTurnSparseAndBack()
    {
        ReloadedGame game(harbour);
        const auto isSparse = [&] {
            return game->program()[*game->program().findComponent("Moored")].isSparse;
        };
        QVERIFY(!isSparse());
        game.edit(
            {{"// more", "system Sail(Boat b, with Moored) { Debug.Log(b.name); this.Remove(Moored); }"}});
        QVERIFY(isSparse());
        QCOMPARE(game.play(2), "Wren");
        game.edit({{"with Moored) { Debug.Log(b.name); this.Remove(Moored);",
                    "without Moored) { Debug.Log(\"at sea\");"}});
        QVERIFY(!isSparse());
        QCOMPARE(game.play(), "at sea; at sea");
    }

    void containersMayBeDeepAndShared()
    {
        ReloadedGame game(chains);
        game.edit({{"int depth;", "bool isRusty; long depth;"}});
        QCOMPARE(game.play(), "100000 98");
    }

    void tasksGoOnUnlessTheirCodeChanged()
    {
        ReloadedGame game(bells);
        QCOMPARE(game.play(3), "a 5 High");
        const ReloadChanges changes =
            game.edit({{"volume + 1", "volume + 10"},
                       {"Low, High", "High, Mid, Low"},
                       {"int count; Tone tone;", "Tone tone; bool isNew; int count;"},
                       {"async void Pause", "system Other() { }\nasync void Pause"}});
        QCOMPARE(changes.summary(), "Reloaded.");
        QCOMPARE(game.play(6), "b 14 High; echo; c 14 High");
    }

    void aTaskEndsWhenWhatItAwaitsChanges()
    {
        ReloadedGame game(bells);
        game.play();
        QCOMPARE(game.edit({{"Wait.Ticks(2)", "Wait.Ticks(1)"}}).summary(),
                 "Reloaded. Dropped a task of Ring.");
        QCOMPARE(game.edit({{"Log(word)", "Log(word + word)"}}).summary(),
                 "Reloaded. Dropped a task of Echo.");
        QCOMPARE(game.play(8), "");
    }

    void entitiesRememberWhatMadeThem()
    {
        ReloadedGame game(quay);
        const QStringList origins = originsOf(game);
        QCOMPARE(origins.size(), 6);
        const ReloadChanges changes =
            game.edit({{"prefab Pier {", "prefab Buoy { }\nprefab Pier { entity Rail { }"},
                       {"entity North", "entity Steps { }\nentity North"},
                       {"component Post", "system Early() { if (false) Spawn(Buoy); }\ncomponent Post"}});
        QCOMPARE(originsOf(game), origins);
        QCOMPARE(changes.unreached, Words{"the prefab Quay"});
        game.edit({{"Bench", "Seat"}});
        QVERIFY(!originsOf(game).contains("Seat"));
        QVERIFY(originsOf(game).contains("Bollard"));
    }

    void aSceneThatIsGoneRestartsTheGame()
    {
        ReloadedGame game(quay);
        game.play(3);
        QCOMPARE(game.edit({{"Quay", "Wharf"}}).summary(),
                 "Restarted on the new code, since a loaded scene is gone.");
        QCOMPARE(game->tickCount(), 0);
        QVERIFY(originsOf(game).contains("Wharf"));
    }

    void editsThatReachOnlyNewEntitiesAreNamed()
    {
        ReloadedGame game(harbour + "component Unused { int size = 1; }\nint Crew() { return 3; }");
        game.play();
        QCOMPARE(game.edit({{"size = 1", "size = 2"}, {"level += 1", "level += 2"}}).unreached, Words());
        QCOMPARE(game.edit({{"speed = 1", "speed = 2"}, {"crew = 3", "crew = Crew()"}}).advice(),
                 "The world was made before you changed the default of Boat.speed and the handler Launch.");
        const ReloadChanges called = game.edit({{"return 3", "return 4"}});
        QCOMPARE(called.unreached, Words{"the handler Launch"});
        QVERIFY(!called.isLocalUnreached);
        QVERIFY(game.edit({{"int frames;", "int frames = 1;"}}).isLocalUnreached);
    }

    void aReloadWhileRewoundReplaysTheInputsOnTheNewCode()
    {
        ReloadedGame game(rowing);
        rowALittle(game);
        QCOMPARE(dumped(game, "way"), "103");
        game->seek(2);
        game.edit({{"pull * 1", "pull * 10"},
                   {"int pull;", "bool isNew; float pull;"},
                   {"int strength;", "string word; float strength;"}});
        game.play(8);
        QCOMPARE(dumped(game, "way"), "130");
        QCOMPARE(dumped(game, "pushed"), "5");
    }

    void thePastStaysAsItWas()
    {
        ReloadedGame game(rowing);
        rowALittle(game);
        game.edit({{"pull * 1", "pull * 10"}});
        rowALittle(game);
        game->seek(8);
        QCOMPARE(dumped(game, "way"), "103");
        game->seek(20);
        QCOMPARE(dumped(game, "way"), "133");
    }

    void aReplayFromTheStartComesBackToTheSameTick()
    {
        ReloadedGame game(rowing);
        rowALittle(game);
        game->seek(8);
        game.edit({{"way = 100", "way = 200"}});
        QCOMPARE(dumped(game, "way"), "103");
        replayFromStart(*game);
        game->work();
        QCOMPARE(game->tickCount(), 8);
        QCOMPARE(dumped(game, "way"), "203");
        QCOMPARE(game->playhead().status().last, 10);
    }

    void keysStayHeldUntilTheyAreLetGo()
    {
        ReloadedGame game(rowing);
        holdSpace(game, true);
        game.play();
        game.edit({{"pull * 1", "pull * 10"}});
        game.play();
        holdSpace(game, false);
        game.edit({{"pull * 10", "pull * 100"}});
        game.play(3);
        QCOMPARE(dumped(game, "way"), "111");
    }
};

TIDEPOOL_TEST(ReloadTest)

} // namespace tidepool

#include "reload_test.moc"
