#include "tests/app/terminal_session.h"
#include "tests/support/test.h"

namespace tidepool {

class RunawayTest : public QObject {
    Q_OBJECT

private slots:
    void endsAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* line, const char* options, const char* words) {
            QTest::newRow(name) << QByteArray(line) << options << words;
        };
        const char* const loop = "system Spin(Time time) { while (time.tick >= 0) { } }";
        row("a loop", loop, "--ticks 1 --tick-limit 0.2", "after 0.2 s");
        row("a loop in a window", loop, "--tick-limit 0.5", "after 0.5 s");
        row("a loop in a view", "view Spin(Time time) { while (time.tick >= 0) { } }",
            "--frames 1 --tick-limit 0.5", "after 0.5 s");
        row("recursion",
            "int Dive(int depth) { return Dive(depth + 1) + Dive(depth); } system Go() { "
            "Debug.Log($\"{Dive(0)}\"); }",
            "--ticks 1", "recurs");
        row("events", "event Echo { } event(Echo) Again() { Send(Echo); } system Call() { Send(Echo); }",
            "--ticks 1", "event");
        row("an assert", "system Check() { Debug.Assert(false, \"adrift\"); }", "--ticks 1", "adrift");
        row("spawns on every tick",
            "component Mote { } system Rain() { for (var i = 0; i < 100000; i++) Spawn(Mote); }",
            "--ticks 200 --tick-limit 100", "past 16000000 entities");
        row("copies in one tick",
            "component Copy { List<int> items; } singleton Master { List<int> items; } "
            "event(Spawned) Fill(with Main, mut Master master) "
            "{ master.items.Resize(1000000); for (var i = 0; i < 1000; i++) Spawn(Copy); } "
            "system Take(mut Copy copy, Master master) { copy.items = master.items; copy.items[0] = 1; }",
            "--ticks 1 --tick-limit 100", "over 1 GiB in one tick");
        // A list keeps its room when it shrinks, which leaves little to hash for the recording.
        row("lists on every tick",
            "singleton Hoard { List<List<int>> piles; } system Gather(mut Hoard hoard) "
            "{ mut List<int> pile = []; pile.Resize(60000000); pile.Resize(1); hoard.piles.Add(pile); }",
            "--ticks 10 --tick-limit 100", "'Hoard' takes 1602 MiB");
    }

    void endsAtItsLine()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, options);
        QFETCH(QString, words);
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.write("away.tide", "scene Main { }\n" + line);
        const auto outcome = terminal.call("run away.tide --hash --record away.tiderec " + options);
        const QString headline = outcome.err.section('\n', 0, 0);
        QVERIFY2(headline.startsWith("away.tide:2:") && headline.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.err.count("error:"), 1);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 1);
        QVERIFY(!terminal.read("away.tiderec").isEmpty());
    }

    void aBadLimitIsAWrongCall()
    {
        const TerminalSession terminal;
        for (const char* limit : {"0", "-1", "soon", "nan", "inf", "2s"}) {
            const auto outcome = terminal.call(QString("run --ticks 1 --tick-limit=") + limit);
            QVERIFY2(outcome.err.contains("--tick-limit"), qPrintable(outcome.err));
            QCOMPARE(outcome.status, 2);
        }
    }
};

TIDEPOOL_TEST(RunawayTest)

} // namespace tidepool

#include "runaway_test.moc"
