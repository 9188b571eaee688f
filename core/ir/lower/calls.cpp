#include "core/ir/lower/calls.h"

#include "core/base/hasher.h"
#include "core/ir/lower/expressions.h"
#include "core/ir/lower/paths.h"
#include "core/ir/lower/statements.h"
#include "core/ir/lower/tasks.h"
#include "core/ir/query_bindings.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

using CalleeBinding = code::Function::Binding;

bool isWrittenBy(const code::Function& callee, std::size_t parameter)
{
    const code::Variable& variable = *callee.parameters[parameter].variable;
    return variable.access != code::Access::Read && variable.type->kind != TypeKind::Opaque;
}

/// The address of a query's rows, laid out as any function expects them.
Place lendQuery(Lowering& lowering, const code::Variable& query)
{
    Function& function = lowering.build.function();
    for (Binding& binding : function.bindings) {
        if (binding.kind == Binding::Kind::Query &&
            function.routine->parameters[binding.parameter].variable == &query)
            binding.chunkBindings = allChunkBindings(function.routine->parameters[binding.parameter]);
    }
    return lowering.places.at(&query);
}

/// Runs the arguments in their written order, and gives their places in the parameters' order.
std::vector<Place> lowerArguments(Lowering& lowering, const code::Call& call)
{
    Operands operands(lowering);
    std::vector<Place> places(call.arguments.size());
    std::vector<std::size_t> readParameters;
    std::vector<std::pair<std::size_t, Path>> written;
    for (const auto& [parameter, value] : call.arguments) {
        if (lowering.program.isFunctionQuery(*call.callee->parameters[parameter].variable)) {
            places[parameter] = lendQuery(lowering, *std::get<code::VariableRef>(value->node).variable);
        } else if (isWrittenBy(*call.callee, parameter) || call.callee->parameters[parameter].isFetched) {
            written.emplace_back(parameter, preparePath(lowering, *value));
        } else {
            readParameters.push_back(parameter);
            operands.add(*value);
        }
    }
    // The callee, or the block that it runs, may change what a read-only argument came from.
    if (!written.empty() || call.block || call.isAwaited)
        ++lowering.writeCount;

    const std::vector<Place> values = operands.finish();
    for (std::size_t index = 0; index < values.size(); ++index)
        places[readParameters[index]] = values[index];
    for (const auto& [parameter, path] : written)
        places[parameter] = claimPath(lowering, path);
    return places;
}

const Type* genericTypeOf(const code::Function& callee)
{
    const auto generic = std::ranges::find_if(callee.parameters, &code::Function::Parameter::isGeneric);
    if (generic != callee.parameters.end())
        return generic->variable->type;
    return callee.isResultGeneric ? callee.result : nullptr;
}

Call makeCall(Lowering& lowering, const code::Function& callee, const std::vector<Place>& places,
              Place result)
{
    const bool isNative = callee.binding == CalleeBinding::Native;
    Call call;
    if (isNative) {
        call.callee = callee.symbol;
        call.readsWorld = callee.declaredEffects.has(Effect::ReadsHierarchy);
        // With no way out, a row loop need not load the fields that it goes on to overwrite.
        call.mayFault = !call.readsWorld;
        if (const Type* generic = genericTypeOf(callee))
            call.arguments.push_back(byValue(lowering.build.description(*generic)));
    } else {
        call.callee = lowering.functions.idOf(callee);
    }

    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto& [variable, isGeneric, isFetched] = callee.parameters[index];
        call.readsWorld |= variable->type->kind == TypeKind::Opaque;
        if (places[index].type == &addressType())
            call.arguments.push_back(byValue(places[index]));
        else if (variable->type->kind == TypeKind::Opaque)
            continue;
        else if (isWrittenBy(callee, index))
            call.arguments.push_back(byAddress(places[index], Use::Write));
        else if (variable->type->isScalar() && !(isNative && isGeneric))
            call.arguments.push_back(byValue(places[index]));
        else
            call.arguments.push_back(byAddress(places[index]));
    }

    if (isNative && callee.isResultGeneric)
        call.arguments.push_back(byAddress(result, Use::Write));
    else if (callee.result->isScalar())
        call.result = result; // A vector, if the callee runs lane by lane.
    else
        receive(call, result);
    return call;
}

/// Adds the call's place in its function to the state's call path for as long as it runs. That stays the
/// same when other code is edited, so a widget keeps its state through a reload.
void emitWidgetCall(Builder& build, Call call)
{
    const Type& int64 = builtin::type(TypeKind::Long);
    const Place path = Builder::stateField(int64, offsetof(ExecutionState, callPath));
    const Place outer = build.snapshot(path);
    const std::uint64_t place =
        hashBytes(std::as_bytes(std::span(build.function().name)), build.function().labelCount);
    const Place site = build.integer(int64, static_cast<std::int64_t>(place));
    build.copy(path, scramble(build, build.compute(Operation::Add, {outer, site})));
    build.scope(
        build.function().newLabel(), [&] { build.emit(std::move(call)); }, [&] { build.copy(path, outer); });
}

} // namespace

Place lowerCall(Lowering& lowering, const code::Call& call, const code::Expr& expression)
{
    Builder& build = lowering.build;
    const code::Function& callee = *call.callee;
    std::vector<Place> arguments = lowerArguments(lowering, call);
    const Place result = build.temporary(*expression.type);
    if (callee.binding == CalleeBinding::Intrinsic) {
        build.emit(Compute{result, callee.operation, std::move(arguments)});
        return result;
    }

    if (callee.isAsync && callee.binding == CalleeBinding::Body) {
        if (call.isAwaited)
            lowerAwait(lowering, callee, arguments, result);
        else
            lowerTaskStart(lowering, callee, arguments, expression.range);
        return result;
    }

    Call lowered = makeCall(lowering, callee, arguments, result);
    lowered.range = lowering.blamed(expression.range);
    if (call.block)
        lowered.block = build.capture([&] { lowerBlock(lowering, *call.block); });

    if (callee.effects.has(Effect::ShowsWidget))
        emitWidgetCall(build, std::move(lowered));
    else
        build.emit(std::move(lowered));
    if (call.isAwaited)
        build.emit(Suspend{});
    return result;
}

Place scramble(Builder& build, Place value)
{
    const auto number = [&](std::uint64_t bits) {
        return build.integer(*value.type, static_cast<std::int64_t>(bits));
    };
    const auto fold = [&](int shift) {
        const Place shifted = build.compute(Operation::ShiftRight, {value, number(shift)});
        const Place high = build.compute(Operation::And, {shifted, number(~std::uint64_t{0} >> shift)});
        value = build.compute(Operation::Xor, {value, high});
    };
    // The finaliser of SplitMix64.
    fold(30);
    value = build.compute(Operation::Multiply, {value, number(0xBF58476D1CE4E5B9)});
    fold(27);
    value = build.compute(Operation::Multiply, {value, number(0x94D049BB133111EB)});
    fold(31);
    return value;
}

} // namespace tidepool::ir
