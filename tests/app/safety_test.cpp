#include "tests/app/terminal_session.h"
#include "tests/app/windows.h"
#include "tests/support/disk_faults.h"
#include "tests/support/test.h"

#include <QDeadlineTimer>
#include <QDirIterator>

namespace tidepool {

class SafetyTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 30'000;
    static constexpr std::uint32_t keysymF2 = 0xffbf;

    static bool eventually(const std::function<bool()>& step)
    {
        for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); QTest::qSleep(50)) {
            if (step())
                return true;
        }
        return false;
    }

    static QByteArray journalsOf(const TerminalSession& terminal)
    {
        QByteArray all;
        for (QDirIterator file(terminal.path("tidepool/journals"), {"*.journal"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            all += terminal.read(QDir(terminal.path(".")).relativeFilePath(file.next()));
        return all;
    }

    static bool typeInCode(std::string_view title)
    {
        return pressInWindowTitled(title, keysymF2, HeldKey::Control) && pressInWindowTitled(title, 'q');
    }

private slots:
    void editsOutlastAKillAndATermination()
    {
        const QByteArray code = "settings { title = \"Frail\"; }\nscene Main { }\n";
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.write("Frail/game.tide", code);
        QProcess editor;
        terminal.start(editor, {"Frail"});
        QVERIFY(eventually([] {
            typeInCode("Frail");
            return hasWindowTitled("*Frail");
        }));
        QVERIFY(eventually([&] { return typeInCode("*Frail") && journalsOf(terminal).contains("qq"); }));
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(terminal.read("Frail/game.tide"), code);

        const auto openAndRestore = [&] {
            if (!eventually([] { return !hasWindowTitled("*Frail"); }))
                return false;
            terminal.start(editor, {"Frail"});
            return eventually([] {
                pressInWindowTitled("Frail", 'r', HeldKey::Alt);
                return hasWindowTitled("*Frail");
            });
        };
        QVERIFY(openAndRestore());
        editor.terminate();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(editor.exitStatus(), QProcess::NormalExit);

        QVERIFY(openAndRestore());
        QVERIFY(eventually([&] {
            pressInWindowTitled("*Frail", 's', HeldKey::Control);
            return journalsOf(terminal).isEmpty();
        }));
        QVERIFY(terminal.read("Frail/game.tide").contains("qq"));
        QCOMPARE(terminal.read("Frail/game.tide").replace("q", ""), code);
        QVERIFY(eventually([] { return closeWindowTitled("Frail"); }));
        QVERIFY(editor.waitForFinished());
    }

    void aFullDiskLeavesEachOutputAsItWas_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("run --ticks 1 --dump") << "out.json";
        QTest::newRow("run --ticks 1 --trace") << "out.json";
        QTest::newRow("run --ticks 1 --record") << "out.tiderec";
        QTest::newRow("run --frames 1 --capture") << "out.png";
        QTest::newRow("schedule --svg") << "out.svg";
    }

    void aFullDiskLeavesEachOutputAsItWas()
    {
        QFETCH(const QString, file);
        TerminalSession terminal;
        // Mesa would leave its own cache cut short.
        terminal.setVariable("MESA_SHADER_CACHE_DISABLE", "true");
        terminal.write("game.tide", "scene Main { }\n");
        terminal.write(file, "old");
        std::optional<FullDisk> disk(std::in_place, 16);
        const auto outcome = terminal.call(QTest::currentDataTag() + (' ' + file));
        disk.reset();
        QCOMPARE(outcome.err, "tidepool: cannot write '" + file + "': File too large\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(terminal.read(file), "old");
    }

    void whatIsMissingForAPictureIsNamed_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("words");
        QTest::newRow("QT_QPA_PLATFORM=nonesuch")
            << "open" << "Qt cannot load its platform plugin 'nonesuch'";
        QTest::newRow("MESA_GL_VERSION_OVERRIDE=2.1") << "run" << "OpenGL 3.3";
        QTest::newRow("__EGL_VENDOR_LIBRARY_FILENAMES=none")
            << "run --frames 1 --capture a.png" << "OpenGL 3.3";
    }

    void whatIsMissingForAPictureIsNamed()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, words);
        const QStringList variable = QString(QTest::currentDataTag()).split('=');
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.setVariable(variable[0], variable[1]);
        terminal.write("game.tide", "scene Main { }\n");
        const auto outcome = terminal.call(call);
        QVERIFY2(outcome.err.startsWith("tidepool: ") && outcome.err.contains(words),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.err.count('\n'), 1);
        QCOMPARE(outcome.status, 1);
    }

    void aWaylandDisplayThatIsGoneGetsOneLine()
    {
        TerminalSession terminal;
        terminal.setVariable("WAYLAND_DISPLAY", "gone");
        const auto outcome = terminal.call("open");
        // Which of them depends on whether Qt's plugin is installed.
        QVERIFY2(outcome.err.contains("Wayland display 'gone' does not answer") ||
                     outcome.err.contains("qt6-wayland"),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.err.count('\n'), 1);
        QCOMPARE(outcome.status, 1);
    }

    void onlyRunBuildsOrLoadsC()
    {
        const TerminalSession terminal;
        terminal.write("game/game.tide",
                       "scene Main { }\nextern int One();\nsystem Count() { Debug.Assert(One() == 1); }\n");
        terminal.write("game/one.c",
                       "#include <stdio.h>\nint One(void) { return 1; }\n"
                       "__attribute__((constructor)) static void Tell(void) { fputs(\"C ran\", stderr); }\n");
        const auto runsNoC = [&](const char* call) {
            const auto outcome = terminal.call(call);
            return outcome.status == 0 && !outcome.err.contains("C ran");
        };
        const auto calls = {"check game", "schedule game", "schedule game --advice", "schedule game --svg -"};
        QVERIFY(std::ranges::all_of(calls, runsNoC));
        QVERIFY(!QFileInfo::exists(terminal.path("game/.tide")));
        QCOMPARE(terminal.call("run game --ticks 1").err, "C ran");
        // Nor the library that is built by now, and that a game could bring along.
        QVERIFY(std::ranges::all_of(calls, runsNoC));
    }
};

TIDEPOOL_TEST(SafetyTest)

} // namespace tidepool

#include "safety_test.moc"
