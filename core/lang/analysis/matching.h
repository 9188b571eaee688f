#pragma once

#include "core/lang/program/program.h"

#include <functional>
#include <span>

namespace tidepool {

/// What filters can see of an entity.
struct EntityShape {
    /// Sparse ones included, in any order.
    std::span<const ComponentId> components;
    /// Those of the scene that owns it; empty if none does.
    std::span<const ComponentId> sceneComponents;
    code::WorldKind world = code::WorldKind::Match;
    /// Those in which it has edges, but for ChildOf.
    std::span<const ComponentId> relationships;
    bool hasParent = false;
    /// Whether it has an edge to the target that a filter names. If this is empty, such filters ask no more
    /// than for some edge.
    std::function<bool(const code::RoutineParameter&)> hasEdgeTo;
};

/// Why a system or a view does not run for an entity.
struct Mismatch {
    /// `needs Fuel`, `excludes Frozen`, `runs once, for no entity`
    std::string text;
    /// The parameter that fails, or else the routine's name.
    SourceRange range;
};

/// The first parameter that fails; nothing if the routine runs for the entity. Filters on
/// ownership depend on who plays, and count as passed.
std::optional<Mismatch> findMismatch(const Program& program, const code::Routine& routine,
                                     const EntityShape& entity);

} // namespace tidepool
