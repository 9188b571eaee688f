#include "core/lang/compile.h"
#include "tests/docs/built_ins_page.h"
#include "tests/support/test.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

namespace tidepool {

/// Keeps the manual true: its samples compile, its links lead somewhere, and its page of built-ins is the
/// prelude's.
class ManualTest : public QObject {
    Q_OBJECT

    const QDir m_project{TIDEPOOL_PROJECT_FOLDER};

    QStringList pages() const
    {
        QStringList found{"README.md"};
        for (QDirIterator it(m_project.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();)
            found << m_project.relativeFilePath(it.next());
        found.sort();
        return found;
    }

    QString read(const QString& page) const
    {
        QFile file(m_project.filePath(page));
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private slots:
    void builtInsPageMatchesThePrelude()
    {
        const QString page = "docs/built-ins.md";
        const QString generated = QString::fromStdString(builtInsPage());
        if (qEnvironmentVariableIsSet("TIDEPOOL_UPDATE_DOCS")) {
            QFile file(m_project.filePath(page));
            QVERIFY(file.open(QFile::WriteOnly));
            file.write(generated.toUtf8());
        }
        QVERIFY2(read(page) == generated, "The prelude changed. Run this test with TIDEPOOL_UPDATE_DOCS=1.");
    }

    void sampleCompiles_data()
    {
        QTest::addColumn<QString>("source");
        const QRegularExpression fence("^```tide\n(.*?)^```",
                                       QRegularExpression::MultilineOption |
                                           QRegularExpression::DotMatchesEverythingOption);
        for (const QString& page : pages()) {
            const QString text = read(page);
            for (const QRegularExpressionMatch& sample : fence.globalMatch(text)) {
                const int line = int(text.left(sample.capturedStart()).count('\n')) + 1;
                QTest::addRow("%s:%d", qPrintable(page), line) << sample.captured(1);
            }
        }
    }

    void sampleCompiles()
    {
        QFETCH(QString, source);
        if (!source.contains(QRegularExpression("(scene|prefab) Main|startScene")))
            source += "\nscene Main { }";
        Sources sources;
        sources.add("sample.tide", source.toStdString());
        if (source.contains("using Basics;"))
            sources.add("tide.packages", "basics");
        const Compilation compilation = compile(std::move(sources));
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            QVERIFY2(diagnostic.severity != Severity::Error,
                     render(diagnostic, *compilation.sources).c_str());
    }

    void everyPageIsListed()
    {
        const QString front = read("docs/README.md");
        const QString language = read("docs/language/README.md");
        for (const QString& page : pages()) {
            const QString fromIndex = QDir("docs").relativeFilePath(QDir().absoluteFilePath(page));
            QVERIFY2(fromIndex == "README.md" || fromIndex == "../README.md" ||
                         front.contains("](" + fromIndex + ')'),
                     qPrintable(page));
            const QFileInfo file(page);
            if (file.path() == "docs/language" && file.fileName() != "README.md")
                QVERIFY2(language.contains("](" + file.fileName() + ')'), qPrintable(page));
        }
    }

    void linksLeadToFiles()
    {
        const QRegularExpression link(R"(\]\(([\w./-]+\.\w+|[\w./-]+/)(#[\w-]+)?\))");
        QStringList broken;
        for (const QString& page : pages()) {
            const QDir folder = QFileInfo(m_project, page).dir();
            const QString text = read(page);
            for (const QRegularExpressionMatch& found : link.globalMatch(text)) {
                if (!folder.exists(found.captured(1)))
                    broken << page + " -> " + found.captured(1);
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }
};

TIDEPOOL_TEST(ManualTest)

} // namespace tidepool

#include "manual_test.moc"
