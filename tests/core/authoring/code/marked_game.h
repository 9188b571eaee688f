#pragma once

namespace tidepool::authoring {

/// Every place that a name can stand in. `@` marks those of the component, `%` of its field, `^` of
/// the enum, `~` of its member and `&` of the prefab. The same words without a mark mean other things.
inline constexpr auto markedCode = R"tide(
// Ball, size, Mood, Wild and Toy.
enum ^Mood { Calm, ~Wild = int(^Mood.Calm) + 4 }
enum Other { Wild }
using Orb = @Ball;
struct Crate { float size; ^Mood mood = .~Wild; }
namespace Farm { component Ball { float size; } }
component @Ball
{
    [Clamp(0, int(^Mood.~Wild))] float %size = 1;
    List<^Mood> moods = [.Calm, ^Mood.~Wild];
    float Twice() { return %size + (/* size */ %size); }
    float Shadowed(float size) { return size; }
    float area { get { return %size * %size; } set { %size = value; } }
}
scene Main { }
float SizeOf(int thing, @Ball ball) { return ball.%size; }
int Check(^Mood mood = .~Wild) fails ^Mood
{
    if (mood == .~Wild) fail ^Mood.~Wild;
    return ^Mood.Count();
}
event(Spawned) Start(with Main)
{
    Spawn(@Ball { %size = 2 }, Farm.Ball { size = 3 });
    Spawn(&Toy, (@Ball)).Remove(@Ball);
    Scene.Load(&Toy);
    Spawn(Orb { %size = Crate { size = 1 }.size });
}
[Stage(^Mood.~Wild)]
system Grow(mut @Ball ball, without Farm.Ball, World world, query (@Ball ball) others)
{
    ball.%size += world.Get<@Ball>(this).%size + SizeOf(1, ball);
    foreach (var other in others) Debug.Log($"size {other.ball.%size:F1} {^Mood.~Wild} {Other.Wild}");
    switch (^Mood(1))
    {
        case .~Wild: break;
        case ^Mood.Calm: break;
    }
    if (Check() is ^Mood.~Wild) ball.%size = ball.moods[0] switch { .~Wild => 1, _ => 2 };
}
[Before(^Mood.~Wild), Before(Tag(with @Ball))]
system Early() { }
system Tag(with @Ball) { }
system Tag(with Farm.Ball) { }
)tide";

inline constexpr auto markedScenes = R"tide(
prefab &Toy { @Ball { %size = 2, moods = [.~Wild, ^Mood.~Wild] }; }
prefab Room { entity Toy : &Toy { @Ball { %size = 3 }; } entity Ball { Farm.Ball { size = 1 }; } }
)tide";

} // namespace tidepool::authoring
