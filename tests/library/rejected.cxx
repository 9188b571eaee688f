// Must not compile, and the compiler must say what each `reject` comment does.

#include <tidepool/ecs.h>

using namespace tidepool::ecs;

struct Health {
    int points;
};
struct Likes {
    static constexpr Relationship relationship{};
};
struct Owns {
    static constexpr Relationship relationship{.exclusive = true, .cascadeDelete = true};
};

void misuse(World& world, const World& readOnly, Entity entity)
{
    world.has<Owns>(entity);                         // reject: cascadeDelete needs exclusive and reverseIndex
    world.with<ChildOf>(entity).count();             // reject: only a dense relationship can be filtered
    world.sources<Likes>(entity);                    // reject: sources needs a relationship with reverseIndex
    world.traverse<Likes>(entity);                   // reject: traverse needs a relationship with reverseIndex
    world.walkUp<Likes>(entity, [](Entity, int) {}); // reject: walkUp needs an exclusive relationship
    world.each([](Edge<Likes>) {});                  // reject: only an exclusive relationship can be a parameter
    world.each([](const ChildOf&) {});               // reject: take a relationship as Edge<R>
    world.each([](auto&) {});                        // reject: give each parameter a type
    world.each([](Health&) { return false; });       // reject: returning false does not end a loop
    readOnly.each([](Health&) {});                   // reject: a const world gives const components
    world.create(Health{}, Health{});                // reject: an entity has one component of each type
    world.snapshot<std::unique_ptr<int>>();          // reject: a snapshot needs a copy constructor
}

void misuse(Schedule& schedule, Lookup<const Health> lookup, Entity entity)
{
    schedule.add("A", [](World&) {});          // reject: a system cannot take the world
    schedule.add("B", [n = 0](Health&) mutable { ++n; }); // reject: threads share a system that runs for entities
    schedule.add("C", [](const Commands&) {}); // reject: take Commands by reference
    lookup.targets<Likes>(entity);             // reject: list this type in the Lookup
    lookup.each([](Health&) {});               // reject: list each type in the Lookup, and without const
}
