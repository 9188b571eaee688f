#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"

#include <fmt/core.h>
#include <tidepool/ecs.h>

#include <stdexcept>

namespace tidepool {
namespace {

struct Place {
    float x = 0;
    float y = 0;
};

struct Drift {
    float x = 0;
    float y = 0;
};

// Out of line, so that neither is merged with the rounds around it.

[[gnu::noinline]] void driftArrays(std::vector<Place>& places, const std::vector<Drift>& drifts)
{
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index].x += drifts[index].x * 0.25f;
        places[index].y += drifts[index].y * 0.25f;
    }
}

[[gnu::noinline]] void driftEntities(ecs::World& world)
{
    world.each([](Place& place, const Drift& drift) {
        place.x += drift.x * 0.25f;
        place.y += drift.y * 0.25f;
    });
}

/// Each entity but the root is a child of an earlier one, and has up to `fanOut` children.
double secondsToCascade(std::size_t count, std::size_t fanOut)
{
    Samples samples;
    while (samples.count() < 5) {
        ecs::World world(count);
        std::vector<Entity> nodes{world.create(Place{})};
        for (std::size_t index = 1; index < count; ++index) {
            nodes.push_back(world.create(Place{}));
            world.add<ecs::ChildOf>(nodes[index], nodes[(index - 1) / fanOut]);
        }
        samples.take([&] { world.destroy(nodes.front()); });
        if (world.entityCount() > 0)
            throw std::runtime_error("the cascade left entities behind");
    }
    return samples.medianSeconds();
}

} // namespace

void timeLibraryLoop()
{
    constexpr std::size_t count = 1'000'000;
    ecs::World world(count);
    std::vector<Place> places(count);
    std::vector<Drift> drifts(count);
    for (std::size_t index = 0; index < count; ++index) {
        drifts[index] = {static_cast<float>(index % 7), static_cast<float>(index % 11)};
        world.create(Place{}, drifts[index]);
    }
    Samples plain;
    Samples each;
    while (plain.count() < 1001) {
        plain.take([&] { driftArrays(places, drifts); });
        each.take([&] { driftEntities(world); });
    }
    world.each([&](Entity entity, const Place& place) {
        if (place.x != places[entity.slot()].x || place.y != places[entity.slot()].y)
            throw std::runtime_error("the entities and the arrays differ");
    });
    fmt::print("  {:<36}{:>9.1f} us\n", "a plain loop over two arrays", plain.medianSeconds() * 1e6);
    fmt::print("  {:<36}{:>9.1f} us   {:.2f} times as long; target: under 1.1\n", "each",
               each.medianSeconds() * 1e6, each.medianSeconds() / plain.medianSeconds());
}

void timeLibraryCascades()
{
    for (const auto& [shape, fanOut] : {std::pair{"tree", 4}, std::pair{"chain", 1}}) {
        for (const std::size_t count : {100'000, 1'000'000}) {
            const double seconds = secondsToCascade(count, fanOut);
            fmt::print("  {:<36}{:>9.1f} ms   {:.0f} ns an entity\n", fmt::format("a {} of {}", shape, count),
                       seconds * 1e3, seconds * 1e9 / static_cast<double>(count));
        }
    }
}

void timeLibrarySparseTargets()
{
    ecs::World world;
    std::vector<std::pair<Entity, Entity>> pairs(100'000);
    for (auto& [source, target] : pairs) {
        source = world.create(Place{});
        target = world.create(Place{});
    }
    const std::size_t before = world.archetypeCount();
    Samples samples;
    samples.take([&] {
        for (const auto& [source, target] : pairs)
            world.add<ecs::ChildOf>(source, target);
    });
    fmt::print("  {:<36}{:>9.1f} ms   {} archetypes added; target: 0\n", "linking to each",
               samples.medianSeconds() * 1e3, world.archetypeCount() - before);
}

} // namespace tidepool
