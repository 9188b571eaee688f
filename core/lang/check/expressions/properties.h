#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/expressions/build.h"

#include <span>
#include <vector>

namespace tidepool::checker {

/// Calls the getter among the `accessors` of one property.
ExprPtr readProperty(Body& body, std::span<FunctionSymbol* const> accessors, ExprPtr receiver,
                     SourceRange range);

/// Whether it is the whole of a property that a type declares.
bool isProperty(const Context& context, const code::Expr& expression);

/// Turns a write to a property, or to a part of one, into three steps: get a copy, change it, set it.
/// A write to anything else passes through as it is.
class PropertyWrite {
public:
    /// Points `target` at the copy, or makes it invalid if the property cannot be set.
    PropertyWrite(Body& body, ExprPtr& target, bool readsTarget);

    /// Puts the getting and setting around `write`, whose value it keeps.
    ExprPtr finish(ExprPtr write);

private:
    bool open(ExprPtr& place, bool readsPlace);
    void pinIndexes(ExprPtr& place);

    Body& m_body;
    std::vector<code::Stmt> m_gets;
    /// In the order of their gets, which is the reverse of the one they run in.
    std::vector<ExprPtr> m_sets;
};

} // namespace tidepool::checker
