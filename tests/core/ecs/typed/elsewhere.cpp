#include "tests/core/ecs/typed/sample_types.h"

namespace tidepool::ecs::samples {
namespace {

struct Secret {
    int number = 7;
};

} // namespace

void addFromElsewhere(World& world, Entity entity)
{
    world.add<Position>(entity, 3.0f, 4.0f);
    world.add<Secret>(entity);
}

int secretFromElsewhere(const World& world, Entity entity)
{
    return world.get<Secret>(entity).number;
}

} // namespace tidepool::ecs::samples
