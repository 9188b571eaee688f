#include "core/lang/check/expressions/operators.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/expressions/choices.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/interpolation.h"
#include "core/lang/check/expressions/operator_types.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/unwrapping.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using syntax::Operator;

/// The operators of this spelling that the operands' own types declare.
std::vector<FunctionSymbol*> declaredOperators(const Context& context, Operator op,
                                               std::span<const ExprPtr> operands)
{
    std::vector<FunctionSymbol*> found;
    for (const ExprPtr& operand : operands) {
        const TypeSymbol* symbol =
            operand->type->kind == TypeKind::Struct ? context.symbols.of(*operand->type) : nullptr;
        if (!symbol || (&operand != &operands.front() && operand->type == operands.front()->type))
            continue;
        if (const auto declared = symbol->methods.find(spellingOf(op)); declared != symbol->methods.end())
            found.insert(found.end(), declared->second.begin(), declared->second.end());
    }
    return found;
}

std::string adviceFor(Operator op, const Type& left, const Type& right)
{
    const bool isEquality = op == Operator::Equal || op == Operator::NotEqual;
    if (op == Operator::Remainder && (laneType(left).isFloating() || laneType(right).isFloating()))
        return "it takes integers; for floats write 'a - b * Math.Floor(a / b)'";
    if (op == Operator::Multiply && (left.kind == TypeKind::Matrix || left.kind == TypeKind::Quaternion))
        return "write 'Math.Mul(a, b)'";
    if (left.kind == TypeKind::Bool && right.kind == TypeKind::Bool && op >= Operator::BitAnd &&
        op <= Operator::BitXor)
        return "for bools, write '&&', '||' or '!='";
    if ((left.kind == TypeKind::Enum && (isNumber(right) || &left == &right)) ||
        (right.kind == TypeKind::Enum && isNumber(left)))
        return "an enum gives its number as 'int(value)'";
    if ((left.kind == TypeKind::Long && right.isFloating()) ||
        (right.kind == TypeKind::Long && left.isFloating()))
        return "convert one side, with 'float(...)' or 'long(...)'";
    if (isEquality && left.kind == TypeKind::Struct)
        return "compare the fields, or declare the operator in the struct";
    if (left.kind == TypeKind::Vector && op >= Operator::Equal && (!isEquality || isNumber(right)))
        return "compare one part of the vector, or its 'Math.Length'";
    return {};
}

ExprPtr refuseOperator(Body& body, Operator op, std::span<const ExprPtr> operands, SourceRange operatorRange)
{
    const Type& left = *operands.front()->type;
    const Type& right = *operands.back()->type;
    if (refuseWrapper(body.context, *operands.front()) || refuseWrapper(body.context, *operands.back()))
        return makeInvalid(operatorRange);
    const std::string types = operands.size() == 1 ? left.name : left.name + " and " + right.name;
    body.context.report(problem::badOperands, operatorRange, spellingOf(op), types).hint =
        adviceFor(op, left, right);
    return makeInvalid(operatorRange);
}

ExprPtr applyOperator(Body& body, Operator op, std::vector<ExprPtr> operands, SourceRange range,
                      SourceRange operatorRange)
{
    if (std::ranges::any_of(operands, [](const ExprPtr& operand) { return isInvalid(*operand); }))
        return makeInvalid(range);
    const Type& left = *operands.front()->type;
    const Type& right = *operands.back()->type;
    if (op == Operator::Add && (left.kind == TypeKind::Text || right.kind == TypeKind::Text))
        return concatenate(body, std::move(operands.front()), std::move(operands.back()), range);
    if (const std::vector<FunctionSymbol*> declared = declaredOperators(body.context, op, operands);
        !declared.empty())
        return callFunction(body, declared, requestFor(std::move(operands), range));

    const std::optional<OperatorTypes> types =
        operands.size() == 1 ? unaryTypes(op, left) : binaryTypes(op, left, right);
    if (!types)
        return refuseOperator(body, op, operands, operatorRange);
    operands.front() = convert(std::move(operands.front()), *types->left);
    operands.back() = convert(std::move(operands.back()), *types->right);
    return makeOperation(*types->result, range, operationOf(op), std::move(operands));
}

/// The digits of the lowest int are too many for an int until they have their sign.
bool isLowestIntWithoutSign(const Body& body, const syntax::Expr& written)
{
    return std::holds_alternative<syntax::LiteralExpr>(written.node) &&
           body.context.quote(written.range) == "2147483648";
}

} // namespace

ExprPtr checkUnary(Body& body, const syntax::UnaryExpr& unary, SourceRange range)
{
    if (unary.op == Operator::Negate && isLowestIntWithoutSign(body, *unary.operand))
        return makeInteger(intType(), INT32_MIN, range);
    return applyOperator(body, unary.op, operandList(checkValue(body, *unary.operand)), range, range);
}

ExprPtr checkBinary(Body& body, const syntax::BinaryExpr& binary, SourceRange range)
{
    if (binary.op == Operator::LogicalAnd || binary.op == Operator::LogicalOr)
        return checkLogical(body, binary, range);
    if (binary.op == Operator::Coalesce)
        return checkCoalesce(body, binary, range);
    ExprPtr left;
    ExprPtr right;
    if (binary.op >= Operator::Equal) {
        std::tie(left, right) = checkPair(body, *binary.left, *binary.right);
        if (ExprPtr test = testPresence(binary, left, right, range))
            return test;
    } else {
        left = checkValue(body, *binary.left);
        right = checkValue(body, *binary.right);
    }
    return applyOperator(body, binary.op, operandList(std::move(left), std::move(right)), range,
                         binary.operatorRange);
}

ExprPtr applyBinary(Body& body, Operator op, ExprPtr left, ExprPtr right, SourceRange operatorRange)
{
    const SourceRange range = left->range.through(right->range);
    return applyOperator(body, op, operandList(std::move(left), std::move(right)), range, operatorRange);
}

} // namespace tidepool::checker
