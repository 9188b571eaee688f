#include "core/runtime/draw/canvas.h"
#include "core/runtime/draw/picking.h"
#include "tests/support/test.h"

#include <glm/geometric.hpp>

namespace tidepool {

class PickingTest : public QObject {
    Q_OBJECT

    using Entities = std::vector<EntityRef>;

    static constexpr Color white = Color::white();
    static constexpr EntityRef crab{code::WorldKind::Match, Entity::of(1, 1)};
    static constexpr EntityRef fish{code::WorldKind::Match, Entity::of(2, 1)};
    static constexpr EntityRef localCrab{code::WorldKind::Local, Entity::of(1, 1)};

    Canvas m_canvas;

    Canvas& as(EntityRef owner)
    {
        m_canvas.recorder().setOwner(owner);
        return m_canvas;
    }

private slots:
    void init()
    {
        m_canvas.begin({100, 100});
        m_canvas.setSettings({.camera = std::nullopt});
    }

    void theTopmostComesFirstAndEachOnce()
    {
        m_canvas.recorder().setLayer(LayerId::Gui);
        as(localCrab).text("ab", {45, 45}, 10, white);
        m_canvas.recorder().setLayer(LayerId::World);
        as(fish).circle({50, 50}, 30, white);
        as(crab).sprite({}, {50, 50}, {30, 30}, {}, 0, white);
        as(fish).circle({50, 50}, 5, white);
        as({}).circle({50, 50}, 99, white);

        const DrawList list = m_canvas.finish();
        QCOMPARE(entitiesAt(list, {50, 50}), (Entities{localCrab, fish, crab}));
        QCOMPARE(entitiesAt(list, {62, 50}), (Entities{crab, fish}));
        QCOMPARE(entitiesAt(list, {78, 78}), Entities{});
    }

    void shapesAreHitByTheirTrueForm()
    {
        as(crab).shape({.center = {50, 50}, .size = {80, 10}, .rotation = 0.785F, .ellipse = true});
        as(fish).arc({{50, 50}, 40, 2, 1, 10}, white);
        const DrawList list = m_canvas.finish();
        QCOMPARE(entitiesAt(list, {72, 72}), Entities{crab});
        QCOMPARE(entitiesAt(list, {25, 75}), Entities{fish});
        QCOMPARE(entitiesAt(list, {75, 25}), Entities{});
    }

    void aTrueHitBeatsANearMissAndAHollowMiddle()
    {
        as(crab).circle({50, 50}, 10, white);
        as(fish).wireCircle({50, 50}, 40, white);
        as(localCrab).pixelLine({0, 52}, {100, 52}, white);
        const DrawList list = m_canvas.finish();
        QCOMPARE(entitiesAt(list, {50, 50}), (Entities{crab, localCrab, fish}));
        QCOMPARE(entitiesAt(list, {50, 50}, 0), (Entities{crab, fish}));
    }

    void whatCannotBeSeenIsNotPicked()
    {
        as(crab).circle({50, 50}, 40, white);
        m_canvas.clear(white);
        as(localCrab).circle({50, 50}, 40, {1, 1, 1, 0});
        m_canvas.setSettings({.camera = std::nullopt, .clip = {{0, 0}, {50, 100}}});
        as(fish).circle({50, 50}, 40, white);
        m_canvas.setSettings({.camera = std::nullopt, .clip = {{0, 0}, {100, 30}}});
        m_canvas.clear(white);

        const DrawList list = m_canvas.finish();
        QCOMPARE(entitiesAt(list, {40, 50}), Entities{fish});
        QCOMPARE(entitiesAt(list, {60, 50}), Entities{});
        QCOMPARE(entitiesAt(list, {40, 20}), Entities{});
        QVERIFY(boundsOf(list, crab).isEmpty());
        QCOMPARE(boundsOf(list, fish), (Bounds{{10, 10}, {50, 90}}));
    }

    void aBoxTakesWhatItOverlaps()
    {
        as(crab).circle({20, 20}, 5, white);
        as(fish).circle({60, 60}, 5, white);
        as(crab).circle({25, 25}, 5, white);
        const DrawList list = m_canvas.finish();
        QCOMPARE(entitiesIn(list, {{0, 0}, {50, 50}}), Entities{crab});
        QCOMPARE(entitiesIn(list, {{0, 0}, {56, 61}}), (Entities{crab, fish}));
    }

    void boundsReachOffTheScreenButLeaveOutTheGlow()
    {
        as(crab).shape({.center = {-500, 20}, .size = {10, 10}, .soft = 30});
        as(crab).sprite({}, {50, 50}, {20, 20}, {}, 0, white);
        QCOMPARE(boundsOf(m_canvas.finish(), crab), (Bounds{{-505, 15}, {60, 60}}));
    }

    void aPictureWithoutSomeOwnersKeepsAllTheRest()
    {
        as(crab).circle({50, 50}, 30, white);
        as(crab).sprite({}, {50, 50}, {20, 10}, {}, 0, white);
        as(fish).circle({20, 20}, 10, white);
        as(crab).text("claw", {20, 20}, 10, white);
        const DrawList rest = withoutOwners(m_canvas.finish(), {crab});
        QVERIFY(boundsOf(rest, crab).isEmpty());
        QCOMPARE(boundsOf(rest, fish), (Bounds{{10, 10}, {30, 30}}));
        QCOMPARE(rest.world.batches.size(), 1U);
    }

    void outlinesFollowEachEdge()
    {
        as(crab).circle({50, 50}, 30, white);
        as(fish).circle({0, 0}, 30, white);
        as(crab).sprite({}, {50, 50}, {20, 10}, {}, 0, white);
        const auto outlines = outlinesOf(m_canvas.finish(), {crab});
        QCOMPARE(outlines.size(), 2U);
        QCOMPARE_GT(outlines[0].size(), 20U);
        for (const Float2 point : outlines[0])
            QCOMPARE(glm::distance(point, Float2(50)), 30.0F);
        QCOMPARE(outlines[1], (std::vector<Float2>{{40, 45}, {60, 45}, {60, 55}, {40, 55}}));
    }
};

TIDEPOOL_TEST(PickingTest)

} // namespace tidepool

#include "picking_test.moc"
