#include "core/authoring/code/code_file.h"
#include "core/authoring/code/renaming.h"
#include "core/authoring/scenes/scene_files.h"
#include "tests/core/authoring/code/marked_game.h"
#include "tests/core/authoring/drafted_game.h"
#include "tests/support/test.h"

#include <QDir>
#include <QDirIterator>

namespace tidepool::authoring {
namespace {

/// With `prefix` for each `mark`, and without the other marks.
std::string unmarked(QString text, QChar mark = {}, const QString& prefix = {})
{
    for (const QChar each : QString("@%^~&"))
        text.replace(each, each == mark ? prefix : QString());
    return text.toStdString();
}

/// Gives the refusal.
QString renameIn(DraftedGame& game, const std::string& from, const std::string& to)
{
    return game.refusalOf(
        [&](SceneWriter& writer) { Renamer(*game.reader).apply(writer, "game.tide", {{from, to}}); });
}

Draft draftOfFolder(const QString& folder)
{
    Draft draft;
    for (QDirIterator files(folder, {"*.tide", "*.tprefab", "tide.packages"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly))
            qFatal("cannot read %s", qPrintable(file.fileName()));
        draft.load(file.fileName().toStdString(), file.readAll().toStdString());
    }
    return draft;
}

std::vector<std::string> renamableNamesIn(const Draft& draft)
{
    const IndexedCompilation indexed = compileAndIndex(sourcesOf(draft), {.forgivesScenes = true});
    std::vector<std::string> names;
    for (const auto& [range, declaration] : indexed.index.declarations()) {
        const SourceOrigin origin = (*indexed.compilation.sources)[range.file].origin();
        if (declaration.kind <= Declaration::Kind::Prefab && origin == SourceOrigin::Game)
            names.push_back(declaration.name);
    }
    return names;
}

} // namespace

class RenamingTest : public QObject {
    Q_OBJECT

private slots:
    void exactlyItsOwnNamesChange_data()
    {
        QTest::addColumn<QString>("mark");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("component") << "@" << "Ball" << "NewBall";
        QTest::newRow("field") << "%" << "Ball.size" << "Newsize";
        QTest::newRow("enum") << "^" << "Mood" << "NewMood";
        QTest::newRow("member") << "~" << "Mood.Wild" << "NewWild";
        QTest::newRow("prefab") << "&" << "Toy" << "NewToy";
    }

    void exactlyItsOwnNamesChange()
    {
        QFETCH(QString, mark);
        QFETCH(QString, from);
        QFETCH(QString, to);
        DraftedGame game(unmarked(markedScenes), unmarked(markedCode));
        QCOMPARE(renameIn(game, from.toStdString(), to.toStdString()), "");
        QCOMPARE(game.text("game.tide").toStdString(), unmarked(markedCode, mark[0], "New"));
        QCOMPARE(game.text().toStdString(), unmarked(markedScenes, mark[0], "New"));
    }

    void whatWouldGoWrongIsRefused_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("reason");
        QTest::newRow("clash") << "Ball" << "Mood" << "Mood is already an enum, at game.tide:2.";
        QTest::newRow("field clash") << "Ball.size" << "Twice" << "Ball.Twice is already a method";
        QTest::newRow("member clash") << "Mood.Wild" << "Calm" << "already an enum member";
        QTest::newRow("hides a built-in") << "Ball" << "Transform" << "taken by the language";
        QTest::newRow("hides a namespace") << "Ball" << "Math" << "taken";
        QTest::newRow("hides a package's") << "Ball" << "Circle" << "Basics.Circle is already a component";
        QTest::newRow("keyword") << "Ball" << "for" << "cannot be a name";
        QTest::newRow("captured") << "Ball.size" << "by"
                                  << "At game.tide:4, by would then mean a variable, and not Ball.size.";
        QTest::newRow("captures") << "Ball.size" << "LIMIT"
                                  << "That would hide the LIMIT that game.tide:4 uses.";
        QTest::newRow("built in") << "Transform" << "Place" << "built into the language";
        QTest::newRow("package") << "Basics.Circle.radius" << "r" << "part of a package";
        QTest::newRow("unknown") << "Bell" << "Gong" << "declares no Bell";
    }

