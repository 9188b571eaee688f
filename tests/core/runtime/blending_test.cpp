#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

/// What the views of a game log a quarter of the way from its first tick to its second.
QString seenBetweenTicks(const std::string& code)
{
    LoggedGame game("settings { tickRate = 4; }\n" + code);
    game->frame(0.25F, {});
    game.takeLog();
    game->frame(0.3125F, {});
    return game->fault() ? QString::fromStdString(game->fault()->reason) : game.takeLog();
}

} // namespace

class BlendingTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfFieldBlendsItsOwnWay()
    {
        QCOMPARE(seenBetweenTicks(R"(
            component Ship { [Position] float2 at; [Rotation] float turn; [Snap] float heat; int laps; float2x2 form; }
            event(Spawned) Setup(with Main) { Spawn(Ship); }
            system Fly(mut Ship s) { s.at.x += 8; s.turn += 6; s.heat += 8; s.laps++; s.form.c0.x += 8; }
            view Show(Ship s) { Debug.Log($"{s.at.x} {s.turn:F2} {s.heat} {s.laps} {s.form.c0.x}"); })"),
                 "10 5.93 16 2 10");
    }

    void anEdgeBlendsOnlyWhileItKeepsItsTarget()
    {
        QCOMPARE(seenBetweenTicks(R"(
            [Exclusive] relationship Follows { float gap; }
            [Exclusive] relationship Trails { float gap; Trails Interpolate(Trails from, Trails to, float t) { return Trails(null) { gap = from.gap }; } }
            component Ship { bool strays; }
            event(Spawned) Setup(with Main) { Spawn(Ship, Follows(this), Trails(this)); Spawn(Ship { strays = true }, Follows(this)); }
            system Lag(Ship s, Follows f)
            {
                mut var target = f.target;
                if (s.strays) target = Spawn();
                this.Add(Follows(target) { gap = f.gap + 8 });
            }
            system Drift(mut Trails t) { t.gap += 8; }
            view Loyal(Follows f, Trails t) { Debug.Log($"{f.gap} {t.gap} {t.target == f.target}"); }
            view Stray(Follows f, without Trails) { Debug.Log($"{f.gap}"); })"),
                 "10 8 true; 16");
    }

    void snapsShowTheNewestValues()
    {
        QCOMPARE(seenBetweenTicks(R"(
            component Ship { bool jumps; float x; float y; mut void Warp() { y.Snap(); } }
            singleton Sky { float wind; float rain; }
            singleton Sea { float tide; }
            event(Spawned) Setup(with Main) { Spawn(Ship); Spawn(Ship { jumps = true }); }
            system Fly(mut Ship s) { if (s.jumps) this.Snap(); else s.Warp(); s.x += 8; s.y += 8; }
            system Blow(mut Sky sky, mut Sea sea) { sky.rain.Snap(); sea.Snap(); sky.wind += 8; sky.rain += 8; sea.tide += 8; }
            view Show(Ship s) { Debug.Log($"{s.x} {s.y}"); }
            view Weather(Sky sky, Sea sea) { Debug.Log($"{sky.wind} {sky.rain} {sea.tide}"); })"),
                 "10 16; 16 16; 10 16 16");
    }

    void interpolateReplacesTheUsualBlend()
    {
        QCOMPARE(seenBetweenTicks(R"(
            struct Dial
            {
                int notch;
                string label;
                Dial Interpolate(Dial from, Dial to, float t) { return Dial { notch = from.notch + int(t * (to.notch - from.notch)) }; }
                mut void Turn() { notch += 8; label += "i"; }
            }
            component Panel { float x; Dial soft; [Snap] Dial hard; }
            component Lamp { float glow; Lamp Interpolate(Lamp from, Lamp to, float t) { return from; } }
            singleton Desk { Dial dial; }
            event(Spawned) Setup(with Main) { Spawn(Panel, Lamp); }
            system Turn(mut Panel p, mut Lamp l, mut Desk d) { p.x += 8; p.soft.Turn(); p.hard.Turn(); l.glow += 8; d.dial.Turn(); }
            view Show(Panel p, Lamp l, Desk d) { Debug.Log($"{p.x} {p.soft.notch} {p.soft.label} {p.hard.notch} {l.glow} {d.dial.notch}"); })"),
                 "10 10 ii 16 8 10");
    }

    void aFaultInInterpolateEndsTheFrame()
    {
        QVERIFY(seenBetweenTicks(R"(
            struct Wave { float tide; Wave Interpolate(Wave from, Wave to, float t) { Debug.Assert(t == 0, "rough"); return to; } }
            singleton Sea { Wave wave; }
            system Rise(mut Sea sea) { sea.wave.tide++; }
            view Show(Sea sea) { Debug.Log($"{sea.wave.tide}"); })")
                    .contains("rough"));
    }
};

TIDEPOOL_TEST(BlendingTest)

} // namespace tidepool

#include "blending_test.moc"
