#pragma once

#include "core/lang/check/context.h"

/// Makes nodes of checked code.
namespace tidepool::checker {

using code::ExprPtr;
using ExprNode = decltype(code::Expr::node);

ExprPtr make(const Type& type, SourceRange range, ExprNode node);
/// For a node that only computes: it becomes a constant if its operands are, and invalid if one is.
ExprPtr makeFolded(const Type& type, SourceRange range, ExprNode node);

ExprPtr makeInvalid(SourceRange range);
/// Invalid if the value has no type.
ExprPtr makeConstant(Value value, SourceRange range);
ExprPtr makeInteger(const Type& type, std::int64_t number, SourceRange range);
ExprPtr makeReference(const code::Variable& variable, SourceRange range);
ExprPtr makeField(ExprPtr base, std::size_t field, SourceRange range);
ExprPtr makeOperation(const Type& type, SourceRange range, Operation operation,
                      std::vector<ExprPtr> operands);

template <class... Operands>
std::vector<ExprPtr> operandList(Operands... operands)
{
    std::vector<ExprPtr> list;
    (list.push_back(std::move(operands)), ...);
    return list;
}

/// Reports, and gives what stands for the mistake.
template <class... Arguments>
ExprPtr fail(Context& context, const Problem& problem, SourceRange range, const Arguments&... arguments)
{
    context.report(problem, range, arguments...);
    return makeInvalid(range);
}

bool isInvalid(const code::Expr& expression);
/// Null unless it has been folded.
const Value* constantOf(const code::Expr& expression);

/// Of a bool, an integer, a char or an enum; nothing for a value with no type.
std::optional<std::int64_t> integerOf(const Value& value);

} // namespace tidepool::checker
