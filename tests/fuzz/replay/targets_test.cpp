#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/test.h"

#include <set>

Q_DECLARE_METATYPE(const tidepool::fuzz::Target*)

namespace tidepool::fuzz {

class FuzzTargetsTest : public QObject {
    Q_OBJECT

    static QString outcomeOf(const Target& target, std::string_view input)
    {
        try {
            return target.run(input) ? "accepted" : "refused";
        } catch (const std::exception& error) {
            return error.what();
        }
    }

private slots:
    void aTargetTakesItsSeedAndRefusesNoise_data()
    {
        QTest::addColumn<const Target*>("target");
        for (const Target* target : allTargets())
            QTest::newRow(std::string(target->name).c_str()) << target;
    }

    void aTargetTakesItsSeedAndRefusesNoise()
    {
        QFETCH(const Target*, target);
        QCOMPARE(outcomeOf(*target, target->seeds().front()), "accepted");
        QCOMPARE(outcomeOf(*target, "\x01 } noise"), "refused");
    }

    void aFindingStaysMended_data()
    {
        QTest::addColumn<const Target*>("target");
        QTest::addColumn<QByteArray>("input");
        for (const Target* target : allTargets()) {
            const std::filesystem::path folder = projectPath("tests/fuzz/findings") / target->name;
            std::error_code mayHaveNone;
            const std::filesystem::directory_iterator entries(folder, mayHaveNone);
            for (const std::filesystem::path& path : std::set<std::filesystem::path>(entries, {}))
                QTest::newRow(path.stem().c_str()) << target << QByteArray::fromStdString(readSample(path));
        }
    }

    void aFindingStaysMended()
    {
        QFETCH(const Target*, target);
        QFETCH(QByteArray, input);
        const QString outcome = outcomeOf(*target, input.toStdString());
        QVERIFY2(outcome == "accepted" || outcome == "refused", qPrintable(outcome));
    }
};

TIDEPOOL_TEST(FuzzTargetsTest)

} // namespace tidepool::fuzz

#include "targets_test.moc"
