#include "core/schedule/relation.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/core/runtime/scheduling/random_game.h"
#include "tests/support/test.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

using EntityKinds = std::set<std::set<std::string>>;

/// Adds the sets of components that the match's entities really have.
void noteKindsOfEntities(LoggedGame& game, EntityKinds& kinds)
{
    for (const std::vector<ComponentId>& components : game->entities()->componentSets) {
        std::set<std::string> names;
        for (const ComponentId component : components)
            names.insert(game->program()[component].type->name);
        kinds.insert(std::move(names));
    }
}

/// Follows the waits that the executor follows, which are those that no other implies.
bool isHeldUpBy(const Plan& plan, SystemId later, SystemId earlier)
{
    return later == earlier || std::ranges::any_of(plan.waits(later), [&](const Wait& wait) {
               return !wait.through && isHeldUpBy(plan, wait.on, earlier);
           });
}

enum class Contact : std::uint8_t { None, SameTypeOnly, Race };

Contact contactOf(const RandomGame::System& first, const RandomGame::System& second, const EntityKinds& kinds)
{
    const bool shareEntities = std::ranges::any_of(
        kinds, [&](const auto& kind) { return first.runsFor(kind) && second.runsFor(kind); });
    Contact worst = Contact::None;
    for (const RandomGame::Touch& one : first.touches) {
        for (const RandomGame::Touch& other : second.touches) {
            if (one.type == other.type && (one.isWrite || other.isWrite))
                worst = std::max(worst, one.isOwn && other.isOwn && !shareEntities ? Contact::SameTypeOnly
                                                                                   : Contact::Race);
        }
    }
    return worst;
}

} // namespace

class OverlapTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesNeverRaceAndThreadsChangeNothing()
    {
        int partedByEntities = 0;
        for (std::uint32_t seed = 1; seed <= 24; ++seed) {
            const RandomGame random(seed);
            const std::string about = fmt::format("seed {}:\n{}", seed, random.code);
            LoggedGame alone(random.code, {.threading = {1}, .optimize = Optimize::No});
            LoggedGame threaded(random.code, {.threading = Threading::eager(4), .optimize = Optimize::No});
            EntityKinds kinds;
            for (int tick = 0; tick < 12; ++tick) {
                noteKindsOfEntities(alone, kinds);
                alone->tick();
                threaded->tick();
                QVERIFY2(!alone->fault() && threaded->hash() == alone->hash(), about.c_str());
            }
            QVERIFY2(threaded.takeLog() == alone.takeLog(), about.c_str());

            const Plan& plan = *threaded->plan();
            const auto systemAt = [&](SystemId id) -> const RandomGame::System& {
                return *std::ranges::find(random.systems, plan[id].name, &RandomGame::System::name);
            };
            for (const SystemId later : plan.ids()) {
                for (const SystemId earlier : plan.ids()) {
                    if (earlier > later || isHeldUpBy(plan, later, earlier))
                        continue;
                    const Contact contact = contactOf(systemAt(earlier), systemAt(later), kinds);
                    QVERIFY2(contact != Contact::Race,
                             fmt::format("{} races {} in {}", plan[earlier].name, plan[later].name, about)
                                 .c_str());
                    partedByEntities += contact == Contact::SameTypeOnly ? 1 : 0;
                }
            }
        }
        // A plan that made everything wait would pass the checks above.
        QCOMPARE_GT(partedByEntities, 24);
    }

    void aLiveEditAddsTheWaitBeforeTheNextTick()
    {
        LoggedGame game("component Body { int n = 1; } component Player { } component Enemy { }\n"
                        "event(Spawned) Fill(with Main) { Spawn(Body, Player); Spawn(Body, Enemy); }\n"
                        "system Steer(mut Body body, with Player) { body.n += 1; }\n"
                        "system Chase(mut Body body, with Enemy) { body.n *= 10; Debug.Log($\"{body.n}\"); }",
                        {.threading = Threading::eager(4), .optimize = Optimize::No});
        const SystemId steer{0};
        const SystemId chase{1};
        game->tick();
        QCOMPARE(game.takeLog(), "10");
        QVERIFY(!game->plan()->findWait(steer, chase));

        QVERIFY(game->apply(edit::AddComponent{firstInSlot(1), game.component("Enemy")}));
        const std::shared_ptr<const Plan> plan = game->plan();
        QVERIFY(plan->findWait(steer, chase));
        QCOMPARE(explain(*plan, relate(*plan, steer, chase)).back().text(),
                 "Both run for entities with Body, Player and Enemy, which a live edit makes.");
        game->tick();
        // Steer has run twice for that entity by the time that Chase sees it.
        QVERIFY(game.takeLog().split("; ").contains("30"));
    }
};

TIDEPOOL_TEST(OverlapTest)

} // namespace tidepool

#include "overlap_test.moc"
