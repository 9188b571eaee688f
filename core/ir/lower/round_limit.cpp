#include "core/ir/lower/round_limit.h"

#include <algorithm>
#include <limits>

namespace tidepool::ir {
namespace {

template <class Node>
const Node* nodeOf(const code::ExprPtr& expression)
{
    return expression ? std::get_if<Node>(&expression->node) : nullptr;
}

std::optional<std::int64_t> intConstantOf(const code::ExprPtr& expression)
{
    const auto* constant = nodeOf<code::Constant>(expression);
    if (!constant || expression->type->kind != TypeKind::Int)
        return std::nullopt;
    return constant->value.view().as<std::int32_t>();
}

bool namesVariable(const code::ExprPtr& expression, const code::Variable* variable)
{
    const auto* reference = nodeOf<code::VariableRef>(expression);
    return reference && reference->variable == variable;
}

std::optional<std::int64_t> lastValueOf(const code::Variable* counter, const code::ExprPtr& condition)
{
    const auto* test = nodeOf<code::Operate>(condition);
    if (!test || (test->operation != Operation::Less && test->operation != Operation::LessEqual))
        return std::nullopt;
    const auto bound = intConstantOf(test->operands[1]);
    if (!bound || !namesVariable(test->operands[0], counter))
        return std::nullopt;
    return test->operation == Operation::Less ? *bound - 1 : *bound;
}

std::optional<std::int64_t> strideOf(const code::Variable* counter, const code::ExprPtr& step)
{
    const auto* assign = nodeOf<code::Assign>(step);
    const auto* sum =
        assign && namesVariable(assign->target, counter) ? nodeOf<code::Operate>(assign->value) : nullptr;
    if (!sum || sum->operation != Operation::Add || !nodeOf<code::TargetValue>(sum->operands[0]))
        return std::nullopt;
    return intConstantOf(sum->operands[1]);
}

} // namespace

std::optional<RoundLimit> findRoundLimit(const code::Loop& loop, const code::Stmt* previous)
{
    const auto* declare = previous ? std::get_if<code::Declare>(&previous->node) : nullptr;
    if (!declare)
        return std::nullopt;
    const auto first = intConstantOf(declare->value);
    const auto last = lastValueOf(declare->variable, loop.condition);
    const auto stride = strideOf(declare->variable, loop.step);
    // A counter that can wrap around may never pass its bound.
    if (!first || !last || !stride || *stride <= 0 ||
        *last + *stride > std::numeric_limits<std::int32_t>::max())
        return std::nullopt;
    return RoundLimit{declare->variable, std::max<std::int64_t>((*last - *first) / *stride + 1, 0)};
}

} // namespace tidepool::ir
