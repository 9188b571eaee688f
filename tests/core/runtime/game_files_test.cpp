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
                                 "other/tide.packages", "other/game.tide"})
            write(name);
        std::filesystem::create_directory_symlink(m_folder, m_folder / "loop");
        QCOMPARE(found(), "game.tide");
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
        QCOMPARE(refusalOf(m_folder), "cannot read 'pond/broken.tide': No such file or directory");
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
