#pragma once

#include "core/ecs/entity.h"

namespace tidepool {

/// How the edges of one relationship behave.
struct RelationshipTraits {
    /// A source has one edge at most, and a new target replaces the old.
    bool isExclusive = false;
    /// Edges move no entity. Otherwise each target has archetypes of its own, which a query can pick.
    bool isSparse = false;
    /// A target knows its sources, and the edges go when it does.
    bool hasReverseIndex = false;
    /// The sources go with their target. It needs `isExclusive` and `hasReverseIndex`.
    bool cascadesDelete = false;
    /// Snapshots that are saved leave the edges out.
    bool isTransient = false;

    bool isValid() const { return !cascadesDelete || (isExclusive && hasReverseIndex); }
    bool operator==(const RelationshipTraits&) const = default;
};

inline constexpr RelationshipTraits traitsOfChildOf{
    .isExclusive = true, .isSparse = true, .hasReverseIndex = true, .cascadesDelete = true};

/// A dense relationship with one of its targets: a part of an archetype, or of a filter.
struct Targeting {
    ComponentId relationship{};
    Entity target;

    auto operator<=>(const Targeting&) const = default;
};

/// What came of asking for an edge. Unless it is Done, nothing has changed.
enum class Linking : std::uint8_t {
    Done,
    SourceIsGone,
    TargetIsGone,
    SourceIsScene,  ///< A scene goes only by being unloaded, so it has no edge that cascades.
    WouldFormCycle, ///< Only parents are kept from it.
    TooManyTargets, ///< The world has `mostTargetArchetypes` already.
};

} // namespace tidepool
