#pragma once

#include "core/runtime/inspection.h"
#include "core/runtime/world/portable_names.h"

namespace tidepool {

/// Where a value is, by names, so that it means the same after the code has changed.
struct FieldAddress {
    /// Null for a singleton.
    Entity entity;
    /// The component or singleton. With an empty name, the address stands for the entity's place in the
    /// world, as a `float3`.
    DeclarationName owner;
    /// The name of each field on the way, or the index of an element. Empty for the whole.
    std::vector<std::string> path;
    /// For a relationship: which edge, or null for whichever is the first.
    Entity target;

    /// The path must lead somewhere in the type.
    static FieldAddress of(const Program& program, Entity entity, const Type& owner, const FieldPath& path,
                           Entity target = {});
    static FieldAddress placeOf(Entity entity) { return {entity}; }

    bool isPlace() const { return owner.name.empty(); }
    /// Such as `Ship.guns[2].heat`, or `Likes(2:1).strength`.
    std::string text() const;

    auto operator<=>(const FieldAddress&) const = default;
};

/// An address as one program knows it.
struct BoundField {
    Entity entity;
    std::variant<ComponentId, SingletonId> owner;
    FieldPath path;
    const Type* type = nullptr;
    Entity target;

    /// Nothing if the program has no such field.
    static std::optional<BoundField> of(const FieldAddress& address, const Program& program);
    /// Without a type if the world has no such value now.
    Value readFrom(const RunningWorld& world) const;
};

/// In the world, as a `float3`; without a type if the entity is gone or has no place.
Value placeIn(const RunningWorld& world, Entity entity);

} // namespace tidepool
