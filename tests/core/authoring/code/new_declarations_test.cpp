#include "core/authoring/code/new_declarations.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace tidepool::authoring {

class NewDeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void aComponentGetsAFileOfItsOwn()
    {
        DraftedGame game("prefab Level { }");
        const ComponentForm form{
            "Hit points",
            {{"most hits", "int", "WIDTH > 1 ? 3 : 4"}, {"moods", "List<Mood>"}, {"for", "Entity"}}};
        game.edit(
            [&](SceneWriter& writer) { declare(writer, "", composeComponent(*game.reader, "", form)); });
        QCOMPARE(game.text("HitPoints.tide"), "component HitPoints\n{\n    int mostHits = WIDTH > 1 ? 3 : "
                                              "4;\n    List<Mood> moods;\n    Entity _for;\n}\n");
        QCOMPARE(game.errors(), "");
    }

    void itsFileDiffersFromTheOthersInMoreThanCase()
    {
        DraftedGame game("prefab Level { }");
        game.edit(
            [&](SceneWriter& writer) { declare(writer, "", composeComponent(*game.reader, "", {"Game"})); });
        QCOMPARE(game.text("Game2.tide"), "component Game { }\n");
    }

    void inAGameOfOneFileItFollowsThatFile()
    {
        DraftedGame game("", "namespace Farm;\r\nscene Main { }\r\nstruct Crop\r\n{\r\n\tint age;\r\n}\r\n");
        const NewDeclaration declaration =
            composeComponent(*game.reader, "game.tide", {"Plot", {{"crop", "Crop"}}});
        QCOMPARE(declaration.name, "Farm.Plot");
        game.edit([&](SceneWriter& writer) { declare(writer, "game.tide", declaration); });
        QVERIFY(game.text("game.tide").endsWith("}\r\n\r\ncomponent Plot\r\n{\r\n\tCrop crop;\r\n}\r\n"));
    }

    void aMistakeInTheFormIsNamed()
    {
        DraftedGame game("prefab Level { }");
        const auto refusal = [&](const ComponentForm& form) {
            return game.refusalOf([&](SceneWriter&) { composeComponent(*game.reader, "", form); });
        };
        QCOMPARE(refusal({"  "}), "A component needs a name.");
        QCOMPARE(refusal({"Load"}), "The name Load is taken.");
        QCOMPARE(refusal({"Transform"}), "The name Transform is taken.");
        QCOMPARE(refusal({"A", {{"x", "int"}, {"x", "bool"}}}), "There are two fields 'x'.");
        QVERIFY(refusal({"A", {{"x", "int"}, {"y", "flaot"}}})
                    .contains(QRegularExpression("^y: .*did you mean 'float'")));
        QVERIFY(refusal({"A", {{"x", "int", "true"}}}).startsWith("x: "));
        QVERIFY(refusal({"A", {{"x", "int", "1 +"}}}).startsWith("x: "));
        QVERIFY(refusal({"A", {{"x", "Load"}}}).startsWith("x: "));
    }

    void aNewSystemCompilesWithoutWarnings()
    {
        using Use = SystemForm::Use;
        DraftedGame game("prefab Level { Transform; Load; Painted; entity Eye { Watch; hud; } } prefab Lamp "
                         "{ Glow; Transform; Painted; }",
                         std::string(DraftedGame::usualCode) +
                             "local component Glow { float power; } component hud { int x; } view Light() { "
                             "local Spawn(Lamp); }");
        const auto add = [&](const SystemForm& form) {
            game.edit(
                [&](SceneWriter& writer) { declare(writer, "", composeSystem(*game.reader, "", form)); });
        };
        add({"Haul",
             {{"Painted", Use::Writes},
              {"Transform", Use::Writes},
              {"Load", Use::Reads},
              {"Watch", Use::Excludes}}});
        add({"Look", {{"Watch", Use::Writes}, {"hud", Use::Writes}}});
        add({"Shine", {{"Glow", Use::Writes}, {"Transform", Use::Reads}, {"Painted", Use::Requires}}});
        add({"Once"});
        QCOMPARE(game.text("Haul.tide"),
                 "/// Runs every tick, for each entity that fits.\n"
                 "system Haul(mut Transform transform, Load load, with Painted, without Watch)\n{\n"
                 "    transform.localPosition += float3(0) * Time.dt;\n    _ = load.size;\n}\n");
        QVERIFY(game.text("Shine.tide").contains("view Shine("));
        const Compilation compilation = compile(game.sources());
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            QFAIL(render(diagnostic, *compilation.sources).c_str());
    }
};

TIDEPOOL_TEST(NewDeclarationsTest)

} // namespace tidepool::authoring

#include "new_declarations_test.moc"
