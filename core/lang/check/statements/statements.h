#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Checks statements as a scope of their own.
code::Block checkBlock(Body& body, std::span<const syntax::Stmt> statements);
/// The same for the body of an `if` or a loop, which need not have braces.
code::Block checkBranch(Body& body, const syntax::Stmt& statement);

/// Adds what the statement becomes to the current block.
void checkStatement(Body& body, const syntax::Stmt& statement);

/// An assignment, a call, `++` or `_ =`, as one expression.
ExprPtr checkSimpleStatement(Body& body, const syntax::Stmt& statement);

/// A new block, in which statements are added and locals declared until it is finished.
class BlockBuilder {
public:
    explicit BlockBuilder(Body& body) : m_scope(body.locals), m_target(body.statements, &m_block.statements)
    {}

    code::Block finish() { return std::move(m_block); }

private:
    code::Block m_block;
    Locals::Scope m_scope;
    ScopedValue<std::vector<code::Stmt>*> m_target;
};

} // namespace tidepool::checker
