#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "tests/core/authoring/described_world.h"
#include "tests/support/test.h"

namespace tidepool::authoring {

class PrefabEditsTest : public QObject {
    Q_OBJECT

    static constexpr auto cart = "prefab Cart\n"
                                 "{\n"
                                 "    Transform;\n"
                                 "    Load { kilos = 10 }; // Hay.\n"
                                 "    Watch { target = Wheel };\n"
                                 "    entity Wheel { Load; Watch; }\n"
                                 "}\n";

    static std::string yard()
    {
        return cart +
               std::string(
                   "prefab Level\n"
                   "{\n"
                   "    Watch { target = Big.Flag };\n"
                   "    entity Small : Cart { Transform { localPosition = float3(1, 0, 0) }; }\n"
                   "    // The big one.\n"
                   "    entity Big : Cart\n"
                   "    {\n"
                   "        Transform { localPosition = float3(5, 0, 0) };\n"
                   "        Load { angle = 45deg };\n"
                   "        Watch { target = Big.Flag };\n"
                   "        Painted;\n"
                   "        entity Wheel { Load { kilos = 3 }; Watch { target = Small }; }\n"
                   "        entity Flag { Watch { target = Big.Wheel, route = [Leg { to = Small }] }; }\n"
                   "    }\n"
                   "}\n");
    }

    /// The world is the same afterwards.
    static void reshape(DraftedGame& game, const std::function<void(SceneWriter&)>& edit)
    {
        const QStringList before = loadedWorldOf(game);
        QCOMPARE(game.refusalOf(edit), "");
        QCOMPARE(game.errors(), "");
        QCOMPARE(loadedWorldOf(game), before);
    }

private slots:
    void aNewPrefabLeavesItsPlaceAndOutsideLinksToTheInstance()
    {
        DraftedGame game(
            "prefab Level\n{\n"
            "    Watch { target = Cart.Wheel };\n"
            "    // Ours.\n"
            "    entity Cart\n    {\n"
            "        Transform { localPosition = float3(WIDTH, 0, 0), localScale = float3(2) };\n"
            "        Watch { target = Cart.Wheel }; // Loose.\n"
            "        entity Wheel { Watch { target = Cart, route = [Leg { to = Shed }] }; }\n"
            "    }\n"
            "    entity Shed { }\n}\n");
        reshape(game, [](SceneWriter& writer) { QCOMPARE(makePrefab(writer, "farm", at("Cart")), "Cart"); });
        QCOMPARE(game.text("farm/Cart.tprefab"),
                 "prefab Cart\n{\n"
                 "    Transform { localScale = float3(2) };\n"
                 "    Watch { target = Wheel }; // Loose.\n"
                 "    entity Wheel { Watch { target = default, route = [Leg { to = default }] }; }\n}\n");
        QCOMPARE(game.text(), "prefab Level\n{\n"
                              "    Watch { target = Cart.Wheel };\n"
                              "    // Ours.\n"
                              "    entity Cart : Cart\n    {\n"
                              "        Transform { localPosition = float3(WIDTH, 0, 0) };\n"
                              "        entity Wheel\n        {\n"
                              "            Watch { target = Cart, route = [Leg { to = Shed }] };\n"
                              "        }\n    }\n"
                              "    entity Shed { }\n}\n");
    }

    void namesKeepTheirMeaningInAnotherFile()
    {
        DraftedGame game("using Farm;\nprefab Level { entity Hay { Hay { bales = FEW }; } }",
                         "settings { startScene = Level; }\nnamespace Farm { const int FEW = 3; component "
                         "Hay { int bales; } }");
        reshape(game,
                [](SceneWriter& writer) { QCOMPARE(makePrefab(writer, "farm", at("Hay")), "HayPrefab"); });
        QVERIFY(game.text("farm/HayPrefab.tprefab").startsWith("using Farm;"));
    }

