#pragma once

#include <string_view>

namespace tidepool {

/// A game with something of every kind that a recording stores or a digest covers.
/// version_1.tiderec is a run of it, so it must not change.
inline constexpr std::string_view workshop = R"(
enum Grain { Oak, Ash, Elm }
struct Joint { int depth; List<Joint> pegs; }
component Plank { float length = 2; Grain grain; }
component Varnished { }
component Rack { string label; float2[2] hooks; int? spare; List<Joint> joints; Map<string, long> stock; Set<int> sizes; }
singleton Bench { int strokes; double sawdust; int luck; Grid2<int> marks = Grid2(); }
input Hands { bool saw; Sample(Devices devices) { saw = devices.keyboard.space.pressed; } }
command Order { int count; Grain grain; }

async event(Spawned) Open(with Main)
{
    Spawn(Plank);
    mut var rack = Rack { label = "café", spare = 4 };
    mut var joint = Joint { depth = 1 };
    joint.pegs.Add(Joint { depth = 2 });
    rack.joints.Add(joint);
    rack.hooks[1] = float2(3, 4);
    rack.stock["nails"] = 90;
    rack.sizes.Add(7);
    Spawn(rack);
    await Wait.Ticks(6);
    Spawn(Plank { length = joint.depth });
}
system Saw(Hands hands, Devices devices, Time time, mut Bench bench)
{
    if (hands.saw) bench.strokes += 1;
    if (devices.keyboard.w.pressed) bench.sawdust += 0.25;
    bench.luck ^= Random.NextInt();
    bench.marks[int2(time.tick * 50, -3)] = bench.strokes + 1;
}
system Varnish(Plank plank, without Varnished) { if (plank.grain == Grain.Elm) this.Add(Varnished); }
command(Order order, PlayerID sender) Deliver() { for (var i = 0; i < order.count; i++) Spawn(Plank { grain = order.grain }); }
view Phone(Devices devices) { if (devices.keyboard.o.down) Send(Order { count = 2, grain = Grain.Elm }); }
)";

} // namespace tidepool
