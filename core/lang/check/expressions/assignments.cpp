#include "core/lang/check/expressions/assignments.h"

#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/operators.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/properties.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"

namespace tidepool::checker {
namespace {

/// What `target op= operand` stores.
ExprPtr combine(Body& body, const code::Expr& target, syntax::Operator op, ExprPtr operand,
                SourceRange operatorRange)
{
    const Type& type = *target.type;
    const SourceRange operandRange = operand->range;
    ExprPtr value = applyBinary(body, op, make(type, target.range, code::TargetValue{}), std::move(operand),
                                operatorRange);
    const bool wrapsBack = type.kind == TypeKind::Byte && value->type->kind == TypeKind::Int;
    if (isInvalid(*value) || wrapsBack || convertsImplicitly(*value->type, type))
        return convert(std::move(value), type);
    Diagnostic& diagnostic =
        body.context.report(problem::resultDoesNotFit, operatorRange, spellingOf(op), value->type->name,
                            body.context.quote(target.range), type.name);
    if (isNumber(laneType(type)) && laneCount(type) == laneCount(*value->type))
        diagnostic.fixes.push_back(convertingFix(operandRange, type));
    return makeInvalid(operatorRange);
}

/// `x = 1` with no `x` most likely lacks its `var`, so the uses that follow are no new mistakes.
void assumeDeclared(Body& body, const syntax::Expr& target)
{
    const auto* name = std::get_if<syntax::NameExpr>(&target.node);
    if (!name || body.locals.find(name->name))
        return;
    code::Variable& variable =
        addVariable(body.scratch, {name->name, target.range}, invalidType(), code::Access::Mutable);
    body.locals.declare(body.context, variable, Local::Role::Variable);
}

} // namespace

ExprPtr checkAssignment(Body& body, const syntax::AssignStmt& assignment, SourceRange range)
{
    const ScopedValue overwritten(body.overwritten, assignment.op ? SourceRange{} : assignment.target->range);
    ExprPtr target = checkValue(body, *assignment.target);
    PropertyWrite write(body, target, assignment.op.has_value());
    const bool isWritable = requireWritable(body, *target, Write::Assignment);
    ExprPtr value = assignment.op ? combine(body, *target, *assignment.op,
                                            checkValue(body, *assignment.value), assignment.operatorRange)
                                  : checkAs(body, *assignment.value, *target->type);
    if (!assignment.op && isInvalid(*target))
        assumeDeclared(body, *assignment.target);
    if (!isWritable || isInvalid(*value))
        return makeInvalid(range);
    return write.finish(make(builtin::nothing(), range, code::Assign{std::move(target), std::move(value)}));
}

ExprPtr checkIncrement(Body& body, const syntax::IncrementExpr& increment, SourceRange range)
{
    ExprPtr target = checkValue(body, *increment.target);
    PropertyWrite write(body, target, true);
    const Type& type = *target->type;
    if (!requireWritable(body, *target, Write::Assignment) || refuseWrapper(body.context, *target))
        return makeInvalid(range);
    if (!isInteger(type) && !type.isFloating())
        return fail(body.context, problem::badOperands, range,
                    increment.op == syntax::Operator::Add ? "++" : "--", type.name);
    ExprPtr value = combine(body, *target, increment.op, makeInteger(intType(), 1, target->range), range);
    const auto gives = increment.isPrefix ? code::Assign::Gives::NewValue : code::Assign::Gives::OldValue;
    return write.finish(make(type, range, code::Assign{std::move(target), std::move(value), gives}));
}

} // namespace tidepool::checker
