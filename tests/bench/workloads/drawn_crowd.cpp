#include "tests/bench/workloads/drawn_crowd.h"

#include "core/lang/compile.h"

#include <fmt/core.h>

#include <array>

namespace tidepool {
namespace {

constexpr float crowdTickSeconds = 1.0F / 64;

constexpr std::string_view crowdSource = R"(
settings { tickRate = 64; }
scene Main { }
event(Spawned) Fill(with Main)
{
    for (var i = 0; i < Count; i++)
    {
        var place = float2(i % 400 - 200, i / 400 - 125) * 0.035;
        var drift = float2(i % 7 - 3, i % 5 - 2) * 0.01 + 0.005;
        Place(place, drift, 0.02 + i % 3 * 0.01, Color(i % 11 / 10.0, i % 13 / 12.0, 1));
    }
}
)";

constexpr std::string_view dotsSource = R"(
component Dot { float2 position; float2 velocity; float radius; Color color; }
void Place(float2 place, float2 drift, float radius, Color color)
{
    Spawn(Dot { position = place, velocity = drift, radius = radius, color = color });
}
system Move(mut Dot dot, Time time) { dot.position += dot.velocity * time.dt; }
view Aim() { Draw.SetCamera(float2(0), 5); }
)";

constexpr std::string_view basicsCrowdSource = R"(
using Basics;
void Place(float2 place, float2 drift, float radius, Color color)
{
    Spawn(Transform { localPosition = float3(place, 0) }, Velocity { linear = drift },
          Circle { radius = radius, color = color });
}
)";

std::shared_ptr<const Program> compileCrowd(const CrowdLook& look)
{
    Sources sources;
    sources.add("crowd.tide", fmt::format("{}const int Count = {};", crowdSource, DrawnCrowd::count));
    if (look.drawing.empty()) {
        sources.add("look.tide", std::string(basicsCrowdSource));
        sources.add("tide.packages", "basics");
    } else {
        sources.add("look.tide", fmt::format("{}view Show(Dot dot) {{ {} }}", dotsSource, look.drawing));
    }
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.diagnostics.empty())
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

} // namespace

std::span<const CrowdLook> crowdLooks()
{
    static constexpr std::array<CrowdLook, 7> looks{{
        {"circles", "Draw.Circle(dot.position, dot.radius, dot.color);"},
        {"rectangles", "Draw.Rect(dot.position, float2(dot.radius), dot.color);"},
        {"rounded rectangles", "Draw.RoundRect(dot.position, float2(dot.radius), 0.01, dot.color);"},
        {"thin lines", "Draw.Line(dot.position, dot.position + dot.velocity, dot.color);"},
        {"wide lines", "Draw.Line(dot.position, dot.position + dot.velocity, dot.radius, dot.color);"},
        {"sprites", "Draw.Sprite(Texture { }, dot.position, float2(dot.radius), dot.color);"},
        {"circles of the basics package", ""},
    }};
    return looks;
}

DrawnCrowd::DrawnCrowd(const CrowdLook& look) : m_game(compileCrowd(look), {.threading = {1}})
{
    m_game.start();
    m_game.frame(1.5F * crowdTickSeconds, {});
}

void DrawnCrowd::advance()
{
    m_game.frame(crowdTickSeconds, {});
}

std::shared_ptr<const DrawList> DrawnCrowd::record()
{
    std::shared_ptr<const DrawList> picture = m_game.frame(0, {});
    if (m_game.fault())
        throw GameError("the crowd's game has failed");
    return picture;
}

} // namespace tidepool
