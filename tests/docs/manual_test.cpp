#include "tests/app/terminal_session.h"
#include "tests/docs/built_ins_page.h"
#include "tests/docs/manual.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tidepool {

/// Keeps the pages of the manual in step with each other, the prelude and the command line.
class ManualTest : public QObject {
    Q_OBJECT

    static QStringList captures(const QString& text, const char* pattern)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QStringList anchorsOf(const QString& page)
    {
        QStringList anchors = captures(manual::read(page), "^#+ (.*)");
        for (QString& anchor : anchors)
            anchor = anchor.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
        return anchors;
    }

private slots:
    void builtInsPageMatchesThePrelude()
    {
        const QString page = "docs/built-ins.md";
        const QString generated = QString::fromStdString(builtInsPage());
        if (qEnvironmentVariableIsSet("TIDEPOOL_UPDATE_DOCS")) {
            QFile file(manual::project().filePath(page));
            QVERIFY(file.open(QFile::WriteOnly));
            file.write(generated.toUtf8());
        }
        QVERIFY2(manual::read(page) == generated,
                 "The prelude changed. Run this test with TIDEPOOL_UPDATE_DOCS=1.");
    }

    void commandLinePageHasEveryOptionAndNoOther()
    {
        const TerminalSession terminal;
        QString help = terminal.call("--help").out;
        for (const QString& command : captures(help, "^  ([a-z]+) "))
            help += terminal.call(command + " --help").out;
        const char* const option = "(--[a-z][a-z-]*)";
        QCOMPARE(captures(manual::read("docs/command-line.md"), option).join(' '),
                 captures(help, option).join(' '));
    }

    void everyPageIsListed()
    {
        const QString index = manual::read("docs/README.md");
        for (QString page : manual::pages()) {
            if (page != "README.md" && page != "docs/README.md")
                QVERIFY2(index.contains(page.replace("docs/", "](") + ')'), qPrintable(page));
        }
    }

    void linksLeadToFilesAndHeadings()
    {
        QStringList broken;
        for (const QString& page : manual::pages()) {
            for (const QString& link : captures(manual::read(page), R"(\]\(([\w./-]*(#[\w-]+)?)\))")) {
                const QString file = link.section('#', 0, 0);
                const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
                if (!manual::project().exists(target) ||
                    (link.contains('#') && !anchorsOf(target).contains(link.section('#', 1))))
                    broken << page + " -> " + link;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void everyImageIsShown()
    {
        QString all;
        for (const QString& page : manual::pages())
            all += manual::read(page);
        for (const QString& image : QDir(manual::project().filePath("docs/images")).entryList(QDir::Files))
            QVERIFY2(all.contains("images/" + image + ')'), qPrintable(image));
    }

    /// As docs/contributing.md has it.
    void noPanelKnowsAnother()
    {
        const QDir editor(manual::project().filePath("editor"));
        QStringList panels = editor.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        panels.removeIf([&](const QString& name) {
            return QDir(editor.filePath(name)).entryList({"*_panel.h"}).empty();
        });
        QVERIFY(panels.contains("hierarchy"));
        for (const QString& panel : panels) {
            QDirIterator files(editor.filePath(panel), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                for (const QString& folder :
                     captures(manual::read(files.next()), "^#include \"editor/(\\w+)/"))
                    QVERIFY2(folder == panel || !panels.contains(folder), qPrintable(files.filePath()));
            }
        }
    }
};

TIDEPOOL_TEST(ManualTest)

} // namespace tidepool

#include "manual_test.moc"