    void aGameOfOneFileKeepsItsPrefabsThere()
    {
        DraftedGame game("prefab Level { entity Crate { Load { kilos = 2 }; } }");
        reshape(game, [](SceneWriter& writer) { makePrefab(writer, "level.tprefab", at("Crate")); });
        QCOMPARE(game.text(),
                 "prefab Level { entity Crate : Crate { } }\n\nprefab Crate\n{ Load { kilos = 2 }; }\n");
    }

    void whereAnInstanceIsPlacedIsNoOverride()
    {
        const DraftedGame game(yard());
        QVERIFY(!hasOverrides(*game.reader, *game.reader->find(at("Small"))));
        QVERIFY(hasOverrides(*game.reader, *instanceAround(game.draft, at("Big.Wheel"))));
        QVERIFY(!instanceAround(game.draft, at("Big.Flag")));
    }

    void otherInstancesFollowWhatIsApplied()
    {
        DraftedGame game(yard());
        const QStringList big = loadedWorldOf(game).filter("Big");
        game.edit([](SceneWriter& writer) { applyOverrides(writer, at("Big")); });
        const QStringList world = loadedWorldOf(game);
        QCOMPARE(world.filter("Big"), big);
        for (const char* line :
             {"Small Painted", "Small.Wheel Load.kilos = 3", "Small Watch.target = @Small.Flag",
              "Small.Flag Watch.target = @Small.Wheel", "Small.Wheel Watch.target = null"})
            QVERIFY2(world.contains(line), line);
        QVERIFY(game.text().contains("{\n    Transform;\n    Load { kilos = 10, angle = 45deg }; // Hay.\n"));
        QCOMPARE(game.text().count("45deg") + game.text().count("Painted"), 2);
    }

    void oneFieldIsApplied()
    {
        DraftedGame game(yard());
        game.edit([&](SceneWriter& writer) {
            applyField(writer, writer.require(at("Big.Wheel")), game.id("Load"), "kilos");
        });
        QCOMPARE(game.text(), QString::fromStdString(yard())
                                  .replace("Load { kilos = 3 }; ", "")
                                  .replace("{ Load; ", "{ Load { kilos = 3 }; "));
        QCOMPARE(game.refusalOf([&](SceneWriter& writer) {
            applyField(writer, writer.require(at("Big.Wheel")), game.id("Watch"), "target");
        }),
                 "'target' refers to Small, which is not part of the prefab.");
    }

    void aChildIsNotAppliedIfThatBreaksTheScene()
    {
        DraftedGame game(
            cart +
            std::string(
                "prefab Level { entity A : Cart { entity Flag { } } entity B : Cart { entity Flag { } } "
                "entity C : Cart { entity Trailer : Cart { } } }"));
        QVERIFY(game.refusalOf([](SceneWriter& writer) { applyOverrides(writer, at("A")); })
                    .contains("has a child Flag too"));
        QVERIFY(game.refusalOf([](SceneWriter& writer) { applyOverrides(writer, at("C")); })
                    .contains("hold itself"));
    }

    void revertingLeavesOnlyThePlace()
    {
        DraftedGame game(yard());
        game.edit([](SceneWriter& writer) { revertOverrides(writer, at("Big")); });
        QCOMPARE(game.errors(), "");
        QVERIFY(game.text().endsWith("    entity Big : Cart\n    {\n        Transform { localPosition = "
                                     "float3(5, 0, 0) };\n    }\n}\n"));
        QVERIFY(game.text().contains("Watch { target = default };"));
    }

    void anUnpackedInstanceNoLongerFollows()
    {
        DraftedGame game(yard());
        reshape(game, [](SceneWriter& writer) { unpack(writer, at("Big")); });
        reshape(game, [](SceneWriter& writer) { unpack(writer, at("Small")); });
        QVERIFY(game.text().contains("    // The big one.\n    entity Big\n    {\n"));
        QVERIFY(game.text().contains("        Load { kilos = 10, angle = 45deg }; // Hay.\n"));
        QVERIFY(!game.text().contains(": Cart"));
    }
};

TIDEPOOL_TEST(PrefabEditsTest)

} // namespace tidepool::authoring

#include "prefab_edits_test.moc"
