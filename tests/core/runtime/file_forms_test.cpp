#include "core/runtime/game_files.h"
#include "core/runtime/input/input_script.h"
#include "core/runtime/windowless_run.h"
#include "tests/support/saved_forms.h"
#include "tests/support/test.h"

#include <QTemporaryDir>
#include <sys/stat.h>

#include <array>
#include <fstream>
#include <random>

namespace tidepool {

class FileFormsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_temporary = std::make_unique<QTemporaryDir>();
        m_folder = m_temporary->path().toStdString();
    }

    void everyKindOfFileGivesTheSameInEveryForm_data() { addSavedForms(); }

    void everyKindOfFileGivesTheSameInEveryForm()
    {
        QFETCH(const QString, form);
        write("game/GAME.TIDE", savedAs(form, R"(// Café
#if PACKAGE_MENU
asset string note = "note.TXT";
#endif
settings { startScene = Level; }
component Dish { string name; }
system Serve(Dish dish)
{
    Debug.Log($"{dish.name}, {Menu.DRINK}, à {note}");
}
)"));
        write("game/Level.TPREFAB",
              savedAs(form, "prefab Level\n{\n    entity A { Dish { name = \"crêpe\" }; }\n}\n"));
        write("game/tide.PACKAGES", savedAs(form, "# Déjà vu\n    ../menü\n"));
        write("game/note.TXT", savedAs(form, "côté\nmer"));
        write("menü/TIDE.PACKAGES", savedAs(form, "package Menu\n"));
        write("menü/menu.Tide", savedAs(form, "namespace Menu;\nconst string DRINK = \"thé\";\n"));
        QCOMPARE(outcome(), "crêpe, thé, à côté\nmer");

        write("keys.TXT", savedAs(form, "# Déjà vu\n2    text olé\n3 quit\n"));
        InputScript script = readInputScript(m_folder / "keys.TXT");
        QCOMPARE(script.frames[2].events, std::vector<InputEvent>{{input::Typing{"olé"}}});
        QCOMPARE(script.lastFrame, 3);
    }

    void aMistakeHasTheSamePlaceInEveryForm_data() { addSavedForms(); }

    void aMistakeHasTheSamePlaceInEveryForm()
    {
        QFETCH(const QString, form);
        write("game/game.tide", savedAs(form, "scene Main { }\n\n/* é */ const int A = b;\n"));
        QCOMPARE(outcome(), "3:23: unknown name 'b'");
    }

    void whateverIsReadIsWrittenBackByteForByte()
    {
        using namespace std::string_view_literals;
        constexpr std::array pieces{"a"sv,
                                    "\n"sv,
                                    "\r"sv,
                                    "\r\n"sv,
                                    "é"sv,
                                    "\xE9"sv,
                                    "\x93"sv,
                                    "\x81"sv,
                                    "\0"sv,
                                    "\r\0\n\0"sv,
                                    "\xEF\xBB\xBF"sv,
                                    "\xFF\xFE"sv,
                                    "\xFE\xFF"sv,
                                    "\x3C\xD8\x0A\xDF"sv};
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes;
            for (auto left = random() % 6; left > 0; --left)
                bytes += pieces[random() % pieces.size()];
            try {
                const TextFile file = decodeText(bytes);
                QCOMPARE(encodeText(file.text, file.form), bytes);
            } catch (const FileError&) {
                QVERIFY(bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"));
            }
        }
    }

    void whatLatin1CannotHoldMakesTheFileUtf8()
    {
        const TextFile file = decodeText("\x93"
                                         "caf\xE9\x94\r\n");
        QCOMPARE(file.text, "“café”\n");
        QCOMPARE(encodeText(file.text + "€", file.form), "\x93"
                                                         "caf\xE9\x94\r\n\x80");
        QCOMPARE(encodeText(file.text + "海", file.form), "“café”\r\n海");
        QCOMPARE(decodeText(encodeText("Ã©", file.form)).text, "Ã©");
    }

    void pastedCharactersAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* file, const QByteArray& bytes, const QString& message) {
            QTest::addRow("%s %s", file, qPrintable(message)) << file << bytes << message;
        };
        const QString space = "unexpected character U+00A0 (a non-breaking space)";
        row("a.tide", "void F()\n{\n" + QByteArray("\u00A0\u00A0return;\n").repeated(100) + "}",
            "3:1: " + space);
        row("a.tide",
            "const int\xA0"
            "A = 1;",
            "1:10: " + space);
        row("a.tide", "#if\u00A0A\n#endif", "1:4: " + space);
        row("a.tide", "const int A\u200B = 1;", "1:12: unexpected character U+200B (a zero-width space)");
        row("a.tide", "\n\uFEFFconst int A = 1;", "2:1: unexpected character U+FEFF (a byte order mark)");
        row("a.tide", "const string A = \x93hi\x94;", "1:18: unexpected character '“' (U+201C)");
        row("a.tide", "const string A = \"é \xE9\";", "1:21: the byte 0xE9 is not valid UTF-8");
        row("A.tprefab", "prefab A { Name { value = „a“ }; }", "1:27: unexpected character '„' (U+201E)");
        row("tide.packages",
            "tide\u00A0"
            "0.3",
            "1:5: " + space);
        row("tide.packages", "\nbasics\u200B", "2:7: unexpected character U+200B (a zero-width space)");
        row("tide.packages", "“../menu”", "1:1: unexpected character '“' (U+201C)");
    }

    void pastedCharactersAreNamedWithTheirPlace()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        write("game/game.tide", "scene Main { }");
        write("game/" + file.toStdString(), bytes);
        QCOMPARE(outcome(), message);
    }

    void aFolderMayHaveSuchCharactersInItsName()
    {
        write("game/game.tide", "scene Main { } system S() { Debug.Log(\"found\"); }");
        write("game/tide.packages", "../Bo’s\u00A0menu");
        write("Bo’s\u00A0menu/tide.packages", "package Menu");
        QCOMPARE(outcome(), "found");
    }

    void whatCannotBeTextIsRefusedByName()
    {
        const std::filesystem::path path = m_folder / "game/game.tide";
        write("game/game.tide", savedAs("UTF-16LE", "scene Main { }\n// a").chopped(1));
        QCOMPARE(outcome(),
                 "cannot read 'game/game.tide': it starts as UTF-16, but line 2 holds half a character");
        resize_file(path, largestTextFile + 1);
        QVERIFY(outcome().startsWith("cannot read 'game/game.tide': with it the .tide files have 129 MiB"));
        QVERIFY_THROWS_EXCEPTION(InputScriptError, readInputScript(path));
        remove(path);
        QCOMPARE(mkfifo(path.c_str(), S_IRWXU), 0);
        QCOMPARE(outcome(), "cannot read 'game/game.tide': it is not a regular file");
    }

private:
    void write(const std::string& name, const QByteArray& bytes) const
    {
        create_directories((m_folder / name).parent_path());
        std::ofstream(m_folder / name, std::ios::binary) << bytes.toStdString();
    }

    /// What one tick of the game logs, or all that is wrong with it.
    QString outcome() const
    try {
        const Compilation compilation = loadGame(m_folder / "game").compilation;
        QStringList lines;
        if (compilation.program) {
            Game game(compilation.program, {.optimize = Optimize::No,
                                            .log = [&](const LogLine& line) { lines << line.text.c_str(); }});
            runWindowless(game, RunTicks{1});
            return lines.join('\n');
        }
        for (const Diagnostic& diagnostic : compilation.diagnostics) {
            const auto [line, column] = compilation.sources->locate(diagnostic.range);
            lines << QString("%1:%2: %3").arg(line).arg(column).arg(diagnostic.message.c_str());
        }
        return lines.join('\n');
    } catch (const GameError& error) {
        return QString(error.what()).remove(m_temporary->path() + '/');
    }

    std::unique_ptr<QTemporaryDir> m_temporary;
    std::filesystem::path m_folder;
};

TIDEPOOL_TEST(FileFormsTest)

} // namespace tidepool

#include "file_forms_test.moc"
