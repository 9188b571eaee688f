#include "core/ir/builder.h"
#include "core/ir/pipeline.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

/// A scalar stands for every lane.
Place laneOf(Place value, std::size_t lane)
{
    return value.type->isScalar() ? value : value.leaf(lane);
}

std::size_t laneCountOf(Place value)
{
    return value.type->leaves.size();
}

void emitSplitCompute(Builder& build, const Compute& compute)
{
    std::size_t lanes = 1;
    for (const Place operand : compute.operands)
        lanes = std::max(lanes, laneCountOf(operand));
    const bool givesOneBool = lanes > laneCountOf(compute.target);

    for (std::size_t lane = 0; lane < lanes; ++lane) {
        std::vector<Place> operands = compute.operands;
        for (Place& operand : operands)
            operand = laneOf(operand, lane);
        if (givesOneBool && lane > 0) {
            const Operation join = compute.operation == Operation::Equal ? Operation::And : Operation::Or;
            const Place answer = build.compute(compute.operation, std::move(operands));
            build.emit(Compute{compute.target, join, {compute.target, answer}});
        } else {
            build.emit(Compute{laneOf(compute.target, lane), compute.operation, std::move(operands)});
        }
    }
}

void emitSplitCall(Builder& build, const Call& call, Place result)
{
    for (std::size_t lane = 0; lane < laneCountOf(result); ++lane) {
        Call laneCall = call;
        for (Argument& argument : laneCall.arguments)
            argument.place = laneOf(argument.place, lane);
        laneCall.result = result.leaf(lane);
        build.emit(std::move(laneCall));
    }
}

void emitSplit(Builder& build, Instruction& instruction)
{
    if (const auto* copy = std::get_if<Copy>(&instruction)) {
        for (std::size_t leaf = 0; leaf < laneCountOf(copy->target); ++leaf)
            build.copyBits(copy->target.leaf(leaf), copy->source.leaf(leaf));
    } else if (const auto* convert = std::get_if<Convert>(&instruction)) {
        for (std::size_t lane = 0; lane < laneCountOf(convert->target); ++lane)
            build.emit(Convert{convert->target.leaf(lane), laneOf(convert->source, lane)});
    } else if (const auto* compute = std::get_if<Compute>(&instruction)) {
        emitSplitCompute(build, *compute);
    } else if (const auto* call = std::get_if<Call>(&instruction);
               call && call->result && call->result->type->isRecord()) {
        emitSplitCall(build, *call, *call->result);
    } else {
        build.emit(std::move(instruction));
    }
}

} // namespace

void splitAggregates(Module& module)
{
    for (Function& function : module.functions) {
        Builder build(function);
        build.rewrite(function.body, [&](Instruction& instruction) { emitSplit(build, instruction); });
    }
}

} // namespace tidepool::ir
