#include "tests/app/terminal_session.h"
#include "tests/docs/sample_checks.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <filesystem>

namespace tidepool::manual {
namespace {

void checkSucceeds(const TerminalSession& terminal, const QStringList& arguments)
{
    const TerminalSession::Outcome outcome = terminal.call(arguments);
    QVERIFY2(outcome.status == 0, qPrintable(arguments.join(' ') + '\n' + outcome.err));
}

/// There is no display: a game plays two ticks without one, and the editor gets as far as asking for it.
void checkTidepoolCall(const TerminalSession& terminal, QStringList arguments)
{
    if (arguments.value(0) == "run" &&
        arguments.filter(QRegularExpression("^--(ticks|frames|script)$")).isEmpty())
        arguments << "--ticks" << "2";
    if (arguments.value(0) != "open" && arguments.value(0) != "my-game")
        return checkSucceeds(terminal, arguments);
    const TerminalSession::Outcome outcome = terminal.call(arguments);
    QVERIFY2(outcome.status == 1 && outcome.err.contains("no display"), qPrintable(outcome.err));
}

/// These would build for minutes, so only what they name is looked up. tests/package runs their like.
void checkBuildCommand(const QStringList& words)
{
    const QString line = words.join(' ');
    if (words[0] == "./dev") {
        QVERIFY2(read("dev").contains('\n' + words.value(1) + ")\n"), qPrintable(line));
    } else if (words[0] == "cmake") {
        QVERIFY2(QStringList({"-B", "--build", "--install"}).contains(words.value(1)), qPrintable(line));
        for (const auto& option : QRegularExpression(R"( -D(\w+))").globalMatch(line))
            QVERIFY2(read("CMakeLists.txt").contains("option(" + option.captured(1) + ' '), qPrintable(line));
    } else if (words[0].startsWith("build/")) {
        QVERIFY2(QFileInfo(TIDEPOOL_PROGRAM).dir().exists(words[0].section('/', 1)), qPrintable(line));
    } else {
        // tests/package/debian.sh looks for the files that this names.
        QVERIFY2(line.startsWith("sudo apt install ./build/"), qPrintable("Nothing checks: " + line));
    }
}

} // namespace

void checkC(const Sample& sample, const Sample& declarations)
{
    const TerminalSession terminal;
    terminal.write("game.tide", (declarations.text + "scene Main { }").toUtf8());
    terminal.write("game.c", sample.text.toUtf8());
    checkSucceeds(terminal, {"run", "--ticks", "2"});
}

void checkInputScript(const Sample& sample)
{
    const TerminalSession terminal;
    terminal.write("game.tide", "scene Main { }");
    terminal.write("script.txt", sample.text.toUtf8());
    checkSucceeds(terminal, {"run", "--script", "script.txt"});
}

void checkCommands(const Sample& sample)
{
    TerminalSession terminal;
    terminal.write("my-game/game.tide", "scene Main { }");
    for (const QString& line : sample.text.split('\n', Qt::SkipEmptyParts)) {
        QStringList words = QProcess::splitCommand(line.section(" #", 0, 0));
        for (; words.value(0).contains('='); words.removeFirst())
            terminal.setVariable(words[0].section('=', 0, 0), words[0].section('=', 1));
        QVERIFY(!words.isEmpty());
        if (words[0] == "tidepool")
            checkTidepoolCall(terminal, words.sliced(1));
        else
            checkBuildCommand(words);
    }
}

void checkTranscript(const Sample& sample)
{
    const TerminalSession terminal;
    std::filesystem::copy(project().filePath(sample.valueOf("in")).toStdString(),
                          terminal.path(".").toStdString(), std::filesystem::copy_options::recursive);
    const QString prompt = "$ tidepool ";
    QVERIFY(sample.text.startsWith(prompt));
    const TerminalSession::Outcome outcome =
        terminal.call(sample.text.section('\n', 0, 0).sliced(prompt.size()));

    QStringList pieces = sample.text.section('\n', 1).split("...\n");
    for (QString& piece : pieces)
        piece = QRegularExpression::escape(piece);
    QCOMPARE(outcome.status, 0);
    QVERIFY2(
        outcome.out.contains(QRegularExpression(QRegularExpression::anchoredPattern(pieces.join("(?s:.*)")))),
        qPrintable("It prints:\n" + outcome.out));
}

} // namespace tidepool::manual
