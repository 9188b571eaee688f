#include "core/runtime/c/process.h"
#include "core/runtime/game_files.h"
#include "core/runtime/windowless_run.h"
#include "tests/support/test.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <sys/stat.h>

#include <fstream>

namespace tidepool {
namespace {

/// A game in a folder whose name a shell would trip over.
class GameWithC {
public:
    GameWithC(const std::string& tide, const std::string& c)
    {
        std::filesystem::create_directory(folder);
        write("game.tide", "scene Main { }\n" + tide);
        write("-code.c", c);
    }

    void write(const std::string& name, const std::string& text) const
    {
        std::ofstream(folder / name) << text;
    }

    /// What one tick logs, or why it fails.
    QString run(CCode cCode = CCode::Built) const
    {
        std::string said;
        try {
            const Compilation compilation = loadGame(folder, {}, cCode).compilation;
            if (!compilation.program)
                return QString::fromStdString(compilation.diagnostics.back().message);
            Game game(compilation.program,
                      {.optimize = Optimize::No, .log = [&](const LogLine& line) { said += line.text; }});
            runWindowless(game, RunTicks{1});
            said += game.fault() ? game.fault()->reason : "";
        } catch (const std::runtime_error& error) {
            said = error.what();
        }
        return QString::fromStdString(said);
    }

    const QTemporaryDir root;
    const std::filesystem::path folder = root.filePath("my $game; 'one'").toStdString();
};

const std::string logsAnswer = R"(extern int Answer(); system Say() { Debug.Log($"{Answer()}"); })";

[[nodiscard]] auto withVariable(const char* name, const QByteArray& value)
{
    const QByteArray old = qgetenv(name);
    qputenv(name, value);
    return qScopeGuard([=] { qputenv(name, old); });
}

} // namespace

class CCodeTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsBuiltUnlessAskedFor()
    {
        const GameWithC game(logsAnswer, "this is no C");
        QVERIFY(game.run(CCode::Ignored).contains("C code has not been allowed to run"));
        QVERIFY(!exists(game.folder / ".tide"));
    }

    void theCacheServesUntilAFileChanges()
    {
        const GameWithC game(logsAnswer, "#include \"answer.h\"\nint Answer(void) { return ANSWER; }");
        game.write("answer.h", "#define ANSWER 1");
        QCOMPARE(game.run(), "1");
        {
            const auto noCompiler = withVariable("PATH", game.root.path().toUtf8());
            QCOMPARE(game.run(), "1");
            game.write("answer.h", "#define ANSWER 2");
            QVERIFY(game.run().startsWith("the game's C code does not build: cannot run"));
        }
        QCOMPARE(game.run(), "2");
    }

    void noFileNameIsTakenForAnOption_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("the system's") << "cc";
        QTest::newRow("Clang") << QStandardPaths::findExecutable("clang-19");
    }

    void noFileNameIsTakenForAnOption()
    {
        QFETCH(const QString, compiler);
        const GameWithC game(logsAnswer,
                             "int A(void), B(void), C(void); int Answer(void) { return A() + B() + C(); }");
        game.write("-o x.c", "int A(void) { return 1; }");
        game.write("@args.c", "int B(void) { return 2; }");
        game.write("args.c", "/* -no-such-option */");
        game.write("'\"$(false)`false`;.c", "int C(void) { return 4; }");
        const auto chosen = withVariable("CC", compiler.toUtf8());
        const auto back = qScopeGuard([before = std::filesystem::current_path()] { current_path(before); });
        current_path(game.folder);
        QCOMPARE(game.run(), "7");
    }

    void aPipeIsNotWaitedFor()
    {
        const GameWithC game(logsAnswer, "");
        QCOMPARE(mkfifo((game.folder / "pipe.h").c_str(), S_IRWXU), 0);
        QVERIFY(game.run().endsWith("pipe.h': it is not a regular file"));
    }

    void aFolderThatTakesNoCacheUsesTheUsers()
    {
        const GameWithC game(logsAnswer, "int Answer(void) { return 3; }");
        game.write(".tide", "a file in the way");
        const auto cache = withVariable("XDG_CACHE_HOME", game.root.path().toUtf8());
        QCOMPARE(game.run(), "3");
        QVERIFY(QFileInfo::exists(game.root.filePath("tidepool/c")));
    }

    void prebuiltLibrariesAreBound()
    {
        const GameWithC game(
            R"(extern int Shared(); extern int Archived(); system Say() { Debug.Log($"{Shared()} {Archived()}"); })",
            "");
        const std::filesystem::path outside = game.root.path().toStdString();
        game.write("../shared.c", "int Shared(void) { return 4; }");
        game.write("../archived.c", "int Archived(void) { return 5; }");
        const auto make = [&](std::vector<std::string> command) {
            return runProcess(std::move(command), outside / "log", outside).hasSucceeded;
        };
        QVERIFY(make({"cc", "-shared", "-fPIC", outside / "shared.c", "-o", game.folder / "libshared.so"}));
        QVERIFY(make({"cc", "-c", "-fPIC", outside / "archived.c", "-o", outside / "archived.o"}));
        QVERIFY(make({"ar", "rcs", game.folder / "libarchived.a", outside / "archived.o"}));
        QCOMPARE(game.run(), "4 5");
    }

    void misusedRowsAreFaults_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("reason");
        QTest::newRow("component") << "*tide_rows_floats_mut(rows, 2, 0) = 1"
                                   << "component 2, but the system takes 2";
        QTest::newRow("offset") << "*tide_rows_floats_mut(rows, 0, 2) = 1" << "a float at offset 2 of Ball";
        QTest::newRow("type") << "*tide_rows_ints_mut(rows, 0, 0) = 1" << "an int at offset 0 of Ball";
        QTest::newRow("read-only") << "*tide_rows_floats_mut(rows, 1, 0) = 1" << "Wall, which is not 'mut'";
        QTest::newRow("row") << "float x; tide_rows_get(rows, 0, 1, &x)" << "row 1, but was given 1";
    }

    void misusedRowsAreFaults()
    {
        QFETCH(QString, statement);
        QFETCH(QString, reason);
        const GameWithC game(R"(component Ball { float x; } component Wall { float x; }
            event(Spawned) Setup(with Main) { Spawn(Ball, Wall); }
            extern system Roll(mut Ball ball, Wall wall);)",
                             "#include <tide/rows.h>\nvoid Roll(tide_rows *rows) { " +
                                 statement.toStdString() + "; }");
        const QString said = game.run();
        QVERIFY2(said.contains(reason), qPrintable(said));
    }
};

TIDEPOOL_TEST(CCodeTest)

} // namespace tidepool

#include "c_code_test.moc"
