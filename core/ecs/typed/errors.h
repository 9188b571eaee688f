#pragma once

#include "core/ecs/typed/component_type.h"

#include <tidepool/ecs/error.h>

// The wording of what a typed world throws. A target is ignored unless the type is a relationship.

namespace tidepool::ecs::detail {

Error refusedAdd(Linking outcome, Entity entity, const ComponentType& type, Entity target);
Error failedGet(bool isAlive, Entity entity, const ComponentType& type, Entity target);
Error walkTooDeep(Entity entity, const ComponentType& type, int maxDepth);
Error notCopyable(const ComponentType& type);
Error notHashable(const ComponentType& type);
Error insideLoop(std::string_view function);

} // namespace tidepool::ecs::detail
