#include "core/runtime/inspection/tick_step.h"
#include "core/runtime/search/field_table.h"
#include "core/runtime/watching/blame.h"
#include "core/runtime/watching/brief_text.h"
#include "core/runtime/watching/pause_checks.h"
#include "tests/core/runtime/relationships/linked_game.h"
#include "tests/support/test.h"

#include <algorithm>

namespace tidepool {

class EdgeInspectionTest : public QObject {
    Q_OBJECT

    /// The slots of what it finds, or its error.
    QString found(const std::string& query)
    {
        const Search search((*m_game)->program(), query);
        if (search.error())
            return QString::fromStdString(search.error()->describe());
        const std::vector<Entity> entities = search.find((*m_game)->worlds(), code::WorldKind::Match);
        QStringList numbers;
        for (std::uint32_t slot = 0; slot <= 4; ++slot) {
            const bool isFound = std::ranges::count(entities, firstInSlot(slot).entity) > 0;
            if (isFound != search.holdsFor((*m_game)->worlds(), firstInSlot(slot)))
                return "holdsFor disagrees";
            if (isFound)
                numbers << QString::number(slot);
        }
        return numbers.join(' ');
    }

    /// With the lines that are blamed for each.
    QStringList changesOf(const FieldAddress& address)
    {
        m_game->runTo(6);
        m_game->trace({address});
        const Trace trace = m_game->traceOf(address);
        QStringList texts;
        for (int tickCount = 1; tickCount <= 6; ++tickCount) {
            for (const Trace::Change& change : trace.at(tickCount)->changes) {
                std::string text = briefText(change.before) + " > " + briefText(change.after);
                for (const SourceRange place : blame(change, address, (*m_game)->program()))
                    text += fmt::format(", {}", (*m_game)->program().sources->locate(place).line);
                texts << QString::fromStdString(text);
            }
        }
        return texts;
    }

    std::optional<LinkedGame> m_game;

private slots:
    void initTestCase() { m_game.emplace(); }
    void init() { (*m_game)->seek(0); }

    void aDumpHasEdgesButNeitherTransientOnesNorParents()
    {
        const QStringList lines = QString::fromStdString((*m_game)->dump()).split('\n');
        QCOMPARE(lines[3], R"(  {"id": "0:1", "parent": null, "components": {"Main": {}}},)");
        QVERIFY(lines[4].endsWith(R"("relationships": {"Likes": [{"target": "3:1", "strength": 3}, )"
                                  R"({"target": "2:1", "strength": 2}]}},)"));
        QVERIFY(lines[5].endsWith(R"("relationships": {"Follows": [{"target": "1:1", "delay": 0.5}]}},)"));
        QVERIFY(lines[6].contains(R"("parent": "1:1")") && !lines[6].contains("ChildOf"));
    }

    void edgesAreListedApartFromComponents()
    {
        QCOMPARE(edgesIn(**m_game, LinkedGame::ann), "Likes(3:1) 3, Likes(2:1) 2");
        QCOMPARE(edgesIn(**m_game, LinkedGame::bob), "Follows(1:1) 0.5, Sees(1:1)");
        QCOMPARE(edgesIn(**m_game, LinkedGame::cat), "Follows(2:1) 2");
        const std::shared_ptr<const EntityList> list = (*m_game)->entities();
        const std::uint32_t set = list->match[3].componentSet;
        QVERIFY(list->componentSets[set] == std::vector{m_game->component("Sailor")});
        QVERIFY(list->relationshipSets[set] == std::vector{m_game->component("Follows")});
    }

    void archetypesThatDifferInTargetsAreOneRow()
    {
        const std::vector<ArchetypeUsage> all = (*m_game)->archetypes();
        const auto follows = [&](const ArchetypeUsage& usage) {
            return std::ranges::count(usage.dense, m_game->component("Follows")) > 0;
        };
        QCOMPARE(std::ranges::count_if(all, follows), 1);
        const ArchetypeUsage& followers = *std::ranges::find_if(all, follows);
        QCOMPARE(followers.rows, 2U);
        QCOMPARE(followers.targetSets, 2U);
        QVERIFY(followers.sparse == std::vector{m_game->component("Sees")});
    }

