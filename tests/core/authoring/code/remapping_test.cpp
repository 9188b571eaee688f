#include "core/authoring/code/remapping.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool::authoring {

class RemappingTest : public QObject {
    Q_OBJECT

    static QString remapped(DraftedGame& game, const Stray& stray, const std::string& choice)
    {
        return game.refusalOf([&](SceneWriter& writer) { remap(writer, stray, choice); });
    }

private slots:
    void aComponentIsRemappedInEveryScene()
    {
        DraftedGame game("prefab Level { entity Cargo { Cargo { kilos = 2 * 3 }; } } // Cargo\r\n");
        game.draft.load("other.tprefab", "prefab Other { Cargo; }");
        const Stray stray{Stray::Kind::Component, "Cargo"};
        QCOMPARE(countUses(*game.reader, stray), 2U);
        QCOMPARE(remapChoices(*game.reader, stray).front(), "Load");
        QCOMPARE(remapped(game, stray, "Load"), "");
        QCOMPARE(game.text(), "prefab Level { entity Cargo { Load { kilos = 2 * 3 }; } } // Cargo\r\n");
        QCOMPARE(game.text("other.tprefab"), "prefab Other { Load; }");
        QCOMPARE(game.errors(), "");
    }

    void aFieldIsRemappedOnlyInItsOwnType()
    {
        DraftedGame game("prefab Level { Load { speed = 3 }; Watch { route = [Leg { speed = 2 }] }; }");
        QCOMPARE(remapped(game, {Stray::Kind::Field, "speed", "Load"}, "kilos"), "");
        QCOMPARE(game.text(), "prefab Level { Load { kilos = 3 }; Watch { route = [Leg { speed = 2 }] }; }");

        const Type& route = *game.reader->program()[game.id("Watch")].type->fields[1].type;
        const std::optional<Stray> nested =
            findStray(*game.reader, *game.reader->find(at("")), "[Leg { speed = 2 }]", route);
        QVERIFY((nested == Stray{Stray::Kind::Field, "speed", "Leg"}));
        QCOMPARE(remapped(game, *nested, "pace"), "");
        QCOMPARE(game.errors(), "");
    }

    void anEnumMemberIsRemappedInBothItsForms()
    {
        DraftedGame game("prefab Level { Load { mood = Mood.Wilder, label = \"Wilder\" }; entity A { Load { "
                         "mood = .Wilder }; } }");
        const Stray stray{Stray::Kind::EnumMember, "Wilder", "Mood"};
        QCOMPARE(remapChoices(*game.reader, stray), (std::vector<std::string>{"Wild", "Calm"}));
        QCOMPARE(remapped(game, stray, "Wild"), "");
        QCOMPARE(game.text(), "prefab Level { Load { mood = Mood.Wild, label = \"Wilder\" }; entity A { Load "
                              "{ mood = .Wild }; } }");
    }

    void nothingEndsUpTwice()
    {
        const std::string scene =
            "prefab Level { Cargo;\nentity A { Cargo; Load { mass = 1, kilos = 2 }; } }";
        DraftedGame game(scene);
        QVERIFY(remapped(game, {Stray::Kind::Component, "Cargo"}, "Load")
                    .startsWith("Line 2 of level.tprefab has both Cargo and Load."));
        QVERIFY(
            remapped(game, {Stray::Kind::Field, "mass", "Load"}, "kilos").contains("both mass and kilos"));
        QVERIFY(remapped(game, {Stray::Kind::Field, "mass", "Load"}, "weight").contains("has no weight"));
        QCOMPARE(game.text().toStdString(), scene);
    }
};

TIDEPOOL_TEST(RemappingTest)

} // namespace tidepool::authoring

#include "remapping_test.moc"
