#include <tidepool/ecs.h>

#include <cstdio>

#if __has_include("core/ecs/world.h")
#error "private headers are within reach"
#endif

using namespace tidepool::ecs;

struct Walker {
    std::string name;
    int place = 0;
};

struct Pace {
    int steps = 0;
};

struct Asleep {};

int main()
{
    World world;
    world.create(Pace{3});
    world.create(Walker{"Ann"});

    Schedule schedule;
    schedule.add("Rest", [] {});
    schedule.add("Walk", [](Walker& walker, Singleton<const Pace> pace, Without<Asleep>, Lookup<const Pace>,
                            Commands&) { walker.place += pace->steps; });
    schedule.tick(world);
    schedule.tick(world);

    world.each([](const Walker& walker) { std::printf("%s is at %d\n", walker.name.c_str(), walker.place); });
}
