#include "tests/app/terminal_session.h"
#include "tests/docs/sample_checks.h"
#include "tests/support/test.h"

#include <map>

namespace tidepool {

/// Every fenced block of the manual is checked, and one of a kind that nothing checks fails.
class SamplesTest : public QObject {
    Q_OBJECT

    /// tests/library builds and runs these, and compares what they print with a `text` block right after.
    static bool isCppProgram(const manual::Sample& sample)
    {
        return sample.page.startsWith("docs/cpp") && sample.language == "cpp" && sample.attribute.isEmpty() &&
               sample.text.contains("int main(");
    }

    static bool follows(const manual::Sample& sample, const manual::Sample& before)
    {
        return sample.page == before.page && sample.line == before.line + before.text.count('\n') + 3;
    }

private slots:
    void holds_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const manual::Sample& sample : manual::samples())
            QTest::newRow(qPrintable(sample.place())) << index++;
    }

    void holds()
    {
        static const std::map<QString, void (*)(const manual::Sample&)> checks{
            {"tide", manual::checkTide},
            {"tprefab", manual::checkSceneFile},
            {"sh", manual::checkCommands},
            {"text script", manual::checkInputScript},
            {"text layers", manual::checkLayers},
            {"text operators", manual::checkOperators},
            {"text reserved-words", manual::checkReservedWords},
        };
        QFETCH(const int, index);
        const manual::Sample& sample = manual::samples()[index];
        const manual::Sample& before = manual::samples()[std::max(index - 1, 0)];
        const QString kind = (sample.language + ' ' + sample.attribute).trimmed();

        if (const auto check = checks.find(kind); check != checks.end())
            return check->second(sample);
        if (!sample.valueOf("from").isEmpty())
            return manual::checkExcerpt(sample);
        if (sample.language == "console" && !sample.valueOf("in").isEmpty())
            return manual::checkTranscript(sample);
        if (kind == "c" && before.language == "tide" && follows(sample, before))
            return manual::checkC(sample, before);
        QVERIFY2(isCppProgram(sample) || (kind == "text" && isCppProgram(before) && follows(sample, before)),
                 "Nothing checks a sample of this kind. docs/contributing.md lists those that are checked.");
    }

    /// They exist only to be quoted.
    void quotedGamesCompile()
    {
        const TerminalSession terminal;
        for (const char* game : {"knights.tide", "rigging"}) {
            const auto outcome =
                terminal.call({"check", manual::project().filePath("tests/docs/games/") + game});
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
    }
};

TIDEPOOL_TEST(SamplesTest)

} // namespace tidepool

#include "samples_test.moc"
