#include "core/lang/analysis/walker.h"

#include "core/base/overloaded.h"
#include "core/lang/program/operands.h"

namespace tidepool::code {

void Walker::walk(const Block& block)
{
    for (const Stmt& statement : block.statements)
        walk(statement);
}

void Walker::walk(const Stmt& statement)
{
    ++m_nesting;
    if (enter(statement))
        walkChildren(statement);
    --m_nesting;
}

void Walker::walk(const Expr& expression)
{
    ++m_nesting;
    if (enter(expression))
        walkChildren(expression);
    --m_nesting;
}

void Walker::walkChildren(const Stmt& statement)
{
    std::visit(Overloaded{
                   [&](const Block& node) { walk(node); },
                   [&](const Declare& node) { walkIfAny(node.value); },
                   [&](const Evaluate& node) { walk(*node.expression); },
                   [&](const If& node) {
                       walk(*node.condition);
                       walk(node.whenTrue);
                       walk(node.whenFalse);
                   },
                   [&](const Loop& node) {
                       walkIfAny(node.condition);
                       walk(node.body);
                       walkIfAny(node.step);
                   },
                   [&](const ForEach& node) {
                       walk(*node.source);
                       walk(node.body);
                   },
                   [&](const ForEachRow& node) { walk(node.body); },
                   [&](const Switch& node) {
                       walk(*node.subject);
                       for (const Switch::Section& section : node.sections)
                           walk(section.body);
                   },
                   [&](const Sort& node) {
                       walk(*node.list);
                       walk(node.comesFirst);
                   },
                   [&](const Return& node) { walkIfAny(node.value); },
                   [&](const Defer& node) { walk(*node.call); },
                   [](const Break&) {},
                   [](const Continue&) {},
                   [](const RunBlock&) {},
               },
               statement.node);
}

void Walker::walkChildren(const Expr& expression)
{
    if (const auto* sequence = std::get_if<Sequence>(&expression.node)) {
        for (const Stmt& statement : sequence->statements)
            walk(statement);
    }
    forEachOperand(expression, [this](const Expr& operand) { walk(operand); });
    if (const auto* call = std::get_if<Call>(&expression.node); call && call->block)
        walk(*call->block);
}

void Walker::walkIfAny(const ExprPtr& expression)
{
    if (expression)
        walk(*expression);
}

} // namespace tidepool::code
