#include "core/authoring/scenes/naming.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool::authoring {

class TreeEditsTest : public QObject {
    Q_OBJECT

    static std::vector<EntityPath> all(std::initializer_list<std::string_view> paths)
    {
        std::vector<EntityPath> found;
        for (const std::string_view path : paths)
            found.push_back(at(path));
        return found;
    }

private slots:
    void anyNameIsAccepted()
    {
        QCOMPARE(identifierFor("Big red-ball!"), "BigRedBall");
        QCOMPARE(identifierFor(" 2 doors"), "_2Doors");
        QCOMPARE(identifierFor("system"), "_system");
        QCOMPARE(identifierFor("my_ball"), "my_ball");
        QCOMPARE(identifierFor("球"), "Entity");
    }

    void newEntitiesFollowTheLayoutOfTheFile()
    {
        DraftedGame game("prefab Level\r\n{\r\n\t// The first.\r\n\tentity Box { }\r\n}\r\n");
        const std::vector<Blueprint> boxes{
            {"Box",
             "",
             {{game.id("Load"), Value::defaultOf(*game.reader->program()[game.id("Load")].type)}}}};
        game.edit([&](SceneWriter& writer) {
            QCOMPARE(createEntities(writer, {at(""), "Box"}, boxes), all({"Box2"}));
        });
        game.edit([&](SceneWriter& writer) { createEntities(writer, {at("Box")}, boxes); });
        QCOMPARE(game.text(), "prefab Level\r\n{\r\n\tentity Box2\r\n\t{\r\n\t\tLoad;\r\n\t}\r\n"
                              "\t// The first.\r\n\tentity Box {\r\n\t\tentity "
                              "Box\r\n\t\t{\r\n\t\t\tLoad;\r\n\t\t}\r\n\t}\r\n}\r\n");
    }

    void linksToADeletedEntityBecomeNullUntilItIsBack()
    {
        const std::string scene =
            "prefab Level\n{\n    Watch { target = A.B, route = [Leg { to = C }] };\n\n"
            "    // Doomed.\n    entity A { entity B { } } // soon\n\n    entity C { }\n}\n";
        DraftedGame game(scene);
        const Change change =
            game.edit([&](SceneWriter& writer) { deleteEntities(writer, all({"A.B", "A"})); });
        QCOMPARE(game.text(), "prefab Level\n{\n    Watch { target = default, route = [Leg { to = C }] "
                              "};\n\n    entity C { }\n}\n");
        game.draft.apply(inverseOf(change));
        QCOMPARE(game.text().toStdString(), scene);
    }

    void renamingReachesReferencesAndOverridesInOtherPrefabs()
    {
        const QString scene = "prefab Cart { Watch { target = %1 }; entity %1 { Load { paint = Color.red }; "
                              "} entity Color { entity red { } } }\n"
                              "prefab Level { Watch { target = Big.%1 }; entity Big : Cart { entity %1 { "
                              "Load { kilos = 2 }; } } }";
        DraftedGame game(scene.arg("Wheel").toStdString());
        game.edit([](SceneWriter& writer) { renameEntity(writer, {"Cart", {"Wheel"}}, "Front tyre"); });
        QCOMPARE(game.text(), scene.arg("FrontTyre"));
        game.edit([](SceneWriter& writer) { renameEntity(writer, {"Cart", {"Color"}}, "Hue"); });
        QCOMPARE(game.text(), scene.arg("FrontTyre").replace("entity Color", "entity Hue"));
    }

    void movingTakesCommentsAndLinksAlong()
    {
        DraftedGame game("prefab Level\n{\n    Watch { target = A };\n    // Small.\n    entity A { Watch { "
                         "target = A }; }\n    entity B\n    {\n        entity A { }\n    }\n}\n");
        game.edit([&](SceneWriter& writer) {
            QCOMPARE(moveEntities(writer, all({"A"}), {at("B"), "A"}), all({"B.A2"}));
        });
        QCOMPARE(game.text(),
                 "prefab Level\n{\n    Watch { target = B.A2 };\n    entity B\n    {\n        // Small.\n    "
                 "    entity A2 { Watch { target = B.A2 }; }\n        entity A { }\n    }\n}\n");

        QVERIFY(game.edit([&](SceneWriter& writer) { moveEntities(writer, all({"B.A2"}), {at("B"), "A"}); })
                    .empty());
        QCOMPARE(game.refusalOf([&](SceneWriter& writer) { moveEntities(writer, all({"B"}), {at("B.A")}); }),
                 "B cannot go under itself or one of its descendants.");
    }

    void linksInsideADuplicateLeadIntoIt()
    {
        DraftedGame game("prefab Level { entity A { Watch { target = B, route = [Leg { to = C }] }; } entity "
                         "B { } entity C { } }");
        game.edit([&](SceneWriter& writer) {
            QCOMPARE(duplicateEntities(writer, all({"B", "A"})), all({"A2", "B2"}));
        });
        QCOMPARE(game.text(),
                 "prefab Level {\n    entity A { Watch { target = B, route = [Leg { to = C }] }; }\n"
                 "    entity A2 { Watch { target = B2, route = [Leg { to = C }] }; }\n    entity B { }\n    "
                 "entity B2 { }\n    entity C { }\n}");
    }

    void copiesGoBetweenGames()
    {
        const std::string code = std::string(DraftedGame::usualCode) + "namespace Farm { component Hay { } }";
        const DraftedGame source("using Farm;\nprefab Level { entity Ship { entity Gun { Hay; Watch { target "
                                 "= Gun, route = [Leg { to = Ship.Gun }] }; } } entity Gun { } }",
                                 code);
        const std::string text = copyEntities(*source.reader, all({"Ship.Gun"}));
        QCOMPARE(
            text,
            "using Farm;\n\nentity Gun2 { Hay; Watch { target = Gun, route = [Leg { to = Gun2 }] }; }\n");

        DraftedGame target("// Empty.\n\nprefab Level\n{\n    entity Base { }\n}\n", code);
        target.edit([&](SceneWriter& writer) { pasteEntities(writer, {at("Base")}, text); });
        QCOMPARE(target.text(), "// Empty.\n\nusing Farm;\n\nprefab Level\n{\n    entity Base {\n"
                                "        entity Gun2 { Hay; Watch { target = default, route = [Leg { to = "
                                "Base.Gun2 }] }; }\n    }\n}\n");
        QCOMPARE(target.refusalOf([&](SceneWriter& writer) { pasteEntities(writer, {at("")}, "Dear Sir"); }),
                 "The clipboard holds no entities.");
    }

    void aPrefabCannotComeToHoldItself()
    {
        DraftedGame game("prefab Cart { } prefab Level { entity Big : Cart { } }");
        const std::vector<Blueprint> level{{"Inner", "Level"}};
        QCOMPARE(game.refusalOf([&](SceneWriter& writer) { createEntities(writer, {{"Cart"}}, level); }),
                 "Level cannot go into Cart, which would then hold itself.");
    }
};

TIDEPOOL_TEST(TreeEditsTest)

} // namespace tidepool::authoring

#include "tree_edits_test.moc"
