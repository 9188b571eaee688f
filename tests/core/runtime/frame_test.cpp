#include "core/runtime/draw/picking.h"
#include "core/runtime/input/input_event.h"
#include "core/runtime/local/blending.h"
#include "core/runtime/windowless_run.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/allocation_count.h"
#include "tests/support/test.h"

#include <limits>

namespace tidepool {
namespace {

const std::string risingBuoy = R"(
settings { tickRate = 10; }
component Buoy { float height; }
event(Spawned) Moor(with Main) { Spawn(Buoy); }
system Rise(mut Buoy buoy) { buoy.height += 100; }
view Show(Buoy buoy)
{
    Debug.Log($"{Math.Round(buoy.height)}");
    Draw.Circle(float2(0), 10, Color.red);
}
)";

const std::string bellPull = R"(
command Ring { }
view Pull(Devices devices) { if (devices.keyboard.space.down) Send(Ring { }); }
command(Ring ring, PlayerID sender) Hear() { Debug.Log("ring"); }
)";

const std::string jumper = R"(
input Pad { bool jump; Sample(Devices devices) { jump = devices.keyboard.space.pressed; } }
system Watch(Pad pad, Devices devices)
{
    Debug.Log($"{pad.jump.down} {pad.jump.up} {devices.keyboard.space.down}");
}
)";

void tapSpace(LoggedGame& game)
{
    game->input({input::KeyChange{Key::Space, true}});
    game->input({input::KeyChange{Key::Space, false}});
}

