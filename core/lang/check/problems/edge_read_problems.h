#pragma once

#include "core/base/diagnostic.h"

/// Reading relationships through World.
namespace tidepool::checker::problem {

inline const Problem methodNeedsRelationship{"method-needs-relationship",
                                             "'{0}' needs a relationship, and '{1}' is {2}",
                                             "declare one with 'relationship Name {{ }}'"};
inline const Problem getNeedsTarget{
    "get-needs-target", "'{0}' is a relationship, so 'Get' needs the target of an edge",
    "write 'world.Get<{0}>(entity, target)', or 'world.First<{0}>(entity)' for any target"};
inline const Problem walkOutsideLoop{"walk-outside-loop", "only 'foreach' can go through '{0}'",
                                     "write 'foreach (var item in {1}) {{ ... }}'"};
inline const Problem needsReverseIndex{"needs-reverse-index",
                                       "'{0}' goes from a target to its sources, which '{1}' does not keep",
                                       "mark '{1}' [ReverseIndex]"};
inline const Problem walkUpNeedsExclusive{
    "walk-up-needs-exclusive", "'WalkUp' needs one way up, and an entity may have several '{0}' edges",
    "mark '{0}' [Exclusive], or loop over 'world.Edges<{0}>(entity)'"};
inline const Problem localParentAsEdge{"local-parent-as-edge",
                                       "a 'ChildOf' edge holds an Entity, so it cannot name a local parent",
                                       "write 'world.Parent({0})'"};

} // namespace tidepool::checker::problem
