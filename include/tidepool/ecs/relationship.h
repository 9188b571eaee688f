#pragma once

#include <tidepool/ecs/component.h>

#include <span>

namespace tidepool::ecs {

/// Links a child to its parent, and takes the child with the parent. It cannot form a cycle.
struct ChildOf {
    static constexpr Relationship relationship{
        .exclusive = true, .sparse = true, .reverseIndex = true, .cascadeDelete = true};
};

/// The payload of a sparse relationship is read-only: add the edge again to replace it. `R` may be const.
template <class R>
using Payload = std::conditional_t<relationshipOf<std::remove_const_t<R>>->sparse, const R, R>;

/// One edge of a source, or none. It is valid for as long as a reference to a component would be.
template <class R>
struct Edge {
    Entity target;
    Payload<R>* payload = nullptr;

    explicit operator bool() const { return payload != nullptr; }
    Payload<R>& operator*() const { return *payload; }
    Payload<R>* operator->() const { return payload; }
};

/// The edges of an exclusive relationship, one for each row of a chunk.
template <class R>
struct EdgeSpan {
    std::span<const Entity> targets;
    std::span<Payload<R>> payloads;
};

/// An entity that a walk came to, and over how many edges.
struct Reached {
    Entity entity;
    int depth = 0;

    bool operator==(const Reached&) const = default;
};

} // namespace tidepool::ecs