float blended(Blending blending, float from, float to, float progress)
{
    float result = 0;
    blendArrays({.type = &builtin::type(TypeKind::Float), .blending = blending},
                {{reinterpret_cast<const std::byte*>(&from)},
                 {reinterpret_cast<const std::byte*>(&to)},
                 {reinterpret_cast<std::byte*>(&result)}},
                1, progress);
    return result;
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void aLongFrameRunsEightTicksAndDropsTheRest()
    {
        LoggedGame game(risingBuoy);
        game->frame(60, {});
        QCOMPARE(game->tickCount(), 8);
        game->frame(0.01F, {});
        QCOMPARE(game->tickCount(), 8);
    }

    void windowlessFramesDoNotDrift()
    {
        for (const int rate : {1, 20, 50, 60, 144}) {
            Game game(compileOrDie("settings { tickRate = " + std::to_string(rate) + "; }"),
                      {.optimize = Optimize::No});
            runWindowless(game, RunFrames{.count = 6000});
            QCOMPARE(game.tickCount(), rate * 100);
        }
    }

    void pausedViewsSeeExactValuesAndPlayGoesOnFromThem()
    {
        LoggedGame game(risingBuoy);
        game->frame(0.125F, {});
        game->frame(1, {}, FrameMode::Paused);
        game->step();
        game->frame(0, {}, FrameMode::Paused);
        game->frame(0.01F, {});
        QCOMPARE(game.takeLog(), "25; 100; 200; 210");
    }

    void anglesTakeTheShortWayAndInfinitiesNone()
    {
        QCOMPARE(blended(Blending::Linear, 3, -3, 0.25F), 1.5F);
        QCOMPARE(blended(Blending::Angle, 3, -3, 0.25F), 3.0707963F);
        QCOMPARE(blended(Blending::Linear, std::numeric_limits<float>::infinity(), 2, 0.5F), 2.0F);
    }

    void aColumnRestsOnlyIfBlendingKeepsEveryBit()
    {
        const auto rests = [](float lastFrom, float lastTo) {
            std::vector<float> from(1000, 7);
            std::vector<float> to = from;
            from.back() = lastFrom;
            to.back() = lastTo;
            return isAtRest({.type = &builtin::type(TypeKind::Float), .blending = Blending::Linear},
                            {{reinterpret_cast<const std::byte*>(from.data())},
                             {reinterpret_cast<const std::byte*>(to.data())}},
                            to.size());
        };
        QVERIFY(rests(0, 0));
        QVERIFY(!rests(1, 2));
        QVERIFY(!rests(-0.0F, -0.0F));
    }

    void aFieldBlendsWheneverItMoves()
    {
        LoggedGame game(R"(
            settings { tickRate = 4; }
            component Lift { float height; }
            event(Spawned) Build(with Main) { Spawn(Lift); }
            system Rise(mut Lift lift, Time time) { if (time.tick % 2 == 1) lift.height += 8; }
            view Show(Lift lift) { Debug.Log($"{lift.height}"); })");
        game->frame(0.3125F, {});
        for (int frame = 0; frame < 3; ++frame)
            game->frame(0.25F, {});
        QCOMPARE(game.takeLog(), "0; 2; 8; 10");
    }

    void aSteadyFrameAllocatesNothing()
    {
        LoggedGame game(R"(
            component Dot { float2 at; }
            event(Spawned) Fill(with Main) { for (var i = 0; i < 100; i++) Spawn(Dot); }
            system Move(mut Dot dot) { dot.at += 1; }
            view Show(Dot dot)
            {
                Draw.Circle(dot.at, 1, Color.red);
                Draw.Sprite(Texture { }, dot.at, float2(1));
                Draw.Text("two\nlines", dot.at, 12, Color.red);
            })",
                        {.threading = {1}, .optimize = Optimize::No});
        for (int frame = 0; frame < 3; ++frame)
            game.frame();
        const std::size_t before = allocationCount;
        for (int frame = 0; frame < 3; ++frame)
            game->frame(0.001F, {});
        QCOMPARE(allocationCount - before, 0U);
    }

    void whatIsDrawnBelongsToTheEntityOfTheView()
    {
        LoggedGame game(risingBuoy);
        QCOMPARE(entitiesAt(*game.frame(), {480, 270}), std::vector{firstInSlot(1)});
    }

    void aTapWithinOneFrameReachesOneTick()
    {
        LoggedGame game(jumper);
        tapSpace(game);
        game->frame(3.0F / 60, {});
        QCOMPARE(game.takeLog(), "true false true; false true false; false false false");
    }

    void aPreviewRunsNoTickAndHearsNoInput()
    {
        LoggedGame game(bellPull);
        tapSpace(game);
        game.frame(FrameMode::Preview);
        QCOMPARE(game->tickCount(), 0);
        game.frame();
        game.frame();
        QCOMPARE(game.takeLog(), "");
    }

    void aCommandSentWhilePausedWaitsForTheNextTick()
    {
        LoggedGame game(bellPull);
        tapSpace(game);
        game.frame(FrameMode::Paused);
        game.frame(FrameMode::Paused);
        QCOMPARE(game.takeLog(), "");
        game->step();
        game.frame(FrameMode::Paused);
        QCOMPARE(game.takeLog(), "ring");
    }

    void afterAFaultTheLastPictureStays()
    {
        LoggedGame game(risingBuoy + "view Check(Time time) { Debug.Assert(time.tick == 0); }");
        const auto picture = game.frame();
        QCOMPARE(game->frame(0.1F, {}), picture);
        QCOMPARE(game->fault().value().circumstances, "in view Check");
        game->frame(0.1F, {});
        QCOMPARE(game->tickCount(), 1);
    }

    void anotherStartSceneIsFoundByName()
    {
        const std::string source = "scene Cave { } event(Spawned) Enter(with Cave) { Debug.Log(\"dark\"); }";
        QCOMPARE(LoggedGame(source, {.optimize = Optimize::No, .startScene = "Cave"}).takeLog(), "dark");
        QVERIFY_THROWS_EXCEPTION(GameError, LoggedGame(source, {.startScene = "Owner"}));
    }

    void ticksNeedAMatch()
    {
        Game game(compileOrDie("local scene Menu { }"), {.optimize = Optimize::No, .startScene = "Menu"});
        QVERIFY_THROWS_EXCEPTION(GameError, runWindowless(game, RunTicks{1}));
    }
};

TIDEPOOL_TEST(FrameTest)

} // namespace tidepool

#include "frame_test.moc"
