#pragma once

#include <string>

namespace tidepool::reloaded_games {

inline const std::string harbour = R"(
enum Rig { Sloop, Ketch, Yawl }
struct Crate { int kilos; }
component Boat { int speed = 1; Rig rig; Rig spare; string name; int crew; List<Crate> hold; Entity tender; }
component Moored { }
component Rust { int spots; }
singleton Tide { int level; }
singleton Gulls { int count; }
local singleton Eye { int frames; }
event(Spawned) Launch(with Main)
{
    Spawn(Rust).Destroy();
    var tender = Spawn(Boat { name = "Pip" }, Rust);
    Spawn(Boat { rig = Rig.Yawl, spare = Rig.Ketch, name = "Wren", crew = 3, hold = [Crate { kilos = 7 }],
                 tender = tender }, Moored);
}
system Rise(mut Tide tide) { tide.level += 1; }
view Look(mut Eye eye) { eye.frames += 1; }
// more
)";

inline const std::string rowing = R"(
input Oars { int pull; Sample(Devices devices) { pull = devices.keyboard.space.pressed ? 1 : 0; } }
command Push { int strength; }
component Skiff { int way = 100; }
singleton Log { int pushed; }
event(Spawned) Launch(with Main) { Spawn(Skiff, Owner { player = PlayerID(0) }); }
system Row(mut Skiff skiff, Oars oars) { skiff.way += int(oars.pull * 1); }
command(Push push, PlayerID sender) Shove(mut Log log) { log.pushed += int(push.strength); }
view Hands(Devices devices) { if (devices.keyboard.space.down) Send(Push { strength = 5 }); }
)";

inline const std::string bells = R"(
enum Tone { Low, High }
struct Peal { int count; Tone tone; }
local singleton Ear { int heard; }
int Louder(int volume) { return volume + 1; }
async void Pause() { await Wait.Ticks(2); }
async event(Spawned) Ring(with Main)
{
    var peal = Peal { count = 4, tone = Tone.High };
    mut Map<string, Peal> peals = [];
    peals["gone"] = peal; peals["a"] = peal; peals["b"] = peal; peals["c"] = peal;
    peals.Remove("gone");
    foreach (var entry in peals) { await Pause(); Debug.Log($"{entry.key} {Louder(entry.value.count)} {entry.value.tone}"); }
}
async void Echo(string word) { await Wait.Frames(5); Debug.Log(word); }
view Listen(mut Ear ear) { ear.heard += 1; if (ear.heard == 1) Echo("echo"); }
)";

inline const std::string quay = R"(
component Post { int height; }
prefab Pier { entity Lamp { Post; } }
prefab Quay
{
    entity North : Pier { }
    entity Bollard { Post { height = 1 }; }
    entity Bench { }
}
event(Spawned) Build(with Main) { Scene.Load(Quay); Spawn(Post { height = 9 }); }
)";

inline const std::string chains = R"(
struct Link { int depth; List<Link> next; }
singleton Chain { Link deep; Link wide; }
event(Spawned) Forge(with Main, mut Chain chain)
{
    for (var i = 1; i <= 100000; i++) chain.deep = Link { depth = i, next = [chain.deep] };
    for (var i = 1; i <= 100; i++) chain.wide = Link { depth = i, next = [chain.wide, chain.wide] };
}
system Tell(Chain chain)
{
    mut var count = 0;
    for (var link = chain.deep; link.next.count > 0; link = link.next[0]) count++;
    Debug.Log($"{count} {chain.wide.next[1].next[0].depth}");
})";

} // namespace tidepool::reloaded_games
