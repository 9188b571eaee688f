#include "tests/app/terminal_session.h"
#include "tests/app/windows.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tidepool {

class RunTest : public QObject {
    Q_OBJECT

    TerminalSession m_terminal;

private slots:
    void initTestCase()
    {
        m_terminal.write("count.tide", R"(scene Main { }
scene Attic { }
event(Spawned) Creak(with Attic) { Debug.Log("creak"); }
singleton Tally { int marks; }
system Mark(mut Tally tally) { tally.marks += 1; Debug.Log($"{tally.marks}"); }
)");
        m_terminal.write("dice.tide", R"(scene Main { }
component Die { int face; }
event(Spawned) Fill(with Main) { for (var i = 0; i < 50000; i++) Spawn(Die); }
system Roll(mut Die die) { die.face ^= Random.NextInt(); }
)");
        m_terminal.write("lamp.tide", R"(scene Main { }
view Shine(Devices devices) { Draw.Clear(devices.keyboard.space.pressed ? Color(0, 1, 0) : Color(1, 0, 0)); }
)");
    }

    void logsGoToStderrBare()
    {
        const auto outcome = m_terminal.call("run count.tide --ticks 3");
        QCOMPARE(outcome.err, "1\n2\n3\n");
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 0);
    }

    void aLeadingZeroIsNotOctal()
    {
        QVERIFY(m_terminal.call("run count.tide --ticks 010").err.endsWith("\n10\n"));
    }

    void startsInTheNamedScene()
    {
        QCOMPARE(m_terminal.call("run count.tide --ticks 0 --scene Attic").err, "creak\n");
    }

    void theHashDependsOnTheSeedAlone()
    {
        const auto hash = [&](const QString& options) {
            return m_terminal.call("run dice.tide --ticks 5 --hash " + options).out;
        };
        const QString usual = hash("--threads 1");
        QVERIFY2(usual.contains(QRegularExpression("^hash [0-9a-f]{16}\n$")), qPrintable(usual));
        QCOMPARE(hash("--threads 3"), usual);
        QCOMPARE(hash("--instruction-set sse2"), usual);
        QCOMPARE(hash("--instruction-set avx512"), usual);
        QCOMPARE(hash("--no-optimize --seed 0"), usual);
        const QString seeded = hash("--seed -7");
        QVERIFY(seeded.startsWith("hash ") && seeded != usual);
    }

    void dumpsToStdoutOrAFile()
    {
        const QByteArray printed = m_terminal.call("run count.tide --ticks 4 --dump -").out.toUtf8();
        const auto dump = QJsonDocument::fromJson(printed);
        QCOMPARE(dump["tick"], 4);
        QCOMPARE(dump["singletons"]["Tally"]["marks"], 4);
        QCOMPARE(m_terminal.call("run count.tide --ticks 4 --dump match.json").status, 0);
        QCOMPARE(m_terminal.read("match.json"), printed);
    }

    void tracesEveryTickAndFrame()
    {
        const auto count = [](const QByteArray& trace, const QString& name) {
            const QJsonArray events = QJsonDocument::fromJson(trace)["traceEvents"].toArray();
            return std::count_if(events.begin(), events.end(),
                                 [&](const QJsonValue& event) { return event["name"] == name; });
        };
        const QByteArray printed = m_terminal.call("run count.tide --ticks 4 --trace -").out.toUtf8();
        QCOMPARE(count(printed, "Tick"), 4);
        QCOMPARE(count(printed, "Mark"), 4);
        QCOMPARE(m_terminal.call("run lamp.tide --frames 3 --trace trace.json").status, 0);
        QCOMPARE(count(m_terminal.read("trace.json"), "Shine"), 3);
    }

    void aTraceOverwritesNeitherTheGameNorTheDump()
    {
        QCOMPARE(m_terminal.call("run --ticks 1 lamp.tide --trace count.tide").status, 2);
        QVERIFY(m_terminal.read("count.tide").startsWith("scene Main"));
        QCOMPARE(m_terminal.call("run count.tide --ticks 1 --trace - --dump -").status, 2);
    }

    void aFileThatCannotBeWrittenIsAFailure()
    {
        for (const char* option : {"--dump", "--trace", "--capture"}) {
            const auto outcome =
                m_terminal.call(QString("run lamp.tide --frames 1 %1 nowhere/file.png").arg(option));
            QVERIFY2(outcome.err.contains("nowhere/file.png"), qPrintable(outcome.err));
            QCOMPARE(outcome.status, 1);
        }
    }

    void capturesWhatAScriptDid()
    {
        m_terminal.write("keys.txt", "1 capture before.png\n2 key space down\n3 quit\n");
        const auto outcome =
            m_terminal.call("run --size 64 48 lamp.tide --script keys.txt --capture after.png --scale 2");
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(QImage(m_terminal.path("before.png")).pixelColor(5, 5), QColor(255, 0, 0));
        const QImage after(m_terminal.path("after.png"));
        QCOMPARE(after.size(), QSize(128, 96));
        QCOMPARE(after.pixelColor(5, 5), QColor(0, 255, 0));
    }

    void aScriptMayComeThroughAPipe()
    {
        for (const char* name : {"-", "/dev/stdin", "/dev/fd/0"}) {
            QProcess run;
            m_terminal.start(run,
                             {"run", "lamp.tide", "--no-optimize", "--size", "8", "8", "--script", name});
            run.write("\xEF\xBB\xBF"
                      "1 key space down\r\n2 capture piped.png\r\n2 quit");
            run.closeWriteChannel();
            QVERIFY(run.waitForFinished(120'000));
            QCOMPARE(run.readAllStandardError(), "");
            QCOMPARE(QImage(m_terminal.path("piped.png")).pixelColor(5, 5), QColor(0, 255, 0));
            QVERIFY(QFile::remove(m_terminal.path("piped.png")));
        }
    }

    void ticksOfALocalStartSceneSuggestAnother()
    {
        m_terminal.write("menu.tide", "local scene Main { }\n");
        const auto outcome = m_terminal.call("run menu.tide --ticks 1");
        QVERIFY2(outcome.err.contains("--scene"), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
    }

    void anEndlessLoopEndsAtItsLine()
    {
        m_terminal.write("spin.tide",
                         "scene Main { }\nsystem Spin(Time time)\n{\n    while (time.tick >= 0) { }\n}\n");
        const auto outcome = m_terminal.call("run spin.tide --ticks 1 --hash");
        QVERIFY2(outcome.err.startsWith("spin.tide:4:"), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 1);
    }

    void closingTheWindowGivesTheHashAndDump()
    {
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.write("game.tide", R"(settings { title = "Closing time"; }
scene Main { }
system Call(Time time) { if (time.tick == 3) Debug.Log("last orders"); }
)");
        QProcess player;
        terminal.start(player, {"run", "--hash", "--dump", "match.json"});
        player.setReadChannel(QProcess::StandardError);
        for (QByteArray log; !log.contains("last orders"); log += player.readAll())
            QVERIFY2(player.waitForReadyRead(), log);
        QVERIFY(closeWindowTitled("Closing time"));
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitCode(), 0);

        const int ticks = QJsonDocument::fromJson(terminal.read("match.json"))["tick"].toInt();
        QVERIFY(ticks > 3);
        QCOMPARE(QString(player.readAllStandardOutput()),
                 terminal.call(QString("run --hash --ticks %1").arg(ticks)).out);
    }

    void aWindowReloadsOnSaveUnlessThereAreErrors()
    {
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        const QByteArray code = "scene Main { }\nsingleton Tally { int marks; }\n";
        terminal.write(
            "game.tide",
            code + "system Mark(mut Tally t) { if (t.marks == 0) Debug.Log(\"begun\"); t.marks = 7; }");
        QProcess player;
        terminal.start(player, {"run"});
        player.setReadChannel(QProcess::StandardError);
        QByteArray log;
        const auto hears = [&](const char* words) {
            while (!log.contains(words) && player.waitForReadyRead())
                log += player.readAll();
            return log.contains(words);
        };
        QVERIFY2(hears("begun"), log);
        terminal.write("game.tide", code + "system Mark() { nonsense(); }");
        QVERIFY2(hears("game.tide:3:") && hears("the old code keeps running"), log);
        terminal.write("game.tide", code + "\nsystem Fail(Tally t) { Debug.Assert(t.marks != 7); }");
        QVERIFY2(hears("Reloaded.") && hears("game.tide:4:"), log);
        QVERIFY(player.state() == QProcess::NotRunning || player.waitForFinished());
        QCOMPARE(player.exitCode(), 1);
    }

    void playsInAWindowUntilAFault()
    {
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.write("game.tide", R"(scene Main { }
system Wear(Time time) { Debug.Assert(time.tick < 5, "worn out"); }
)");
        const auto outcome = terminal.call("run --trace trace.json");
        QVERIFY(terminal.read("trace.json").contains("Wear"));
        QVERIFY2(outcome.err.contains(QRegularExpression(R"(game\.tide:2:\d+: error: .*worn out)")),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
    }
};

TIDEPOOL_TEST(RunTest)

} // namespace tidepool

#include "run_test.moc"
