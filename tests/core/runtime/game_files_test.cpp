#include "core/runtime/game_files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <fstream>

namespace tidepool {

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_temporary = std::make_unique<QTemporaryDir>();
        m_folder = std::filesystem::path(m_temporary->path().toStdString()) / "pond";
        std::filesystem::create_directory(m_folder);
    }

    void filesComeInTheOrderOfTheirBytes()
    {
        for (const char* name : {"b.tide", "a/z.tide", "a-b.tide", "B.tide", "a/build/c.tide"})
            write(name);
        QCOMPARE(found(), "B.tide a-b.tide a/build/c.tide a/z.tide b.tide");
    }

    void theCaseOfAnExtensionDoesNotMatter()
    {
        write("FROGS.TIDE", "scene Main { }");
        write("newts.Tide");
        QCOMPARE(found(), "FROGS.TIDE newts.Tide");
        QCOMPARE(refusalOf(m_folder / "FROGS.TIDE"), "accepted");
    }

    void whatIsNoPartOfTheGameIsSkipped()
    {
        for (const char* name : {"game.tide", "notes.txt", ".#game.tide", ".tide/old.tide", "build/out.tide",
                                 "other/tide.packages", "other/game.tide", "game.tide~", "#game.tide#",
                                 ".game.tide.swp", "._game.tide", "game.tide.bak"})
            write(name);
        std::filesystem::create_directory_symlink(m_folder, m_folder / "loop");
        QCOMPARE(found(), "game.tide");
    }

    void linksAreFollowedOnceAndLoopsNever_data()
    {
        QTest::addColumn<QString>("files");
        const QString own = "game.tide sub/a.tide";
        QTest::newRow("x.tide -> ../lib/b.tide") << own + " x.tide";
        QTest::newRow("x -> ../lib") << own + " x/b.tide";
        QTest::newRow("x -> ../lib, y -> ../lib, ../lib/back -> ../pond") << own + " x/b.tide";
        QTest::newRow("alias.tide -> game.tide") << own;
        QTest::newRow("alias -> sub") << own;
        QTest::newRow("up -> ..") << own;
        QTest::newRow("sub/root -> /") << own;
        QTest::newRow("x.tide -> y.tide, y.tide -> x.tide") << own;
        QTest::newRow(".#game.tide -> me@here.1") << own;
        QTest::newRow("x -> nowhere") << own;
    }

    void linksAreFollowedOnceAndLoopsNever()
    {
        QFETCH(const QString, files);
        for (const char* name : {"game.tide", "sub/a.tide", "../lib/b.tide"})
            write(name);
        for (const QString& link : QString(QTest::currentDataTag()).split(", "))
            std::filesystem::create_symlink(link.section(" -> ", 1).toStdString(),
                                            m_folder / link.section(" -> ", 0, 0).toStdString());
        QCOMPARE(found(), files);
    }

    void aLinkedGameFindsWhatLiesBesideItsRealFolder()
    {
        write("deep/game/game.tide", R"(scene Main { } asset string one = "../notes/a.txt";
            asset List<string> all = "../notes/**/b.txt"; const int A = Lib.B;)");
        write("deep/game/tide.packages", "../lib");
        write("deep/lib/tide.packages", "package Lib");
        write("deep/lib/lib.tide", "namespace Lib; const int B = 1;");
        write("deep/notes/a.txt");
        write("more/b.txt");
        std::filesystem::create_symlink("../../more", m_folder / "deep/notes/more");
        std::filesystem::create_symlink("deep/game", m_folder / "link");
        for (const char* path : {"link", "link/", "link/../game", "link/./../game/."}) {
            for (const Diagnostic& diagnostic : loadGame(m_folder / path).compilation.diagnostics)
                QFAIL(diagnostic.message.c_str());
        }
    }

    void aGameIsNamedForItsFolderOrFile()
    {
        write("frogs.tide", "scene Main { }");
        QCOMPARE(loadGame(m_folder / "").title(), "pond");
        QCOMPARE(loadGame(m_folder / "frogs.tide").title(), "frogs");
        write("settings.tide", "settings { title = \"Lily Pond\"; }");
        QCOMPARE(loadGame(m_folder).title(), "Lily Pond");
    }

    void aGameWithErrorsLoads()
    {
        write("game.tide", "scene Main { }\nsystem Broken( { }");
        const LoadedGame game = loadGame(m_folder);
        QVERIFY(!game.compilation.program);
        QCOMPARE(game.compilation.sources->locate(game.compilation.diagnostics.at(0).range).line, 2);
    }

    void whatIsNoGameIsRefusedByName()
    {
        QCOMPARE(refusalOf(m_folder / "gone"), "there is no folder or file 'pond/gone'");
        QCOMPARE(refusalOf(m_folder), "'pond' is not a game: it holds no .tide file");
        write("notes.txt");
        QCOMPARE(refusalOf(m_folder / "notes.txt"),
                 "'pond/notes.txt' is not a game: give a folder or a .tide file");
        std::filesystem::create_symlink("nowhere", m_folder / "broken.tide");
        QCOMPARE(refusalOf(m_folder),
                 "cannot read 'pond/broken.tide': it is a link to 'nowhere', which leads to no file");
    }

    void tooMuchSourceIsRefusedUnread()
    {
        const auto writeMebibytes = [this](const char* name, std::uintmax_t size) {
            write(name);
            resize_file(m_folder / name, size << 20);
        };
        writeMebibytes("a.tide", 20);
        writeMebibytes("b.tide", 12);
        writeMebibytes("level.tprefab", 128);
        QCOMPARE(found(), "a.tide b.tide level.tprefab");

        write("more.tprefab", " ");
        QCOMPARE(refusalOf(m_folder), "cannot read 'pond/level.tprefab': with it the .tprefab files have "
                                      "129 MiB, and the limit is 128 MiB");
        write("c.tide", " ");
        QCOMPARE(refusalOf(m_folder),
                 "cannot read 'pond/a.tide': with it the .tide files have 33 MiB, and the limit is 32 MiB");
        writeMebibytes("a.tide", 40);
        QVERIFY(refusalOf(m_folder / "a.tide").contains("have 40 MiB"));
    }

    void aPackageHasTheSameLimit()
    {
        write("game.tide");
        write("tide.packages", "./kit");
        write("kit/tide.packages", "package Kit");
        write("kit/kit.tide");
        resize_file(m_folder / "kit/kit.tide", 33 << 20);
        const std::vector<Diagnostic> found = loadGame(m_folder).compilation.diagnostics;
        QCOMPARE(found.size(), 1);
        QVERIFY(found.front().message.ends_with("the .tide files have 33 MiB, and the limit is 32 MiB"));
    }

private:
    void write(const std::string& name, const std::string& text = {}) const
    {
        std::filesystem::create_directories((m_folder / name).parent_path());
        std::ofstream(m_folder / name) << text;
    }

    QString found() const
    {
        QStringList names;
        for (const std::filesystem::path& file : findGameFiles(m_folder))
            names.append(QString::fromStdString(file.lexically_relative(m_folder).string()));
        return names.join(' ');
    }

    QString refusalOf(const std::filesystem::path& path) const
    {
        try {
            loadGame(path);
        } catch (const GameError& error) {
            return QString(error.what()).remove(m_temporary->path() + '/');
        }
        return "accepted";
    }

    std::unique_ptr<QTemporaryDir> m_temporary;
    std::filesystem::path m_folder;
};

TIDEPOOL_TEST(GameFilesTest)

} // namespace tidepool

#include "game_files_test.moc"
