#include "core/authoring/code/attribute_edits.h"
#include "core/authoring/code/singleton_edits.h"
#include "core/authoring/code/spawn_edits.h"
#include "core/authoring/code/start_scene.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool::authoring {
namespace {

constexpr auto emptyMain = "prefab Main { }\n";

void setDefault(DraftedGame& game, std::string_view singleton, std::string_view field,
                std::string_view expression)
{
    const SingletonId id = *game.reader->program().findSingleton(singleton);
    const Type& type = *game.reader->program()[id].type;
    const std::size_t index = *type.findField(field);
    Value value = Value::defaultOf(type);
    value.setField(index,
                   game.reader->vocabulary().evaluate({}, expression, *type.fields[index].type).value.view());
    game.edit([&](SceneWriter& writer) { setSingletonDefaults(writer, id, value.view()); });
}

/// A game whose start makes one `Spawn`.
struct SpawningGame : DraftedGame {
    static std::string codeWith(const std::string& spawn)
    {
        return "const float WIDTH = 8;\r\ncomponent Ball { float2 position; float radius; }\r\ncomponent Lit "
               "{ }\r\nscene Main { }\r\n"
               "event(Spawned) Start(with Main)\r\n{\r\n    var x = Random.NextFloat();\r\n    var ball = "
               "Ball { radius = x };\r\n    " +
               spawn + ";\r\n}\r\n";
    }

    explicit SpawningGame(const std::string& spawn)
        : DraftedGame("prefab Toy { Ball { radius = 2 }; }", codeWith(spawn))
    {
        call.program = compile(sources()).program;
        if (!call.program)
            qFatal("%s", qPrintable(errors()));
        call.range = call.program->spawnSites.back().range;
    }

    /// Gives the refusal.
    QString moveTo(std::string_view position)
    {
        const ComponentId ball = *call.program->findComponent("Ball");
        const Value value =
            reader->vocabulary().evaluate({}, position, *(*call.program)[ball].type->fields[0].type).value;
        return refusalOf([&](SceneWriter& writer) { setSpawnedField(writer, call, ball, 0, value.view()); });
    }

    SpawnCall call;
};

} // namespace

class CodeEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aDefaultChangesOnlyWhereItDiffers()
    {
        DraftedGame game(emptyMain, "const float W = 8;\r\nsingleton Rules\r\n{\r\n\tfloat2 size = float2(W "
                                    "/ 2, 1); // wide\r\n\tint lives;\r\n}\r\n");
        setDefault(game, "Rules", "size", "float2(4, 3)");
        setDefault(game, "Rules", "lives", "5");
        QCOMPARE(game.text("game.tide"), "const float W = 8;\r\nsingleton Rules\r\n{\r\n\tfloat2 size = "
                                         "float2(W / 2, 3); // wide\r\n\tint lives = 5;\r\n}\r\n");
    }

    void aDefaultIsFoundPastPrefabsAndInNamespaces()
    {
        DraftedGame game("", "prefab Main { Transform; }\nsingleton Rules { int lives; }\n"
                             "namespace Farm { enum Mood { Calm, Wild } singleton Rules { Mood mood; } }");
        setDefault(game, "Farm.Rules", "mood", "Farm.Mood.Wild");
        QVERIFY(game.text("game.tide").endsWith("singleton Rules { Mood mood = Mood.Wild; } }"));
        QCOMPARE(game.errors(), "");
    }

    void aDefaultTakesAnExpressionOrNone()
    {
        DraftedGame game(emptyMain, "singleton Rules { float tilt = 1; Entity boss; }");
        const auto write = [&](std::string_view singleton, std::size_t field, const std::string& text) {
            return game.refusalOf([&](SceneWriter& writer) {
                setSingletonDefaultText(writer, *game.reader->program().findSingleton(singleton), field,
                                        text);
            });
        };
        QCOMPARE(write("Rules", 0, " 45deg // steep"), "");
        QCOMPARE(game.text("game.tide"), "singleton Rules { float tilt = 45deg; Entity boss; }");
        QVERIFY(write("Rules", 0, "true").startsWith("true is no float"));
        QVERIFY(write("Rules", 1, "null").contains("no default"));
        QVERIFY(write("Time", 0, "1").contains("not declared by the game"));
        QCOMPARE(write("Rules", 0, ""), "");
        QCOMPARE(game.text("game.tide"), "singleton Rules { float tilt; Entity boss; }");
    }

    void aSpawnIsRewritten_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("one part") << "Spawn(Lit, Ball { position = float2(WIDTH / 2, 0), radius = x })"
                                  << "Spawn(Lit, Ball { position = float2(WIDTH / 2, 3), radius = x })";
        QTest::newRow("not written") << "Spawn(Ball { radius = x })"
                                     << "Spawn(Ball { radius = x, position = float2(4, 3) })";
        QTest::newRow("empty") << "Spawn(Ball {})" << "Spawn(Ball { position = float2(4, 3) })";
        QTest::newRow("bare") << "Spawn(Ball, Lit)" << "Spawn(Ball { position = float2(4, 3) }, Lit)";
        QTest::newRow("lines")
            << "Spawn(Ball {\r\n        radius = x, // any\r\n    })"
            << "Spawn(Ball {\r\n        radius = x, // any\r\n        position = float2(4, 3),\r\n    })";
        QTest::newRow("prefab") << "Spawn(Toy)" << "Spawn(Toy, Ball { position = float2(4, 3) })";
    }

    void aSpawnIsRewritten()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        SpawningGame game(before.toStdString());
        QCOMPARE(game.moveTo("float2(4, 3)"), "");
        QCOMPARE(game.text("game.tide"), QString::fromStdString(SpawningGame::codeWith(after.toStdString())));
        QCOMPARE(game.errors(), "");
    }

    void aSpawnIsFoundAgainBeforeTheCompilerHasCaughtUp()
    {
        SpawningGame game("Spawn(Ball { position = float2(1, 1) })");
        QCOMPARE(game.moveTo("float2(100.5, 1)"), "");
        QCOMPARE(game.moveTo("float2(2, 7)"), "");
        QVERIFY(game.text("game.tide").contains("Spawn(Ball { position = float2(2, 7) });"));
    }

    void aSpawnThatCannotBeRewrittenSaysWhy()
    {
        QVERIFY(SpawningGame("Spawn(Ball { position = float2(x, 1) })")
                    .moveTo("float2(1)")
                    .startsWith("The Spawn at game.tide:9 computes its 'position'."));
        QVERIFY(SpawningGame("Spawn(ball)").moveTo("float2(1)").contains("computes its Ball"));
        QVERIFY(SpawningGame("Spawn(Lit).Add(ball)").moveTo("float2(1)").contains("got its Ball after"));
        SpawningGame many("for (var i = 0; i < 12; i++) Spawn(Ball)");
        many.call.runs = 12;
        QVERIFY(many.moveTo("float2(1)").contains("ran 12 times"));
    }

    void theStartSceneIsSet_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("set") << "settings { startScene = Main; /* first */ }"
                             << "settings { startScene = Farm.Yard; /* first */ }";
        QTest::newRow("imported") << "using Farm; settings { startScene = Main; }"
                                  << "using Farm; settings { startScene = Yard; }";
        QTest::newRow("added")
            << "settings\r\n{\r\n  tickRate = 30; // slow\r\n}\r\n"
            << "settings\r\n{\r\n  tickRate = 30; // slow\r\n  startScene = Farm.Yard;\r\n}\r\n";
        QTest::newRow("empty") << "settings {}" << "settings { startScene = Farm.Yard; }";
        QTest::newRow("no settings") << "component Lit { }\n"
                                     << "component Lit { }\n\nsettings { startScene = Farm.Yard; }\n";
    }

    void theStartSceneIsSet()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        DraftedGame game("prefab Main { } namespace Farm { prefab Yard { } }", before.toStdString());
        game.edit([](SceneWriter& writer) { setStartScene(writer, "game.tide", "Farm.Yard"); });
        QCOMPARE(game.text("game.tide"), after);
        QCOMPARE(game.errors(), "");
        QVERIFY(game.refusalOf([](SceneWriter& writer) { setStartScene(writer, "game.tide", "Transform"); })
                    .contains("no scene"));
    }

    void anAttributeIsAddedBelowTheCommentOrChanged()
    {
        DraftedGame game(emptyMain, "enum Step { A, B }\r\n/// First.\r\nsystem One() { }\r\n[Stage(Step.B, "
                                    "3)] system Two() { }\r\n");
        const std::shared_ptr<const Program> program = compile(game.sources()).program;
        for (const code::Routine* system : {program->systems.back(), program->systems.front()}) {
            game.edit([&](SceneWriter& writer) {
                setAttribute(writer, (*program->sources)[system->declaredAt.file], system->declaredAt,
                             "Stage", "Step.A");
            });
        }
        QCOMPARE(game.text("game.tide"), "enum Step { A, B }\r\n/// First.\r\n[Stage(Step.A)]\r\nsystem "
                                         "One() { }\r\n[Stage(Step.A)] system Two() { }\r\n");
    }
};

TIDEPOOL_TEST(CodeEditsTest)

} // namespace tidepool::authoring

#include "code_edits_test.moc"