    void whatWouldGoWrongIsRefused()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, reason);
        DraftedGame game("prefab Main { }", "");
        const std::string code =
            "using Basics;\nenum Mood { Calm, Wild }\nconst float LIMIT = 2;\n"
            "component Ball { float size; float Twice(float by) { return size * by + LIMIT; } }";
        game.draft.load("game.tide", code);
        game.draft.load("tide.packages", "basics\n");
        const QString refusal = renameIn(game, from.toStdString(), to.toStdString());
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
        QCOMPARE(game.text("game.tide").toStdString(), code);
    }

    void codeWithErrorsIsRefused()
    {
        DraftedGame game("prefab Main { }", "component Ball { }\nsystem Go() { missing(); }");
        const QString refusal = renameIn(game, "Ball", "Orb");
        QVERIFY(refusal.startsWith("The code has errors") && refusal.contains("game.tide:2"));
    }

    void whatTheCheckerCannotSeeIsPointedOut()
    {
        DraftedGame game("prefab Main { Ball; Gone; }",
                         "component Ball { }\n#if !DEBUG\n// Balls\nsystem Go(with Ball) { }\n#endif\n");
        const Renamer renamer(*game.reader);
        const std::vector<std::string> caveats = renamer.caveatsOf(renamer.require("Ball"));
        QCOMPARE(caveats.size(), 2U);
        QVERIFY(caveats[0].starts_with("game.tide:4 mentions Ball in an inactive #if branch"));
        QVERIFY(caveats[1].starts_with("A scene has an error at level.tprefab:1"));
        QCOMPARE(renameIn(game, "Ball", "Orb"), "");
        QCOMPARE(game.text(), "prefab Main { Orb; Gone; }");
    }

    void losingThePlaceIsPointedOut()
    {
        DraftedGame game("prefab Main { }",
                         "component A { float2 position; } component B { [Position] float2 position; }");
        const Renamer renamer(*game.reader);
        QCOMPARE(renamer.caveatsOf(renamer.require("A.position")).size(), 1U);
        QVERIFY(renamer.caveatsOf(renamer.require("B.position")).empty());
    }

    void aNameThatASceneStillUsesCanBeTakenBack()
    {
        DraftedGame game("prefab Main { Ball { radius = 1 }; }", "component Ball { float size; }");
        QCOMPARE(renameIn(game, "Ball.size", "radius"), "");
        QCOMPARE(game.errors(), "");
    }

    void mainStaysTheStartSceneAndTakesItsFileAlong()
    {
        DraftedGame game("", "component Ball { }\n");
        game.draft.load("Main.tprefab", "prefab Main { Ball; }");
        const Change change = game.edit([&](SceneWriter& writer) {
            Renamer(*game.reader).apply(writer, "game.tide", {{"Main", "Beach"}});
        });
        QCOMPARE(game.text("game.tide"), "component Ball { }\n\nsettings { startScene = Beach; }\n");
        QCOMPARE(game.text("Beach.tprefab"), "prefab Beach { Ball; }");
        QVERIFY(!game.draft.find("Main.tprefab"));
        game.draft.apply(inverseOf(change));
        QCOMPARE(game.text("game.tide"), "component Ball { }\n");
        QCOMPARE(game.text("Main.tprefab"), "prefab Main { Ball; }");
    }

    void aSceneOfTheCodeKeepsWhatWasPlacedInIt()
    {
        DraftedGame game("", "scene Main { }\n");
        game.edit([&](SceneWriter& writer) { createLayoutOf(writer, "game.tide", game.id("Main")); });
        QCOMPARE(renameIn(game, "Main", "Beach"), "");
        QCOMPARE(findLayoutOf(game.draft, "Beach"), "BeachLayout");
        QCOMPARE(game.errors(), "");
    }

    void theIndexLeadsToADefinition()
    {
        const std::string code = "scene Main { }\n/// Doubles.\nint Twice(int n) { return n * 2; }\nfloat "
                                 "Twice(float n) { return n; }\nsystem Go() { Debug.Log($\"{Twice(1)}\"); }";
        Sources sources;
        const FileId file = sources.add("game.tide", code);
        const ReferenceIndex index = compileAndIndex(sources).index;
        const auto meaningOf = [&](std::string_view text) {
            return index.meaningAt(file, static_cast<std::uint32_t>(code.find(text)));
        };
        QCOMPARE(meaningOf("Twice(1)")->documentation, "Doubles.");
        QCOMPARE(meaningOf("n * 2")->range.begin, code.find("n)"));
        QCOMPARE(meaningOf("n * 2")->type, "int");
        QCOMPARE(meaningOf("Log(")->name, "Debug.Log");
        QVERIFY(!meaningOf("return"));
    }

    void everythingInTheExamplesCanBeRenamed_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo& folder : QDir(EXAMPLE_GAMES).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

    /// Each gets a name of its own, so a use that was missed, or taken for another's, is an error.
    void everythingInTheExamplesCanBeRenamed()
    {
        QFETCH(QString, folder);
        Draft draft = draftOfFolder(folder);
        const SceneReader reader(draft, Vocabulary::read(sourcesOf(draft)));
        const Renamer renamer(reader);
        std::vector<Rename> renames;
        for (const std::string& name : renamableNamesIn(draft))
            renames.push_back({name, fmt::format("renamed{}", renames.size())});
        QVERIFY(renames.size() > 20);

        Transaction transaction(draft);
        SceneWriter writer(reader, transaction);
        try {
            renamer.apply(writer, folder.toStdString(), renames);
        } catch (const Refusal& refusal) {
            QFAIL(refusal.what());
        }
        const std::vector<std::string> after = renamableNamesIn(draft);
        QCOMPARE(after.size(), renames.size());
        for (const std::string& name : after)
            QVERIFY(lastPartOf(name).starts_with("renamed"));
        QVERIFY(compile(sourcesOf(draft)).program);
    }
};

TIDEPOOL_TEST(RenamingTest)

} // namespace tidepool::authoring

#include "renaming_test.moc"
