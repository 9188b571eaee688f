#pragma once

#include "core/lang/program/code.h"

namespace tidepool::code {

/// Visits every statement and expression, parents first, and children in the order they run.
/// It does not follow calls.
class Walker {
public:
    virtual ~Walker() = default;

    void walk(const Block& block);
    void walk(const Stmt& statement);
    void walk(const Expr& expression);

protected:
    /// To pass over a node's children, or walk them in its own way, an override returns false.
    virtual bool enter(const Stmt&) { return true; }
    virtual bool enter(const Expr&) { return true; }
    /// How many nodes lie around the one that is entered, itself included.
    int nesting() const { return m_nesting; }

private:
    void walkChildren(const Stmt& statement);
    void walkChildren(const Expr& expression);
    void walkIfAny(const ExprPtr& expression);

    int m_nesting = 0;
};

} // namespace tidepool::code
