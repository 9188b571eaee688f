#include "tests/app/terminal_session.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tidepool {

class CommandLineTest : public QObject {
    Q_OBJECT

    TerminalSession m_terminal;

private slots:
    void initTestCase()
    {
        m_terminal.write("well/game.tide", R"(scene Main { }
singleton Well { int depth; }
system Dig(mut Well well) { well.depth += 1; }
system Sound(Well well) { Debug.Log($"{well.depth}"); }
event(Spawned) Greet(with Main) { }
view Paint() { }
)");
        m_terminal.write("broken/game.tide", "scene Main { }\nsystem Dig() { Debug.Log(spade); }\n");
        m_terminal.write("idle.tide", "scene Main { }\nsystem Rest(Time time) { }\n");
        m_terminal.write("twins.tide", "scene Main { }\nnamespace Ann { system Nap() { } }\n"
                                       "namespace Bob { system Nap() { } [After(Nap)] system Wake() { } }\n");
        m_terminal.write("empty/notes.txt", "");
        m_terminal.write("endless.txt", "1 key space\n");
        m_terminal.write("nonsense.txt", "1 dance\n");
    }

    void printsHelpAndVersion()
    {
        for (const char* call : {"--help", "help"}) {
            const auto help = m_terminal.call(call);
            QCOMPARE(help.status, 0);
            for (const char* command : {"open", "new", "check", "schedule", "run"})
                QVERIFY(help.out.contains(QString("\n  %1 ").arg(command)));
        }
        QVERIFY(m_terminal.call("run --help").out.contains("--ticks"));
        QVERIFY(
            m_terminal.call("--version").out.contains(QRegularExpression(R"(^tidepool \d+\.\d+\.\d+\n$)")));
    }

