#include "tests/cases/runner/case_check.h"
#include "tests/cases/runner/directives.h"
#include "tests/support/test.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

namespace tidepool {
namespace {

QStringList findCases(const QFileInfo& place)
{
    const QDir folder(place.filePath());
    if (!place.isDir() || folder.exists("game.tide"))
        return {place.absoluteFilePath()};
    QStringList cases;
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.tide"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name))
        cases += findCases(entry);
    return cases;
}

/// Writes each sample of the manual that expects output to a file, named for its page and line.
QStringList extractSamples(const QString& manual, const QDir& folder)
{
    const QRegularExpression fence("^```tide\n(.*?)^```", QRegularExpression::MultilineOption |
                                                              QRegularExpression::DotMatchesEverythingOption);
    QStringList cases;
    for (QDirIterator pages(manual, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
        QFile page(pages.next());
        const QString text = page.open(QFile::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
        for (const QRegularExpressionMatch& sample : fence.globalMatch(text)) {
            const qsizetype line = text.left(sample.capturedStart()).count('\n') + 1;
            QFile file(
                folder.filePath(QString("manual_%1_%2.tide").arg(pages.fileInfo().baseName()).arg(line)));
            if (sample.captured(1).contains("// expect:") && file.open(QFile::WriteOnly)) {
                file.write(sample.captured(1).toUtf8());
                cases += file.fileName();
            }
        }
    }
    cases.sort();
    return cases;
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

public:
    /// Each names a file or folder, or a part of the paths under tests/cases. None means every case.
    static inline QStringList filters;

private slots:
    void run_data()
    {
        const QDir root(QT_TESTCASE_SOURCEDIR);
        const QStringList samples = extractSamples(TIDEPOOL_PROJECT_FOLDER "/docs", m_samples.path());
        QVERIFY(!samples.isEmpty());
        const QStringList all = findCases(QFileInfo(root.path())) + samples;
        const auto nameOf = [&](const QString& path) {
            return samples.contains(path) ? QFileInfo(path).fileName() : root.relativeFilePath(path);
        };
        QStringList chosen = filters.isEmpty() ? all : QStringList();
        for (const QString& filter : std::as_const(filters)) {
            const qsizetype before = chosen.size();
            std::ranges::copy_if(all, std::back_inserter(chosen),
                                 [&](const QString& path) { return nameOf(path).contains(filter); });
            if (chosen.size() == before && QFileInfo::exists(filter))
                chosen += findCases(QFileInfo(filter));
            QVERIFY2(chosen.size() > before, qPrintable("no case matches " + filter));
        }
        chosen.removeDuplicates();

        QTest::addColumn<QString>("path");
        for (const QString& path : std::as_const(chosen))
            QTest::newRow(qPrintable(nameOf(path))) << path;
    }

    void run()
    {
        QFETCH(QString, path);
        std::string failures;
        try {
            const LoadedGame game = loadGame(path.toStdString(), {}, CCode::Built);
            for (const Diagnostic& diagnostic : game.compilation.diagnostics)
                m_codesSeen.insert(diagnostic.code);
            if (qEnvironmentVariableIsSet("SKIP_HUGE_RUNS") &&
                Directives(*game.compilation.sources).has("huge-run"))
                QSKIP("it would take minutes here");
            failures = checkCase(game);
        } catch (const std::exception& error) {
            failures = error.what();
        }
        if (!failures.empty())
            QFAIL(('\n' + failures).c_str());
    }

    void everyProblemHasACase()
    {
        if (!filters.isEmpty())
            QSKIP("only some cases ran");
        std::set<std::string_view> codes;
        QStringList untested;
        for (const Problem* problem : Problem::all()) {
            const QString code = QString::fromUtf8(problem->code.data(), std::ssize(problem->code));
            QVERIFY2(codes.insert(problem->code).second, qPrintable("two problems have the code " + code));
            if (!m_codesSeen.contains(problem->code))
                untested += code;
        }
        QVERIFY(!codes.empty());
        QVERIFY2(untested.isEmpty(), qPrintable("no case produces " + untested.join(", ")));
    }

private:
    QTemporaryDir m_samples;
    std::set<std::string_view> m_codesSeen;
};

TIDEPOOL_TEST(CasesTest)

} // namespace tidepool

// Leading arguments choose cases; the rest go to Qt Test.
int main(int argc, char** argv)
{
    using tidepool::CasesTest;
    QStringList arguments(argv, argv + argc);
    while (arguments.size() > 1 && !arguments[1].startsWith('-'))
        CasesTest::filters += arguments.takeAt(1);
    if (CasesTest::filters.isEmpty())
        return tidepool::runTests(argc, argv);
    CasesTest test;
    return QTest::qExec(&test, arguments) == 0 ? 0 : 1;
}

#include "cases_test.moc"
