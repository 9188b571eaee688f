#pragma once

#include "core/ir/lower/lowering.h"

/// Reading relationships through World, where that differs from reading a component.
namespace tidepool::ir {

/// Whether it asks for the edge to one target, or for a list of edges or entities.
bool isEdgeRead(const code::ComponentCall& call);
Place lowerEdgeRead(Lowering& lowering, const code::ComponentCall& call, const code::Expr& expression);

/// Takes the steps of a WalkUp one at a time, so that a loop which stops early never meets the limit.
class UpwardWalk {
public:
    /// Emits what comes before the loop.
    UpwardWalk(Lowering& lowering, const code::ComponentCall& call, SourceRange range);

    /// Emits one step, which fills in a `Reached` or leaves by `end`.
    void advance(const code::Variable& reached, Label end) const;

private:
    Lowering& m_lowering;
    ComponentId m_relationship;
    SourceRange m_range;
    Place m_entity;
    Place m_maxDepth;
    Place m_depth;
};

} // namespace tidepool::ir
