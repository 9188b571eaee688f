#include "tests/app/terminal_session.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

#include <filesystem>

namespace tidepool {

/// Neither the user's locale nor the name of a folder shows in what the program writes.
class SurroundingsTest : public QObject {
    Q_OBJECT

    static constexpr auto game =
        "scene Main { }\n"
        "singleton Tide { float level = 1234.5; }\n"
        "system Rise(mut Tide tide) { tide.level += 0.25; }\n"
        "system Tell(Tide tide) { Debug.Log($\"{tide.level} {tide.level:F1} <b>\\\"&\"); }\n"
        "view Gauge() { mut var speed = 0.25; _ = GUILayout.Slider(\"Speed\", speed, 0, 1); }\n";
    static inline const QStringList outputs{"dump.json", "run.tiderec", "shot.png", "plan.svg"};

    /// Gives the log. The files go to `folder`.
    static QString writeOutputs(const TerminalSession& terminal, const QString& folder)
    {
        const auto to = [&](const char* option, int index) {
            return option + ('=' + folder + '/' + outputs[index]);
        };
        const auto run =
            terminal.call({"run", "--frames=2", "--size", "320", "180", "--no-optimize", to("--dump", 0),
                           to("--record", 1), to("--capture", 2), "--", folder});
        return run.err + terminal.call({"schedule", to("--svg", 3), "--", folder}).err;
    }

    static inline const QString log = "1234.75 1234.8 <b>\"&\n1235 1235.0 <b>\"&\n";

private slots:
    void aCommaLocaleChangesNothing()
    {
        const TerminalSession plain;
        TerminalSession german;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", german.path("de_DE.UTF-8")}),
                 0);
        german.setVariable("LOCPATH", german.path(""));
        german.setVariable("LC_ALL", "de_DE.UTF-8");
        QProcess probe;
        probe.start("env", {"LOCPATH=" + german.path(""), "LC_ALL=de_DE.UTF-8", "locale", "decimal_point"});
        QVERIFY(probe.waitForFinished());
        QCOMPARE(probe.readAll(), ",\n");

        for (const TerminalSession* terminal : {&plain, &std::as_const(german)}) {
            terminal->write("sea/game.tide", game);
            // The C library's own printing is what the locale would change first.
            terminal->write("sea/half.tide",
                            "extern string Half(); event(Spawned) Start(with Main) { Debug.Log(Half()); }");
            terminal->write("sea/half.c", "#include <stdio.h>\nconst char* Half(void) { static char text[8]; "
                                          "sprintf(text, \"%.1f\", 0.5); return text; }");
            QCOMPARE(writeOutputs(*terminal, "sea"), "0.5\n" + log);
        }
        for (const QString& output : outputs) {
            const QByteArray expected = plain.read("sea/" + output);
            QVERIFY2(!expected.isEmpty() && german.read("sea/" + output) == expected, qPrintable(output));
        }
    }

    void aFolderMayHaveAnyName_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("a dash, spaces and other scripts") << "-o  море 海 🌊";
        QTest::newRow("markup and control codes") << "<b>&\"']]>\x01\n%1{}";
    }

    void aFolderMayHaveAnyName()
    {
        QFETCH(const QString, folder);
        const TerminalSession terminal;
        terminal.write(folder + "/game.tide", game);
        QCOMPARE(writeOutputs(terminal, folder), log);

        QXmlStreamReader svg(terminal.read(folder + "/plan.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(texts.join("").contains(folder.left(9)));
        QVERIFY(terminal.call({"schedule", "--json", "--", folder}).out.contains("Rise"));
    }

    void aNameThatIsNotUtf8StaysOutOfTheJson()
    {
        const TerminalSession terminal;
        terminal.write("sea/game.tide", "scene Main { } const int A = \"\x01\xFF é\";");
        const std::filesystem::path folder = terminal.path("sea").toStdString();
        rename(folder / "game.tide", folder / "caf\xE9\".tide");
        const QString json = terminal.call("check sea --json").out;
        remove_all(folder); // Qt cannot.
        QVERIFY(json.contains("sea/caf\uFFFD\\\".tide"));
        QVERIFY(!QJsonDocument::fromJson(json.toUtf8()).isNull());
    }
};

TIDEPOOL_TEST(SurroundingsTest)

} // namespace tidepool

#include "surroundings_test.moc"
