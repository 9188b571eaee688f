#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

namespace tidepool {

class OrderTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<std::size_t>;
    static constexpr Phase early{0, 0};
    static constexpr Phase middle{0, 1};
    static constexpr Phase late{0, 2};

    static Indices orderOf(const std::vector<Placement>& items) { return findOrder(items).items; }

    static Indices loopOf(const std::vector<Placement>& items)
    {
        Indices loop;
        for (const LoopStep& step : findOrder(items).loop)
            loop.push_back(step.item);
        return loop;
    }

private slots:
    void keepsTheDefaultOrder()
    {
        QCOMPARE(orderOf({{}, {}, {}}), (Indices{0, 1, 2}));
        QCOMPARE(orderOf({}), Indices{});
    }

    void takesTheEarliestItemWhoseRulesAreMet()
    {
        QCOMPARE(orderOf({after(2U), {}, {}, {}}), (Indices{1, 2, 0, 3}));
        QCOMPARE(orderOf({{}, {}, before(0U)}), (Indices{1, 2, 0}));
    }

    void ordersByPhaseThenOffset()
    {
        QCOMPARE(orderOf({during(late), during(early, 10), {}, during(early, -5), during(early, 10)}),
                 (Indices{2, 3, 1, 4, 0}));
    }

    void aPhaseDoesNotDelayItsFirstMember() { QCOMPARE(orderOf({during(late), {}}), (Indices{0, 1})); }

    void aRuleCoversEveryOffsetOfAPhase()
    {
        QCOMPARE(orderOf({after(middle), during(middle, INT_MAX), during(middle, INT_MIN), before(middle)}),
                 (Indices{3, 2, 1, 0}));
    }

    void anEmptyPhaseKeepsItsPosition()
    {
        QCOMPARE(orderOf({after(middle), before(middle)}), (Indices{1, 0}));
        QCOMPARE(orderOf({after(middle), during(early)}), (Indices{1, 0}));
        QCOMPARE(orderOf({during(late), before(middle)}), (Indices{1, 0}));
    }

    void groupsOfPhasesAreIndependent()
    {
        QCOMPARE(orderOf({during(late), during(Phase{1, 0})}), (Indices{0, 1}));
        QCOMPARE(orderOf({during(Phase{1, 0}), during(early)}), (Indices{0, 1}));
    }

    void aLoopLeavesOutWhatItOnlyHoldsUp()
    {
        const std::vector<Placement> items{after(3U), after(3U), after(1U), after(2U), {}};
        QCOMPARE(loopOf(items), (Indices{1, 2, 3}));
        QCOMPARE(orderOf(items), (Indices{4, 0, 1, 2, 3}));
    }

    void anItemCanLoopOnItself()
    {
        QCOMPARE(loopOf({after(0U)}), Indices{0});
        Placement member = after(middle);
        member.phase = middle;
        QCOMPARE(loopOf({member}), Indices{0});
    }

    void aLoopSaysWhereEachStepComesFrom()
    {
        const SourceRange rule{FileId{0}, 5, 9};
        Placement first = during(early);
        first.rules.push_back({OrderRule::Side::After, 1U, rule});
        const auto loop = findOrder(std::vector{first, during(late)}).loop;
        QCOMPARE(loop.size(), 2U);
        QCOMPARE(loop[0].why.cause, Precedence::Cause::Phases);
        QCOMPARE(loop[1].why.cause, Precedence::Cause::After);
        QCOMPARE(loop[1].why.laterRange, rule);
    }
};

TIDEPOOL_TEST(OrderTest)

} // namespace tidepool

#include "order_test.moc"
