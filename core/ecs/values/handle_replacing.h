#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/value.h"

#include <map>

namespace tidepool {

/// At any depth, map keys included. Containers that hold none of those handles stay shared.
void replaceHandles(Value& value, const std::map<Entity, Entity>& replacements);

} // namespace tidepool
