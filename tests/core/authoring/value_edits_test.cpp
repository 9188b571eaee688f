#include "core/ecs/values/comparison.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

namespace tidepool::authoring {

class ValueEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditChangesOnlyWhatItMust_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("after");

        QTest::newRow("first field") << "Load;" << "kilos" << "5" << "Load { kilos = 5 };";
        QTest::newRow("empty braces") << "Load {};" << "kilos" << "5" << "Load { kilos = 5 };";
        QTest::newRow("expressions stay")
            << "Load { angle = 45deg };" << "mood" << ".Wild" << "Load { angle = 45deg, mood = Mood.Wild };";
        QTest::newRow("one lane") << "Load { size = float2(WIDTH / 2, 1) };" << "size" << "float2(4, 0.1)"
                                  << "Load { size = float2(WIDTH / 2, 0.1) };";
        QTest::newRow("spread") << "Load { size = float2(3) };" << "size" << "float2(3, 4)"
                                << "Load { size = float2(3, 4) };";
        QTest::newRow("alpha") << "Load { paint = Color(1, 0, 0) };" << "paint" << "Color(1, 0, 0, 0.5)"
                               << "Load { paint = Color(1, 0, 0, 0.5) };";
        QTest::newRow("same value") << "Load { kilos = 2 + 3 };" << "kilos" << "5"
                                    << "Load { kilos = 2 + 3 };";
        QTest::newRow("back to the default") << "Load { kilos = 5 };" << "kilos" << "1" << "Load;";
        QTest::newRow("first of two goes")
            << "Load { kilos = 5, angle = 1 };" << "kilos" << "1" << "Load { angle = 1 };";
        QTest::newRow("last of two goes")
            << "Load { angle = 1, kilos = 5 };" << "kilos" << "1" << "Load { angle = 1 };";
        QTest::newRow("a field a line") << "Load {\r\n\t\tangle = 1 // steep\r\n\t};" << "kilos" << "5"
                                        << "Load {\r\n\t\tangle = 1, // steep\r\n\t\tkilos = 5\r\n\t};";
        QTest::newRow("a line goes") << "Load {\r\n\t\tangle = 1, // steep\r\n\t\tkilos = 5 // heavy\r\n\t};"
                                     << "kilos" << "1" << "Load {\r\n\t\tangle = 1 // steep\r\n\t};";
    }

    void anEditChangesOnlyWhatItMust()
    {
        QFETCH(QString, before);
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, after);
        const QString scene = "// The yard.\r\nprefab Level\r\n{\r\n\t%1 // cargo\r\n}";
        DraftedGame game(scene.arg(before).toStdString());
        const Change change = game.set(at(""), "Load", field.toStdString(), value.toStdString());
        QCOMPARE(game.text(), scene.arg(after));
        QCOMPARE(change.empty(), before == after);
    }

    void everyValueReadsBackExactly_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("expression");
        const std::pair<const char*, const char*> values[]{
            {"float", "0.1 + 0.2"},
            {"float", "-0.0"},
            {"float", "3e9"},
            {"float", "1e-40"},
            {"float", "0.0 / 0"},
            {"float", "-1.0 / 0"},
            {"double", "1d / 3"},
            {"int", "0x80000000"},
            {"long", "1L << 63"},
            {"byte", "200"},
            {"char", "'\\n'"},
            {"char", "'é'"},
            {"string", "\"a \\\"b\\\" \\\\ \\n {é}\""},
            {"Mood", "Mood(7)"},
            {"PlayerID", "PlayerID(2)"},
            {"int3", "int3(1, -2, 3)"},
            {"quaternion", "quaternion.Euler(0, 0, 30deg)"},
            {"quaternion", "quaternion.identity"},
            {"float4x4", "float4x4.Translate(float3(1, 2, 3))"},
            {"Rect", "Rect(1, 2, 3, 4)"},
            {"Color", "Color.yellow"},
            {"int[2]", "[4, 5]"},
            {"List<List<string>>", "[[\"a\"], []]"},
            {"Set<int>", "[3, 1]"},
            {"List<Leg>", "[Leg { }, Leg { pace = 2, to = this }]"},
            {"float?", "2"},
        };
        for (const auto& [type, expression] : values)
            QTest::addRow("%s %s", type, expression) << QString(type) << QString(expression);
    }

    void everyValueReadsBackExactly()
    {
        QFETCH(QString, type);
        QFETCH(QString, expression);
        DraftedGame game("prefab Level { Holder; }",
                         DraftedGame::usualCode +
                             QString("component Holder { %1 held; }").arg(type).toStdString());
        game.set(at(""), "Holder", "held", expression.toStdString());
        QCOMPARE(game.errors(), "");

        const Node node = *game.reader->find(at(""));
        const Value holder = game.reader->componentOf(node, game.id("Holder"))->value;
        const ValueView read = holder.view().field(0);
        QVERIFY2(areIdentical(read,
                              game.reader->evaluate(node, expression.toStdString(), *read.type).value.view()),
                 qPrintable(game.text()));
    }

    void overridesComeAndGo()
    {
        const QString scene = "prefab Cart { Load { kilos = 10 }; entity Axle { entity Wheel { Load; } } }\n"
                              "prefab Level\n{\n    entity Big : Cart\n    {\n%1    }\n}\n";
        DraftedGame game(scene.arg("").toStdString());
        game.set(at("Big"), "Load", "kilos", "1");
        game.set(at("Big.Axle.Wheel"), "Load", "kilos", "2");
        QCOMPARE(game.text(), scene.arg("        Load { kilos = 1 };\n"
                                        "        entity Axle\n        {\n"
                                        "            entity Wheel\n            {\n"
                                        "                Load { kilos = 2 };\n"
                                        "            }\n        }\n"));
        QCOMPARE(game.errors(), "");

        game.set(at("Big.Axle.Wheel"), "Load", "kilos", "1");
        game.set(at("Big"), "Load", "kilos", "10");
        QCOMPARE(game.text(), scene.arg(""));
    }

    void removingAComponentTakesItsOverridesAlong()
    {
        DraftedGame game("prefab Cart { entity Wheel { Load; Painted; } }\n"
                         "prefab Level { entity Big : Cart { entity Wheel { Load { kilos = 2 }; } } }");
        const auto removeLoad = [&](const EntityPath& path) {
            return game.refusalOf([&](SceneWriter& writer) {
                const Node node = writer.require(path);
                removeComponent(writer, node, *game.reader->componentOf(node, game.id("Load")));
            });
        };
        QCOMPARE(removeLoad(at("Big.Wheel")), "Wheel has its Load from a prefab. Open that to remove it.");
        QCOMPARE(removeLoad({"Cart", {"Wheel"}}), "");
        QCOMPARE(game.text(),
                 "prefab Cart { entity Wheel { Painted; } }\nprefab Level { entity Big : Cart { } }");
    }

    void whatTheCodeLacksIsShownAndKept()
    {
        DraftedGame game("prefab Level { Gone { a = 1 }; Load { old = 2, kilos = true }; }");
        const std::vector<AuthoredComponent> components =
            game.reader->componentsOf(*game.reader->find(at("")));
        QCOMPARE(components.size(), 2U);
        QCOMPARE(components[0].strayFields, (std::vector<std::pair<std::string, std::string>>{{"old", "2"}}));
        QVERIFY(!components[0].fields[0].error.empty());
        QCOMPARE(components[1].name, "Gone");
        QVERIFY(!components[1].id);

        game.set(at(""), "Load", "kilos", "3");
        QCOMPARE(game.text(), "prefab Level { Gone { a = 1 }; Load { old = 2, kilos = 3 }; }");
    }

    void aFileWithASyntaxErrorIsLeftAlone()
    {
        DraftedGame game("prefab Level\n{\n    Load { kilos = };\n}");
        QCOMPARE(game.refusalOf([&](SceneWriter& writer) {
            addComponent(writer, writer.require(at("")), game.id("Painted"));
        }),
                 "level.tprefab has a syntax error at line 3. Mend that first.");
    }
};

TIDEPOOL_TEST(ValueEditsTest)

} // namespace tidepool::authoring

#include "value_edits_test.moc"
