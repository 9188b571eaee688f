#pragma once

#include "core/ecs/world.h"
#include "tests/core/ecs/samples.h"

namespace tidepool {

/// The layout of every component of a SampleWorld that is not a tag.
struct Labelled {
    std::int32_t number = 0;
    Text label;
};

struct SampleWorld {
    TypeTable types;
    World world;
    ComponentId body = addLabelled("Body", StorageKind::Dense);
    ComponentId stunned = addLabelled("Stunned", StorageKind::Sparse);
    ComponentId health = addLabelled("Health", StorageKind::Dense);
    ComponentId rock = world.registerComponent(declareStruct(types, "Rock"));
    ComponentId marked = world.registerComponent(declareStruct(types, "Marked"), StorageKind::Sparse);

    ComponentId addLabelled(std::string name, StorageKind storage)
    {
        return world.registerComponent(
            declareStruct(types, std::move(name), {{"number", &intType}, {"label", &textType}}), storage);
    }

    Entity spawnBody(std::int32_t number, Entity scene = {})
    {
        return world.spawn({{{body, bytesOf(Labelled{number})}}}, scene);
    }

    Entity loadScene()
    {
        const Entity scene = world.reserve();
        world.spawn(scene, world.bundle({}), nullptr, scene);
        return scene;
    }

    std::int32_t previousNumber(Entity entity, ComponentId component) const
    {
        const Location location = world.locate(entity);
        return reinterpret_cast<const std::int32_t*>(
            location.chunk->previousColumn(component, 0))[location.row];
    }
};

} // namespace tidepool