    void aQueryFindsByAnyEdge()
    {
        QCOMPARE(found("follows"), "2 3");
        QCOMPARE(found("with Sailor without Follows"), "1 4");
        QCOMPARE(found("Follows.delay > 1"), "3");
        QCOMPARE(found("Likes.strength == 2"), "1");
        QCOMPARE(found("Likes.strength < Sailor.age"), "");
        QCOMPARE(found("Likes.target == 2:1"), "1");
        QCOMPARE(found("Likes.Count > 1"), "1");
        QCOMPARE(found("Likes.count == 1"), "4");
        QCOMPARE(found("child"), "");
        QCOMPARE(found("with ChildOf"), "3");
    }

    void aQueryFindsByTarget()
    {
        QCOMPARE(found("Likes(2:1)"), "1");
        QCOMPARE(found("with Follows(1:1), Sees(1:1)"), "2");
        QCOMPARE(found("with Likes without Likes(2:1)"), "4");
        QCOMPARE(found("ChildOf(1:1) or DockedAt(3:1)"), "3 4");
        QCOMPARE(found("Likes(2:1).strength == 2"), "1");
        QCOMPARE(found("Likes(2:1).strength == 3"), "");
        QCOMPARE(found("Likes(3:1).strength == 2"), "");
        QCOMPARE(found("Likes (Sailor.age > 3)"), "4");
        QCOMPARE(found("Likes(2:1"), "Column 6: This '(' is never closed.");
        QCOMPARE(found("Likes("), "Column 7: Expected a target after '('.");
        QVERIFY(found("Likes(Nobody)").startsWith("Column 7: 'Likes.target' is of type Entity"));
        QVERIFY(found("Likes(2:1).strenght > 1").startsWith("Column 12: 'Likes' has no field 'strenght'."));
    }

    void aTableHasTheFirstEdgeAndTheCount()
    {
        const FieldTable table(Search((*m_game)->program(), "Sailor.age == 1 or Sailor.age == 3"),
                               (*m_game)->worlds(), {});
        std::map<std::string, std::string> cells;
        for (std::size_t column = 0; column < table.columns().size(); ++column)
            cells[table.columns()[column].name] = table.text(table.rowsById().front(), column);
        QVERIFY(cells == (std::map<std::string, std::string>{{"Sailor.age", "1"},
                                                             {"Likes.Count", "2"},
                                                             {"Likes.target", "3:1"},
                                                             {"Likes.strength", "3"},
                                                             {"Follows.target", ""},
                                                             {"Follows.delay", ""}}));
    }

    void aStepTellsWhichEdgesItChanged()
    {
        const auto differencesIn = [this](int tick, std::size_t step) {
            QStringList texts;
            const TickStep taken = runThroughStep(**m_game, {tick, step}).value();
            for (const WorldDifference& each : taken.differences.items)
                texts << QString::fromStdString(each.subject) + (each.before.empty()  ? " came"
                                                                 : each.after.empty() ? " went"
                                                                                      : "");
            return texts.join(", ");
        };
        QCOMPARE(differencesIn(2, 0), "Follows(1:1).delay, Follows(2:1).delay");
        QCOMPARE(differencesIn(3, 2), "Likes(2:1).strength, Likes(3:1) came");
        QCOMPARE(differencesIn(4, 2), "Likes(2:1) went, Likes(3:1) went");
    }

    void aWatchFollowsOneEdgeOrTheFirst()
    {
        QCOMPARE(changesOf({LinkedGame::ann.entity, {"Likes"}, {"strength"}, LinkedGame::bob.entity}),
                 (QStringList{"2 > 7, 17", "7 > nothing, 18"}));
        QCOMPARE(changesOf({LinkedGame::cat.entity, {"Follows"}, {"delay"}}), QStringList("2 > 3, 15"));
    }

    void aChangeOfAnEdgePauses()
    {
        const auto firstPause = [this](const std::unique_ptr<PauseCheck>& check) {
            std::string sentence;
            for ((*m_game)->seek(0); sentence.empty() && (*m_game)->tickCount() < 6;) {
                check->beforeTick(*(*m_game)->worlds().match);
                (*m_game)->tick();
                sentence = check->afterTick(*(*m_game)->worlds().match);
            }
            return QString::fromStdString(sentence);
        };
        QCOMPARE(firstPause(pauseOnChange(
                     {LinkedGame::ann.entity, {"Likes"}, {"strength"}, LinkedGame::bob.entity}, "Ann")),
                 "Likes(2:1).strength of Ann changed from 2 to 7 in tick 3.");
        QCOMPARE(firstPause(pauseOnCondition("Likes(3:1)")),
                 "'Likes(3:1)' came to hold for entity 2:1 in tick 3.");
    }
};

TIDEPOOL_TEST(EdgeInspectionTest)

} // namespace tidepool

#include "edge_inspection_test.moc"
