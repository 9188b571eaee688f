#include "tests/cases/runner/case_check.h"
#include "tests/support/test.h"

namespace tidepool {

/// A runner that cannot fail would pass every case.
class CaseCheckTest : public QObject {
    Q_OBJECT

private slots:
    void noticesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("complaint");

        const QString greet = "system Greet() { Debug.Log(\"hi\"); }\n";
        const QString fail = "system Fail() { Debug.Assert(false, \"dry\"); }";
        const QString misspelt = "system Broken() { Debug.Log(nothing); }";
        QTest::newRow("no expectation") << greet + "// ticks: 1" << "expects nothing";
        QTest::newRow("no run") << greet + "// expect: hi" << "has no '// ticks:'";
        QTest::newRow("other output") << greet + "// ticks: 1 // expect: ho" << "is 'hi', but should be 'ho'";
        QTest::newRow("more output") << greet + "// ticks: 2 // expect: hi" << "line 2 of the output is 'hi'";
        QTest::newRow("less output") << greet + "// ticks: 0 // expect: hi // allow-extra-output"
                                     << "is missing";
        QTest::newRow("no fault") << "// ticks: 1 // fault: dry" << "without a fault";
        QTest::newRow("fault elsewhere") << fail + "\n// ticks: 1 // fault: dry" << "unexpected fault";
        QTest::newRow("other fault") << fail + "// ticks: 1 // fault: wet" << "unexpected fault";
        QTest::newRow("no error") << greet + "// reject: hi" << "nothing matches";
        QTest::newRow("error elsewhere") << misspelt + "\n// reject: nothing" << "unexpected: ";
        QTest::newRow("error, not warning") << misspelt + "// warn: nothing" << "unexpected: ";
        QTest::newRow("other hint") << misspelt + "// reject: nothing // hint: xyzzy"
                                    << "nothing matches 'hint";
        QTest::newRow("schedule lacks") << greet + "// schedule: stage 2" << "lacks 'stage 2'";
        QTest::newRow("schedule has") << greet + "// schedule-not: stage 1 Greet" << "has 'stage 1 Greet'";
    }

    void noticesWhatIsWrong()
    {
        QFETCH(QString, code);
        QFETCH(QString, complaint);
        Sources sources;
        sources.add("game.tide", "scene Main { }\n" + code.toStdString());
        const auto failures = QString::fromStdString(checkCase({"game", {}, compile(std::move(sources))}));
        QVERIFY2(failures.contains(complaint), qPrintable(failures));
    }
};

TIDEPOOL_TEST(CaseCheckTest)

} // namespace tidepool

#include "case_check_test.moc"
