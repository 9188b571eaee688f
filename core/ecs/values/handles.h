#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/values/value.h"

#include <functional>

// The Entity and LocalEntity handles inside values, at any depth, map keys included.

namespace tidepool {

/// Stands for the entity that some code spawned `index`-th, until that entity has an id.
/// Its `slot()` is the index.
constexpr Entity temporaryEntity(std::uint32_t index)
{
    return Entity::of(index, 2);
}

/// Gives the real handle for a temporary one.
using HandleResolver = std::function<Entity(Entity temporary)>;

bool canHoldEntities(const Type& type);
/// A container that the value holds several times is visited once.
void visitEntities(ValueView value, const std::function<void(Entity)>& visit);
/// Containers that hold no temporary handle stay shared.
void patchTemporaries(const Type& type, std::byte* value, const HandleResolver& resolve);
/// The same for a packed row of values.
void patchTemporaries(const Type& type, std::byte* values, std::size_t count, const HandleResolver& resolve);

} // namespace tidepool
