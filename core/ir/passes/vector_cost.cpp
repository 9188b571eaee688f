#include "core/ir/passes/vector_cost.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

constexpr std::int64_t memoryAccess = 1;
constexpr std::int64_t slowOperation = 6;
constexpr std::int64_t mathsFunction = 40;
/// Keeps the products of nested loops from overflowing.
constexpr std::int64_t mostCounted = 1'000'000;

bool isMathsFunction(Operation operation)
{
    return operation >= Operation::Sin && operation <= Operation::Pow;
}

bool isSlow(const Compute& compute)
{
    using enum Operation;
    return compute.operation == Divide || compute.operation == Remainder || compute.operation == Sqrt ||
           (compute.operation == Multiply && compute.target.type->kind == TypeKind::Long);
}

} // namespace

std::int64_t VectorCost::of(std::span<Instruction> code)
{
    return sumOf(code, Part::Whole);
}

std::int64_t VectorCost::ofStraightPart(std::span<Instruction> code)
{
    return sumOf(code, Part::Straight);
}

std::int64_t VectorCost::sumOf(std::span<Instruction> code, Part part)
{
    std::int64_t sum = 0;
    for (Instruction& instruction : code) {
        sum = std::min(sum + costOf(instruction, part), mostCounted);
        if (part == Part::Straight && !exitsOf({&instruction, 1}).empty())
            break;
    }
    return sum;
}

std::int64_t VectorCost::costOf(Instruction& instruction, Part part)
{
    if (const auto* compute = std::get_if<Compute>(&instruction)) {
        if (isMathsFunction(compute->operation) && part == Part::Whole)
            return mathsFunction;
        return isSlow(*compute) ? slowOperation : 1;
    }
    if (const auto* copy = std::get_if<Copy>(&instruction))
        return copy->source.isIndirect || copy->target.isIndirect ? memoryAccess : 0;
    if (auto* branch = std::get_if<If>(&instruction))
        return part == Part::Whole ? 1 + of(branch->whenTrue) + of(branch->whenFalse) : 1;
    if (auto* scope = std::get_if<Scope>(&instruction))
        return sumOf(scope->body, part);
    if (auto* loop = std::get_if<Loop>(&instruction))
        return std::min(loop->roundLimit.value_or(1), mostCounted) * of(loop->body);
    const auto* call = std::get_if<Call>(&instruction);
    if (const auto* id = call ? std::get_if<FunctionId>(&call->callee) : nullptr)
        return costOf(*id, part);
    return std::holds_alternative<Convert>(instruction) ? 1 : 0;
}

std::int64_t VectorCost::costOf(FunctionId id, Part part)
{
    // A function that calls itself finds the first value.
    const auto [known, isNew] = m_functions.emplace(std::pair(id, part), 0);
    if (isNew)
        known->second = sumOf(m_module[id].body, part);
    return known->second;
}

} // namespace tidepool::ir
