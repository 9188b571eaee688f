#pragma once

#include "core/ecs/relationships/traits.h"
#include "core/ecs/values/native_operations.h"
#include "core/ecs/values/type.h"

#include <tidepool/ecs/detail/component_type.h>

namespace tidepool::ecs::detail {

struct ComponentType {
    /// Counts the types of the process in the order of their first use. No result may depend on it.
    std::size_t index = 0;
    /// The C++ object: one opaque leaf, or none for a tag.
    Type object;
    /// For a relationship: the target, and then the object.
    Type edge;
    NativeOperations operations;
    std::optional<RelationshipTraits> relationship;
    bool isChildOf = false;
    bool isHashable = false;

    const std::string& name() const { return object.name; }
    bool isTag() const { return object.leaves.empty(); }
    /// Where a store has the object's column.
    std::size_t leaf() const { return relationship ? 1 : 0; }
};

/// Lets images copy the type's objects from now on.
void allowCopies(const Copier& copier);

/// A chunk's worth of tags, which all entities share.
void* tagCells();

} // namespace tidepool::ecs::detail
