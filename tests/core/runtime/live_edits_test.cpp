#include "core/runtime/inspection/pedigrees.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

namespace tidepool {

class LiveEditsTest : public QObject {
    Q_OBJECT

    static LoggedGame boatyard()
    {
        return LoggedGame("component Hull { float length = 2; }\n"
                          "local component Badge { }\n"
                          "prefab Raft { Hull; entity Mast { entity Flag { Transform; } } }\n"
                          "prefab Yard { entity Dock { Transform { localPosition = float3(5, 0, 0) }; } "
                          "entity Tied : Raft { } }\n"
                          "event(Spawned) Launch(Hull hull) { Debug.Log($\"{hull.length} long\"); }\n",
                          {.optimize = Optimize::No,
                           .startScene = "Yard",
                           .keepsProvenance = true,
                           .history = HistoryOptions()});
    }

    static InspectedComponent withDefaults(LoggedGame& game, const char* name)
    {
        return {game.component(name), Value::defaultOf(*game->program()[game.component(name)].type)};
    }

    static InspectedEntity spawn(LoggedGame& game, const edit::Spawn& edit)
    {
        return game->inspect({edit.world, game->apply(edit).spawned}).value();
    }

    static inline const Entity scene = firstInSlot(0).entity;
    static inline const Entity dock = firstInSlot(1).entity;

private slots:
    void aSpawnRunsHandlersAndJoinsItsParentsScene()
    {
        LoggedGame game = boatyard();
        game.takeLog();
        InspectedComponent hull = withDefaults(game, "Hull");
        hull.value.setField(0, floatValue(7).view());
        const InspectedEntity made = spawn(game, {.components = {hull}, .parent = dock});
        QCOMPARE(game.takeLog(), "7 long");
        QVERIFY(made.parent == dock && made.scene == scene && !made.authored);

        const std::size_t count = game->entityCount();
        QVERIFY(spawn(game, {.prefab = game->program().prefabs.find("Raft"), .scene = scene}).authored);
        QCOMPARE(game->entityCount(), count + 3);
        QVERIFY(game->validate().empty());
    }

    void whatTheWorldCannotHoldChangesNothing()
    {
        LoggedGame game = boatyard();
        const std::uint64_t before = game->hash();
        const InspectedComponent hull = withDefaults(game, "Hull");
        const Entity gone = Entity::of(40, 1);
        const std::vector<LiveEdit> edits{
            edit::Spawn{.components = {hull, hull}},
            edit::Spawn{.components = {{hull.component, floatValue(1)}}},
            edit::Spawn{.components = {withDefaults(game, "Badge")}},
            edit::Spawn{.parent = gone},
            edit::Spawn{.scene = dock},
            edit::Spawn{.prefab = PrefabId{9}},
            edit::SetParent{{.entity = dock}, dock},
            edit::SetParent{{.entity = dock}, gone},
            edit::SetParent{{.entity = scene}, dock},
        };
        for (const LiveEdit& edit : edits)
            QVERIFY(!game->apply(edit));
        QCOMPARE(game->hash(), before);
    }

    void aNewParentKeepsThePlaceIfAskedTo()
    {
        LoggedGame game = boatyard();
        for (const bool stays : {true, false}) {
            const EntityRef child = spawn(game, {.components = {withDefaults(game, "Transform")}}).ref;
            QVERIFY(game->apply(edit::SetParent{child, dock, stays}));
            const InspectedEntity moved = game->inspect(child).value();
            QVERIFY(moved.parent == dock);
            QCOMPARE(moved.components.front().value.view().field(0).as<float>(), stays ? -5.F : 0.F);
        }
    }

    void aStandInGoesByItsPedigreeAlsoInAReplay()
    {
        LoggedGame game = boatyard();
        game->tick();
        const Provenance flag = game->worlds().match->provenanceOf(firstInSlot(4).entity);
        const Pedigree pedigree = pedigreeOf(flag, game->program());
        QVERIFY(pedigree.path == (std::vector<std::string>{"Tied", "Mast", "Flag"}));
        const InspectedEntity standIn = spawn(game, {.scene = scene, .pedigree = pedigree});
        QVERIFY(standIn.authored == flag.authored);
        QVERIFY(!spawn(game, {.pedigree = {.prefab = "Main", .path = {"Tied", "Keel"}}}).authored);

        game->tick();
        const std::uint64_t hash = game->hash();
        game->seek(0);
        QVERIFY(!game->inspect(standIn.ref));
        game->seek(2);
        QCOMPARE(game->hash(), hash);
        QVERIFY(game->inspect(standIn.ref).value().authored == flag.authored);
    }
};

TIDEPOOL_TEST(LiveEditsTest)

} // namespace tidepool

#include "live_edits_test.moc"
