#include "tests/app/terminal_session.h"
#include "tests/app/windows.h"
#include "tests/support/test.h"

#include <csignal>

namespace tidepool {
namespace {

constexpr auto rowing = R"(settings { title = "Rowing"; }
scene Main { }
scene Lake { }
singleton Boat { int strokes; int luck; }
system Row(Devices devices, Time time, mut Boat boat)
{
    if (devices.keyboard.space.pressed) boat.strokes += 1;
    boat.luck ^= Random.NextInt();
    if (time.tick == 3) Debug.Log("under way");
}
)";

constexpr auto regatta = R"(local scene Main;
scene Heat { int number; }
singleton Boat { int strokes; }
system Row(Devices devices, Heat heat, mut Boat boat)
{
    if (devices.keyboard.space.down) Debug.Log($"stroke in heat {heat.number}");
    boat.strokes += heat.number;
}
view Menu(Devices devices)
{
    if (devices.keyboard.a.down) Session.Start(Heat { number = 1 });
    if (devices.keyboard.b.down) Session.Start(Heat { number = 2 });
    if (devices.keyboard.q.down) Session.Leave();
}
)";

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

    TerminalSession m_terminal;
    TerminalSession m_desktop;
    QString m_hash;

private slots:
    void initTestCase()
    {
        m_desktop.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        m_terminal.write("rowing.tide", rowing);
        m_terminal.write("keys.txt", "5 key space down\n9 key space up\n20 quit\n");
        const auto outcome = m_terminal.call(
            "run rowing.tide --script keys.txt --seed 7 --scene Lake --record row.tiderec --hash");
        QCOMPARE(outcome.status, 0);
        m_hash = outcome.out;
    }

    void aReplayGivesTheRecordedHash()
    {
        for (const char* options :
             {"", "--ticks 20 --threads 3 --seed 7 --scene Lake", "--frames 99 --no-optimize"}) {
            const auto outcome =
                m_terminal.call(QString("run rowing.tide --replay row.tiderec --hash ") + options);
            QCOMPARE(outcome.out + outcome.err, m_hash + "under way\n");
            QCOMPARE(outcome.status, 0);
        }
    }

    void aLengthCutsAReplayShort()
    {
        const QString dump = m_terminal.call("run rowing.tide --replay row.tiderec --ticks 6 --dump -").out;
        QVERIFY2(dump.contains("\"tick\": 6") && dump.contains("\"strokes\": 2"), qPrintable(dump));
        QVERIFY(m_terminal.call("run rowing.tide --replay row.tiderec --ticks 21")
                    .err.contains("after 20 ticks"));
    }

    void changedCodeNamesTheFirstTickThatDiffers()
    {
        m_terminal.write("harder.tide", QByteArray(rowing).replace("+= 1", "+= 2"));
        const auto outcome = m_terminal.call("run harder.tide --replay row.tiderec --hash");
        QCOMPARE(outcome.err,
                 "under way\ntidepool: tick 4 is the first that differs from the recording 'row.tiderec'\n");
        QCOMPARE(outcome.status, 1);
    }

    void everyMatchOfARunIsReplayed()
    {
        m_terminal.write("regatta.tide", regatta);
        m_terminal.write("heats.txt", "2 key a\n4 key space\n8 key q\n11 key b\n14 key space\n20 key q\n");
        for (const char* frames : {"18", "25"}) {
            const auto run = m_terminal.call(
                QString("run regatta.tide --script heats.txt --record heats.tiderec --hash --frames ") +
                frames);
            QCOMPARE(run.err, "stroke in heat 1\nstroke in heat 2\n");
            for (const QString& length : {QString(), QString("--frames ") + frames}) {
                const auto replay =
                    m_terminal.call("run regatta.tide --replay heats.tiderec --hash " + length);
                QCOMPARE(replay.out + replay.err, run.out + run.err);
            }
        }
        m_terminal.write("regatta.tide", QByteArray(regatta).replace("+= heat.number", "+= 1"));
        QVERIFY(m_terminal.call("run regatta.tide --replay heats.tiderec --hash")
                    .err.contains("tick 0 of match 2"));
    }

    void theFailingTickIsRecorded()
    {
        m_terminal.write("leaky.tide",
                         QByteArray(rowing).replace("boat.strokes += 1", "Debug.Assert(false, \"leak\")"));
        const auto run = m_terminal.call("run leaky.tide --script keys.txt --record leak.tiderec");
        QCOMPARE(run.status, 1);
        const auto replay = m_terminal.call("run leaky.tide --replay leak.tiderec --hash");
        QVERIFY2(replay.err.contains("leak") && replay.err == run.err, qPrintable(replay.err));
        QCOMPARE(replay.status, 1);
        QCOMPARE(m_terminal.call("run rowing.tide --replay leak.tiderec --hash").status, 0);
    }

    void aWindowRecordsUntilItIsClosedAndReplaysUntilTheEnd()
    {
        m_desktop.write("game.tide", rowing);
        QProcess player;
        m_desktop.start(player, {"run", "--hash", "--record", "live.tiderec"});
        player.setReadChannel(QProcess::StandardError);
        for (QByteArray log; !log.contains("under way"); log += player.readAll())
            QVERIFY2(player.waitForReadyRead(), log);
        QVERIFY(closeWindowTitled("Rowing"));
        QVERIFY(player.waitForFinished());
        QCOMPARE(m_desktop.call("run --replay live.tiderec --hash").out,
                 QString(player.readAllStandardOutput()));

        m_desktop.write("game.tide",
                        QByteArray(rowing).replace("boat.luck ^=", "if (time.tick != 1) boat.luck ^="));
        const auto outcome = m_desktop.call("run --replay live.tiderec");
        QVERIFY2(outcome.err.contains("under way\ntidepool: tick 1 is the first"), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
    }

    void anInterruptedWindowKeepsItsRecording()
    {
        m_desktop.write("game.tide", rowing);
        QProcess player;
        m_desktop.start(player, {"run", "--record", "cut_short.tiderec"});
        player.setReadChannel(QProcess::StandardError);
        for (QByteArray log; !log.contains("under way"); log += player.readAll())
            QVERIFY2(player.waitForReadyRead(), log);
        QCOMPARE(kill(static_cast<pid_t>(player.processId()), SIGINT), 0);
        QVERIFY(player.waitForFinished());
        QCOMPARE(m_desktop.call("run --replay cut_short.tiderec --hash").err, "under way\n");
    }

    void whatCannotWorkIsRefusedBeforeAnythingRuns_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* call, int status, const char* words) {
            QTest::newRow(call) << status << words;
        };
        m_terminal.write("cut.tiderec", m_terminal.read("row.tiderec").chopped(9));
        m_terminal.write("dry/game.tide", "scene Main { }");
        row("rowing.tide --replay row.tiderec --seed 8", 2, "with the seed 7");
        row("rowing.tide --replay row.tiderec --scene Main", 2, "starts in the scene 'Lake'");
        row("rowing.tide --replay row.tiderec --record copy.tiderec", 2, "cannot go with");
        row("rowing.tide --replay row.tiderec --dump ./row.tiderec", 2, "both the recording and");
        row("rowing.tide --replay none.tiderec", 2, "no recording 'none.tiderec'");
        row("rowing.tide --record rowing.tide", 2, "give it a .tiderec file");
        row("rowing.tide --record nowhere/row.tiderec", 1, "cannot write 'nowhere/row.tiderec'");
        row("rowing.tide --replay cut.tiderec", 1, "'cut.tiderec' is truncated");
        row("rowing.tide --replay keys.txt", 1, "'keys.txt' is not a Tidepool recording");
        row("rowing.tide --replay dry", 1, "cannot read 'dry'");
        row("dry --replay row.tiderec", 1, "'Lake', which the game does not have");
    }

    void whatCannotWorkIsRefusedBeforeAnythingRuns()
    {
        QFETCH(int, status);
        QFETCH(QString, words);
        const auto outcome = m_terminal.call(QString("run --ticks 9 ") + QTest::currentDataTag());
        QVERIFY2(outcome.err.contains(words) && outcome.err.count('\n') == 1, qPrintable(outcome.err));
        QCOMPARE(outcome.status, status);
    }
};

TIDEPOOL_TEST(RecordTest)

} // namespace tidepool

#include "record_test.moc"
