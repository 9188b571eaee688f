#include "core/lang/check/statements/statements.h"

#include "core/base/overloaded.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/assignments.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/optionals/failures.h"
#include "core/lang/check/optionals/unwrapping.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/check/statements/block_calls.h"
#include "core/lang/check/statements/loops.h"
#include "core/lang/check/statements/switches.h"

namespace tidepool::checker {
namespace {

using StmtNode = decltype(code::Stmt::node);

StmtNode checkLocal(Body& body, const syntax::LocalStmt& local, SourceRange range)
{
    const Type* type = local.type ? &resolveValueType(body, *local.type) : nullptr;
    ExprPtr value;
    if (local.value)
        value = type ? checkAs(body, *local.value, *type) : checkValue(body, *local.value);
    const auto access = local.isMutable || !value ? code::Access::Mutable : code::Access::Read;
    code::Variable& variable = addVariable(body.storage, local.name, type ? *type : *value->type, access);
    body.locals
        .declare(body.context, variable,
                 value || local.isMutable ? Local::Role::Variable : Local::Role::AssignedOnce)
        .statement = range;
    return code::Declare{&variable, std::move(value)};
}

StmtNode checkDiscard(Body& body, const syntax::DiscardStmt& discard)
{
    ExprPtr value = checkValue(body, *discard.value);
    const code::Variable& unread = body.addTemporary(*value->type, value->range);
    return code::Declare{&unread, std::move(value)};
}

/// Whether it calls the function's own Action.
bool runsBlock(const Body& body, const syntax::ExprStmt& statement)
{
    const auto* call = std::get_if<syntax::CallExpr>(&statement.expression->node);
    const auto* name = call ? std::get_if<syntax::NameExpr>(&call->callee->node) : nullptr;
    const Local* local = name ? body.locals.find(name->name) : nullptr;
    return local && local->variable->type == &actionType();
}

StmtNode checkExpressionStatement(Body& body, const syntax::Stmt& statement, const syntax::ExprStmt& node)
{
    if (!runsBlock(body, node))
        return code::Evaluate{checkSimpleStatement(body, statement)};
    const auto& call = std::get<syntax::CallExpr>(node.expression->node);
    const std::string name = body.context.quote(call.callee->range);
    if (!call.arguments.empty())
        body.context.report(problem::tooManyArguments, call.arguments.front().range, name, name + "()");
    else if (body.sortStart)
        body.context.report(problem::blockRunInSort, statement.range, name);
    return code::RunBlock{};
}

StmtNode checkIf(Body& body, const syntax::IfStmt& choice)
{
    const std::size_t firstLocal = body.locals.count();
    code::If node{.condition = checkBranchCondition(body, *choice.condition)};
    node.whenTrue = checkBranch(body, *choice.whenTrue);
    body.locals.endBindings(firstLocal);
    if (choice.whenFalse)
        node.whenFalse = checkBranch(body, *choice.whenFalse);
    return node;
}

StmtNode checkReturn(Body& body, const syntax::ReturnStmt& exit, SourceRange range)
{
    const Type& result = *body.result;
    const bool givesNothing = &result == &builtin::nothing();
    if (exit.value && givesNothing)
        body.context.report(problem::unexpectedReturnValue, exit.value->range);
    else if (!exit.value && !givesNothing && !isInvalid(result))
        body.context.report(problem::returnNeedsValue, range, result.name);
    ExprPtr value = exit.value ? checkAs(body, *exit.value, givesNothing ? invalidType() : result) : nullptr;
    return code::Return{asSuccess(body, std::move(value), range)};
}

StmtNode checkJump(Body& body, StmtNode jump, bool isAllowed, SourceRange range)
{
    if (isAllowed)
        return jump;
    const bool isBreak = std::holds_alternative<code::Break>(jump);
    return code::Evaluate{fail(body.context, problem::strayJump, range, isBreak ? "break" : "continue",
                               isBreak ? "a loop or a switch" : "a loop")};
}

} // namespace

code::Block checkBlock(Body& body, std::span<const syntax::Stmt> statements)
{
    BlockBuilder block(body);
    for (const syntax::Stmt& statement : statements)
        checkStatement(body, statement);
    return block.finish();
}

code::Block checkBranch(Body& body, const syntax::Stmt& statement)
{
    const auto* braced = std::get_if<syntax::Block>(&statement.node);
    return braced ? checkBlock(body, braced->statements) : checkBlock(body, {&statement, 1});
}

void checkStatement(Body& body, const syntax::Stmt& statement)
{
    using namespace syntax;
    const SourceRange range = statement.range;
    StmtNode node = std::visit(
        Overloaded{
            [&](const ErrorStmt&) -> StmtNode { return code::Evaluate{makeInvalid(range)}; },
            [&](const Block& block) -> StmtNode { return checkBlock(body, block.statements); },
            [&](const LocalStmt& local) -> StmtNode { return checkLocal(body, local, range); },
            [&](const AssignStmt&) -> StmtNode {
                return code::Evaluate{checkSimpleStatement(body, statement)};
            },
            [&](const DiscardStmt& discard) -> StmtNode { return checkDiscard(body, discard); },
            [&](const ExprStmt& call) -> StmtNode { return checkExpressionStatement(body, statement, call); },
            [&](const BlockCallStmt& call) -> StmtNode {
                return checkBlockCall(body, call.calls, call.block).node;
            },
            [&](const IfStmt& choice) -> StmtNode { return checkIf(body, choice); },
            [&](const WhileStmt& loop) -> StmtNode { return checkWhile(body, loop, range); },
            [&](const ForStmt& loop) -> StmtNode { return checkFor(body, loop, range); },
            [&](const ForEachStmt& loop) -> StmtNode { return checkForEach(body, loop, range); },
            [&](const SwitchStmt& choice) -> StmtNode { return checkSwitch(body, choice); },
            [&](const BreakStmt&) -> StmtNode {
                return checkJump(body, code::Break{}, body.canBreak, range);
            },
            [&](const ContinueStmt&) -> StmtNode {
                return checkJump(body, code::Continue{}, body.canContinue, range);
            },
            [&](const ReturnStmt& exit) -> StmtNode { return checkReturn(body, exit, range); },
            [&](const FailStmt& failure) -> StmtNode { return checkFail(body, failure, range); },
            [&](const DeferStmt& deferred) -> StmtNode {
                return code::Defer{checkExpression(body, *deferred.call)};
            },
        },
        statement.node);
    body.statements->push_back({range, std::move(node)});
}

ExprPtr checkSimpleStatement(Body& body, const syntax::Stmt& statement)
{
    if (const auto* assignment = std::get_if<syntax::AssignStmt>(&statement.node))
        return checkAssignment(body, *assignment, statement.range);
    if (const auto* discard = std::get_if<syntax::DiscardStmt>(&statement.node))
        return checkValue(body, *discard->value);
    ExprPtr expression = checkExpression(body, *std::get<syntax::ExprStmt>(statement.node).expression);
    if (auto* increment = std::get_if<code::Assign>(&expression->node)) {
        increment->gives = code::Assign::Gives::Nothing;
        expression->type = &builtin::nothing();
    }
    return warnOfIgnoredFailure(body, std::move(expression));
}

} // namespace tidepool::checker
