#pragma once

/// A tiny game with one of most things: kinds of field, relationships, a prefab, and entities that come and
/// go.
namespace tidepool::monkey_game {

constexpr auto code = R"(enum Rig { Sloop, Ketch }

component Boat
{
    float speed = 1;
    [Clamp(0, 1)] float sail;
    Color hull = Color.red;
    Rig rig;
    bool isMoored;
    string motto;
    List<float> tacks;
    Map<string, int> stores;
    Entity tows;
}
component Gull { float2 position; int age; }
[Sparse] component Wet { }
relationship Likes { float strength = 1; }
[Exclusive, ReverseIndex, CascadeDelete, Sparse] relationship DockedAt { }
singleton Weather { int gusts; }

system Sail(mut Transform transform, Boat boat) { transform.localPosition.x += boat.speed * 0.002; }

system Hatch(mut Weather weather)
{
    if (weather.gusts % 8 == 0) Spawn(Gull { position = float2(-3, -3) });
    weather.gusts += 1;
}

system Glide(mut Gull gull)
{
    gull.position.x += 0.2;
    gull.age += 1;
    if (gull.age == 5) this.Add(Wet);
    if (gull.age > 20) this.Destroy();
}

view Aim() { Draw.SetCamera(float2(0), 5); }
view Boats(Boat boat, World world) { Draw.Rect(world.LocalToWorld(this).c3.xy, float2(1.5), boat.hull); }
view Gulls(Gull gull) { Draw.Circle(gull.position, 0.5, Color.green); }
)";

constexpr auto scenes = R"(prefab Barge
{
    Transform;
    entity Cargo { Transform; Boat { tows = Flag }; }
    entity Flag { Transform; }
}

prefab Main
{
    entity Port { Transform { localPosition = float3(-3, 0, 0) }; Boat { speed = 0 }; }
    // Keeps its comment.
    entity Ferry
    {
        Transform { localPosition = float3(0, 3, 0) };
        Boat { tacks = [45deg, 1], tows = Tug };
        DockedAt(Port);
        entity Dinghy { Transform { localPosition = float3(2, 0, 0) }; Boat; }
    }
    entity Tug { Transform { localPosition = float3(3, 0, 0) }; Boat; Likes(Ferry) { strength = 2 }; }
    entity Lighter : Barge { Transform { localPosition = float3(0, -2, 0) }; }
}
)";

} // namespace tidepool::monkey_game
