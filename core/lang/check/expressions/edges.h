#pragma once

#include "core/lang/check/calls/request.h"

/// Edges as values, and what keeps their targets from being written.
namespace tidepool::checker {

/// Null unless the type is that of an edge.
const TypeSymbol* relationshipOf(const Context& context, const Type& type);

/// `Likes(bob)`, with the payload's defaults.
ExprPtr constructEdge(Body& body, const Type& edge, CallRequest request);
/// The first field of the literal `Follows(leader) { ... }`. Null for a plain record of another type.
ExprPtr checkTargetOfLiteral(Body& body, const Type& type, const syntax::RecordExpr& literal);

/// Whether entities of that world can be the sources of its edges.
bool requireEdgesIn(Body& body, const TypeSymbol& relationship, code::WorldKind world, SourceRange range);

/// Reports a write that could change the target of an edge. One that `replaces` gives the place a new value.
bool requireSameTarget(Body& body, const code::Expr& place, bool replaces);
/// Reports `world.Set` with any relationship, and `world.Edit` with one that has no single edge in a column.
bool requireEditableEdge(Context& context, const TypeSymbol& relationship, bool replaces, SourceRange range);

} // namespace tidepool::checker
