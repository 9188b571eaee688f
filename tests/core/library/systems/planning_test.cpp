#include "tests/core/library/systems/components.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tidepool::ecs {

class SystemPlanningTest : public QObject {
    Q_OBJECT

    static QJsonArray systemsOf(const Schedule& schedule)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(schedule.reportJson()))["systems"].toArray();
    }

    /// Why the second waits for the first; empty if it does not.
    template <class First, class Second>
    static QString waitBetween(First first, Second second)
    {
        Schedule schedule(1);
        schedule.add("First", first);
        schedule.add("Second", second);
        return systemsOf(schedule).at(1)["waits"][0]["reasons"][0]["kind"].toString();
    }

    static QString refusalOf(const Schedule& schedule)
    {
        return messageThrown<Error>([&] { schedule.report(); })
            .replace(QRegularExpression(R"([^\n]*planning_test\.cpp:\d+)"), "here");
    }

private slots:
    void waitsFollowFromParameterTypes()
    {
        QCOMPARE(waitBetween([](Place&) {}, [](const Place&) {}), "write-then-read");
        QCOMPARE(waitBetween([](Place) {}, [](Place*) {}), "read-then-write");
        QCOMPARE(waitBetween([](Edge<Chases>) {}, [](Lookup<Chases>) {}), "both-write");
        QCOMPARE(waitBetween([](Score&) {}, [](Singleton<const Score>) {}), "write-then-read");
        QCOMPARE(waitBetween([](const Place&) {}, [](Lookup<const Place>) {}), "");
        QCOMPARE(waitBetween([](Place&) {}, [](Speed&, With<Place>) {}), "");
        QCOMPARE(waitBetween([](Commands&) {}, [](Commands&) {}), "");
    }

    void onlyOppositeFiltersKeepSystemsApart()
    {
        const auto sleepers = [](Place&, With<Asleep>) {};
        QCOMPARE(waitBetween(sleepers, [](Place&, Without<Asleep>) {}), "");
        QCOMPARE(waitBetween(sleepers, [](Place&, With<Speed>) {}), "both-write");
        QCOMPARE(waitBetween(sleepers, [](Lookup<const Place>, Without<Asleep>) {}), "write-then-read");

        Schedule schedule(1);
        schedule.add("Sleepers", sleepers);
        schedule.add("Wakers", [](Place&, Without<Asleep>) {});
        schedule.add("All", [](Place&) {});
        QCOMPARE(systemsOf(schedule).at(2)["waits"].toArray().size(), 2);
    }

    void ordersByRulesAndPhases()
    {
        std::string order;
        Schedule schedule(1);
        const auto add = [&](const char* name) {
            return schedule.add(name, [&order, name] { order += name; });
        };
        add("f").after("Late");
        add("e").inPhase("Late", 1);
        add("d").inPhase("Late");
        add("c").after("b").before("Late");
        add("b").inPhase("Early");
        schedule.addPhases({"Early", "Late"});
        World world;
        schedule.tick(world);
        add("a").before("b");
        schedule.tick(world);
        QCOMPARE(order, "bcdefabcdef");
        QCOMPARE(systemsOf(schedule).at(2)["waits"][0]["on"].toString(), "b");
    }

    void reportsAsTheCommandLineDoes()
    {
        Schedule schedule(1);
        schedule.add("Move", [](Place&, const Speed&) {});
        const int line = __LINE__ + 1;
        schedule.add("Tally", [](const Place&, Singleton<Score>) {});
        const QString report = QString::fromStdString(schedule.report("Race"));
        QVERIFY2(report.startsWith("Race: 2 systems each tick, 2 stages deep"), qPrintable(report));
        QVERIFY(
            report.contains("stage 1  Move  (per entity)\n         reads Speed\n         writes Place\n"));
        QVERIFY(report.contains(QRegularExpression("after Move: .*Place")));
        QVERIFY(report.contains(
            QRegularExpression(QString(R"(on one thread: .*Score.*test\.cpp:%1\))").arg(line))));
        const QJsonValue place = systemsOf(schedule).at(1)["at"];
        QVERIFY(place["file"].toString().endsWith("planning_test.cpp"));
        QCOMPARE(place["line"].toInt(), line);
    }

    void refusesCycles()
    {
        Schedule schedule(1);
        schedule.addPhases({"Early", "Late"});
        schedule.add("A", [] {}).inPhase("Early").after("B");
        schedule.add("B", [] {}).inPhase("Late");
        QCOMPARE(refusalOf(schedule), "the order of the systems is a cycle:\n"
                                      "here: 'A' must run before 'B', by their phases\n"
                                      "here: 'B' must run before 'A'");
        Schedule selfish(1);
        selfish.add("A", [] {}).after("A");
        QVERIFY(refusalOf(selfish).endsWith("here: 'A' must run before 'A'"));
    }

    void refusesWrongNames()
    {
        Schedule schedule(1);
        const System first = schedule.add("A", [] {});
        schedule.add("B", [] {}).after("C");
        QCOMPARE(refusalOf(schedule),
                 "here: 'B' names 'C', but the schedule has no such system or phase: it has A");
        schedule.addPhases({"C"});
        QCOMPARE(refusalOf(schedule), "nothing was thrown");
        first.inPhase("B");
        QCOMPARE(refusalOf(schedule), "here: 'A' names 'B', but the schedule has no such phase: it has C");
        QVERIFY(messageThrown<Error>([&] {
                    schedule.add("A", [] {});
                }).startsWith("there is a system 'A' already"));
        QCOMPARE(messageThrown<Error>([&] { schedule.add("C", [] {}); }), "there is a phase 'C' already");
        QCOMPARE(messageThrown<Error>([&] { schedule.addPhases({"D", "D"}); }),
                 "the phase 'D' is listed twice");
        QVERIFY(messageThrown<Error>([&] { first.with<Chases>({}); }).startsWith("'A' runs once a tick"));
    }
};

TIDEPOOL_TEST(SystemPlanningTest)

} // namespace tidepool::ecs

#include "planning_test.moc"
