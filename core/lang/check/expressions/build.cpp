#include "core/lang/check/expressions/build.h"

#include "core/lang/eval/evaluator.h"
#include "core/lang/eval/operations.h"
#include "core/lang/program/operands.h"

namespace tidepool::checker {

ExprPtr make(const Type& type, SourceRange range, ExprNode node)
{
    return std::make_unique<code::Expr>(code::Expr{&type, range, std::move(node)});
}

ExprPtr makeFolded(const Type& type, SourceRange range, ExprNode node)
{
    ExprPtr expression = make(type, range, std::move(node));
    bool isConstant = true;
    bool hasMistake = isInvalid(type);
    code::forEachOperand(*expression, [&](const code::Expr& operand) {
        isConstant &= constantOf(operand) != nullptr;
        hasMistake |= isInvalid(operand);
    });
    if (hasMistake)
        return makeInvalid(range);
    if (std::optional<Value> value = isConstant ? evaluate(*expression) : std::nullopt)
        expression->node = code::Constant{std::move(*value)};
    return expression;
}

ExprPtr makeInvalid(SourceRange range)
{
    return make(invalidType(), range, code::Invalid{});
}

ExprPtr makeConstant(Value value, SourceRange range)
{
    const Type* type = value.type();
    return type ? make(*type, range, code::Constant{std::move(value)}) : makeInvalid(range);
}

ExprPtr makeInteger(const Type& type, std::int64_t number, SourceRange range)
{
    return makeConstant(eval::integerValue(type, number), range);
}

ExprPtr makeReference(const code::Variable& variable, SourceRange range)
{
    return isInvalid(*variable.type) ? makeInvalid(range)
                                     : make(*variable.type, range, code::VariableRef{&variable});
}

ExprPtr makeField(ExprPtr base, std::size_t field, SourceRange range)
{
    const Type& type = *base->type->fields[field].type;
    return makeFolded(type, range, code::FieldRef{std::move(base), field});
}

ExprPtr makeOperation(const Type& type, SourceRange range, Operation operation, std::vector<ExprPtr> operands)
{
    return makeFolded(type, range, code::Operate{operation, std::move(operands)});
}

bool isInvalid(const code::Expr& expression)
{
    return isInvalid(*expression.type);
}

const Value* constantOf(const code::Expr& expression)
{
    const auto* constant = std::get_if<code::Constant>(&expression.node);
    return constant ? &constant->value : nullptr;
}

std::optional<std::int64_t> integerOf(const Value& value)
{
    return value.type() ? std::optional(eval::integerOf(value.view())) : std::nullopt;
}

} // namespace tidepool::checker
