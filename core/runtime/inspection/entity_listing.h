#pragma once

#include "core/runtime/inspection.h"
#include "core/runtime/world/running_world.h"

namespace tidepool {

/// `match` may be null.
EntityList listEntities(const RunningWorld* match, const RunningWorld& local);
/// Nothing if the entity is not alive.
std::optional<InspectedEntity> inspectEntity(const RunningWorld& world, Entity entity);
std::vector<InspectedSingleton> inspectSingletons(const Worlds& worlds);
/// Each combination of components and relationships that some entity has, sorted and without ChildOf.
std::vector<std::vector<ComponentId>> componentSetsOf(const RunningWorld& world);

} // namespace tidepool