    void aWrongCallGetsOneLine_data()
    {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* call, const char* words) { QTest::newRow(call) << words; };
        row("chek well", "no command, folder or file 'chek'");
        row("--loud", "unknown option '--loud'");
        row("run well --tick 5", "unknown option '--tick'");
        row("check well idle.tide", "unexpected argument 'idle.tide'");
        row("open nowhere", "no folder or file 'nowhere'");
        row("check nowhere", "no folder or file 'nowhere'");
        row("schedule empty", "holds no .tide file");
        row("schedule well --why Dig", "as '--why A B'");
        row("schedule well --why Dig Suond", "no system 'Suond'; did you mean 'Sound'?");
        row("schedule well --why Paint Dig", "views and handlers run one by one");
        row("schedule well --why Dig Dig", "got 'Dig' twice");
        row("schedule well --why Dig Sound --advice", "cannot go with");
        row("schedule twins.tide --why Nap Wake", "'Nap' could be 'Ann.Nap' or 'Bob.Nap'");
        row("run empty/notes.txt --ticks 1", "is not a game");
        row("new", "FOLDER is required");
        row("run well --ticks", "as '--ticks N'");
        row("run well --ticks -1", "'-1' is not a whole number");
        row("run well --ticks 1.5", "'1.5' is not a whole number");
        row("run well --ticks 99999999999", "'99999999999' is not a whole number");
        row("run well --ticks 1 --threads 0", "'0' is not a whole number from 1");
        row("run well --ticks 1 --instruction-set mmx", "must be sse2, avx2 or avx512, not 'mmx'");
        row("run well --frames 1 --size 640", "as '--size W H'");
        row("run well --frames 1 --size 640 0", "'0' is not a whole number from 1");
        row("run well --frames 1 --scale nan", "'nan' is not a number");
        row("run well --ticks 1 --frames 1", "cannot go with --frames");
        row("run well --ticks 1 --scene Attic", "Attic");
        row("run well --scene Attic", "Attic");
        row("run well --scale 2", "needs --frames or --script");
        row("run well --ticks 1 --dump idle.tide", "would write over 'idle.tide'");
        row("run well --ticks 1 --trace well/tide.packages", "would write over 'well/tide.packages'");
        row("schedule well --svg idle.tide", "would write over 'idle.tide'");
        row("run well --frames 1 --script endless.txt --dump ./endless.txt", "both the script and an output");
        row("run well --frames 1 --capture -", "must end in .png");
        row("run well --frames 1 --capture a.jpg", "must end in .png");
        row("run well --capture a.png", "must end");
        row("run well --script endless.txt", "must end");
        row("run well --script nonsense.txt --frames 1", "nonsense.txt:1:");
        row("run well --script absent.txt --frames 1", "absent.txt");
    }

    void aWrongCallGetsOneLine()
    {
        QFETCH(QString, words);
        const auto outcome = m_terminal.call(QTest::currentDataTag());
        QVERIFY2(outcome.err.startsWith("tidepool: ") && outcome.err.contains(words),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.err.count('\n'), 1);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 2);
    }

    void aPackageListThatNotepadRenamedIsMissed()
    {
        m_terminal.write("noted/game.tide", "using Basics;\nscene Main { }\n");
        m_terminal.write("noted/tide.packages.txt", "basics\n");
        QVERIFY(m_terminal.call("check noted").err.contains("to a file named 'tide.packages'"));
    }

    void symbolsChooseWhatIsCompiled()
    {
        m_terminal.write("picky.tide", "scene Main { }\n#if DEBUG || !(FAST && LOUD)\nnonsense\n#endif\n");
        QCOMPARE(m_terminal.call("check picky.tide --define FAST --define LOUD").status, 1);
        QCOMPARE(m_terminal.call("check picky.tide --define FAST --release").status, 1);
        QCOMPARE(m_terminal.call("check --define FAST --define LOUD --release picky.tide").status, 0);
        QCOMPARE(m_terminal.call("check picky.tide --define FAST=1").status, 2);
    }

    void anEmptyPathIsAWrongCall()
    {
        for (const char* call : {"open", "new", "check", "run well --frames 1 --capture",
                                 "run well --frames 1 --script", "run well --ticks 1 --dump"}) {
            const auto outcome = m_terminal.call(QString(call).split(' ') << "");
            QVERIFY2(outcome.err.contains("the path is empty"), qPrintable(outcome.err));
            QCOMPARE(outcome.status, 2);
        }
    }

    void checkIsSilentOnAGoodGame()
    {
        const auto outcome = m_terminal.call("check well");
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }

    void errorsEndEveryCommandWithTheirPlace()
    {
        for (const char* call : {"check broken", "schedule broken", "run broken", "run broken --ticks 1"}) {
            const auto outcome = m_terminal.call(call);
            QVERIFY2(outcome.err.startsWith("broken/game.tide:2:26: error: "), qPrintable(outcome.err));
            QCOMPARE(outcome.out, "");
            QCOMPARE(outcome.status, 1);
        }
    }

    void warningsAreShownByCheckAndNotByRun()
    {
        const auto checked = m_terminal.call("check idle.tide");
        QVERIFY(checked.err.contains(QRegularExpression(R"(^idle\.tide:2:\d+: warning: )")));
        QCOMPARE(checked.status, 0);
        QCOMPARE(m_terminal.call("run idle.tide --ticks 1").err, "");
    }

    void checkGivesJson()
    {
        const auto outcome = m_terminal.call("check broken --json");
        const QJsonValue first =
            QJsonDocument::fromJson(outcome.out.toUtf8()).object()["diagnostics"].toArray().at(0);
        QCOMPARE(first["severity"], "error");
        QVERIFY(first["message"].toString().contains("spade"));
        QCOMPARE(first["at"]["line"], 2);
        QCOMPARE(first["at"]["endColumn"], 31);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 1);
    }

    void scheduleGivesTextOrJson()
    {
        const auto text = m_terminal.call("schedule well");
        QVERIFY(text.out.startsWith(
            "well: 2 systems each tick, 2 stages deep; none can run at the same time.\n"));
        QCOMPARE(text.status, 0);

        const auto json = QJsonDocument::fromJson(m_terminal.call("schedule well --json").out.toUtf8());
        QCOMPARE(json["systems"][1]["waits"][0]["text"], "it writes Well, which this reads");
        QCOMPARE(json["views"][0], "Paint");
        QCOMPARE(json["handlers"]["Spawned"][0], "Greet");
    }

    void scheduleSaysWhy()
    {
        QCOMPARE(m_terminal.call("schedule well --why Sound Dig").out,
                 "Sound waits for Dig because Dig (well/game.tide:3) writes Well, which Sound "
                 "(well/game.tide:4) reads.\n"
                 "Of Well, Dig writes depth; Sound reads depth.\n");
        const auto json = QJsonDocument::fromJson(
            m_terminal.call("schedule twins.tide --why Wake Bob.Nap --json").out.toUtf8());
        QCOMPARE(json["kind"], "direct");
        QCOMPARE(json["later"], "Bob.Wake");
        QCOMPARE(json["waits"][0]["reasons"][0]["kind"], "after");
    }

    void scheduleGivesAdvice()
    {
        QCOMPARE(m_terminal.call("schedule well --advice").out, "No wait looks needless.\n");
        QVERIFY(
            m_terminal.call("schedule twins.tide --advice")
                .out.startsWith(
                    "Remove [After(Bob.Nap)] from Bob.Wake (twins.tide:3): removes 1 wait and 1 stage\n"));
        const auto json =
            QJsonDocument::fromJson(m_terminal.call("schedule twins.tide --advice --json").out.toUtf8());
        QCOMPARE(json["advice"][0]["kind"], "redundant-order");
        QCOMPARE(json["advice"][0]["waitsRemoved"][0]["earlier"], "Bob.Nap");
    }

    void scheduleDrawsSvgWithNamesAsText()
    {
        m_terminal.write("a<b>&.tide", "scene Main { }\nsystem A() { }\n[After(A)] system B() { }\n");
        const auto drawn = m_terminal.call("schedule a<b>&.tide --svg graph.svg");
        QCOMPARE(drawn.out + drawn.err, "");
        QCOMPARE(drawn.status, 0);
        QStringList texts;
        QXmlStreamReader svg(m_terminal.read("graph.svg"));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.first().startsWith("a<b>&"));
        for (const char* text : {"A", "B", "[After]", "Stage 2"})
            QVERIFY2(texts.contains(text), text);
        QCOMPARE(m_terminal.call("schedule a<b>&.tide --svg -").out.toUtf8(), m_terminal.read("graph.svg"));

        const auto unwritable = m_terminal.call("schedule well --svg graph.svg/graph.svg");
        QVERIFY(unwritable.err.contains("cannot write 'graph.svg/graph.svg'"));
        QCOMPARE(unwritable.status, 1);
        QCOMPARE(m_terminal.call("schedule well --svg graph.svg --json").status, 2);
    }

    void aNewGameRuns()
    {
        QCOMPARE(m_terminal.call("new fresh").status, 0);
        QCOMPARE(m_terminal.call("check fresh").err, "");
        QCOMPARE(m_terminal.call("run fresh --frames 3").status, 0);
        QCOMPARE(m_terminal.call("new well").status, 1);
    }

    void aWindowNeedsADisplay()
    {
        for (const char* call : {"", "well", "open well", "run well"}) {
            const auto outcome = m_terminal.call(call);
            QVERIFY2(outcome.err.startsWith("tidepool: there is no display"), qPrintable(outcome.err));
            QCOMPARE(outcome.status, 1);
        }
    }

    void aDisplayWithoutOpenGlIsRefused()
    {
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", qEnvironmentVariable("DISPLAY"));
        terminal.setVariable("QT_XCB_GL_INTEGRATION", "none");
        terminal.write("game.tide", "scene Main { }\n");
        for (const char* call : {"open", "open .", "run"}) {
            const auto outcome = terminal.call(call);
            QVERIFY2(outcome.err.contains("tidepool: this display offers no OpenGL"),
                     qPrintable(outcome.err));
            QCOMPARE(outcome.status, 1);
        }
    }

    void aDisplayThatIsGoneGetsOneLine()
    {
        TerminalSession terminal;
        terminal.setVariable("DISPLAY", "gone");
        const auto outcome = terminal.call("open");
        QVERIFY2(outcome.err.startsWith("tidepool: the display 'gone' does not answer"),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.err.count('\n'), 1);
        QCOMPARE(outcome.status, 1);
    }
};

TIDEPOOL_TEST(CommandLineTest)

} // namespace tidepool

#include "command_line_test.moc"
