#include "core/lang/check/calls/function_calls.h"

#include "core/lang/check/calls/call_mistakes.h"
#include "core/lang/check/calls/generics.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/input_members.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/check/routines/bodies.h"
#include "core/lang/check/routines/function_queries.h"

#include <algorithm>
#include <cassert>

namespace tidepool::checker {
namespace {

bool takesBlock(const FunctionSymbol& function)
{
    return std::ranges::any_of(function.declaration->parameters, [](const syntax::Parameter& parameter) {
        const std::vector<syntax::Name>& name = parameter.type.name.parts;
        return name.size() == 1 && name.front().text == actionType().name;
    });
}

/// One for each overload that agrees about the block.
std::vector<Candidate> matchCandidates(Body& body, Overloads overloads, const CallRequest& request)
{
    std::vector<Candidate> candidates;
    for (FunctionSymbol* function : overloads) {
        Candidate candidate = matchCandidate(body, *function, request);
        const bool wantsBlock =
            candidate.instance ? candidate.instance->action != nullptr : takesBlock(*function);
        if (wantsBlock == request.hasBlock)
            candidates.push_back(std::move(candidate));
    }
    return candidates;
}

bool hasBrokenOverload(Context& context, Overloads overloads)
{
    return std::ranges::any_of(overloads, [&](FunctionSymbol* function) {
        return function->isUnsupported ||
               (!function->site.isPrelude() && instantiate(context, *function).isBroken);
    });
}

ExprPtr passArgument(Body& body, Argument& argument, const code::Variable& parameter, const Type& type)
{
    if (parameter.access != code::Access::Read)
        return passByReference(body, argument, type);
    ExprPtr value = passByValue(body, argument, type);
    if (&type == &queryType())
        return passQuery(body, std::move(value), parameter);
    const auto& input = body.context.program.input;
    if (!input || parameter.type != input->history || isInvalid(*value))
        return value;
    ExprPtr history = takeInputHistory(body, *value);
    return history ? std::move(history)
                   : fail(body.context, problem::inputCopyPassed, argument.range, type.name);
}

ExprPtr passReceiver(Body& body, const Instance& method, ExprPtr receiver)
{
    const Write write = receiver->type->isOnHeap() ? Write::InPlace : Write::Lent;
    const bool isAllowed =
        method.parameters.front().access == code::Access::Read || requireWritable(body, *receiver, write);
    return isAllowed ? std::move(receiver) : makeInvalid(receiver->range);
}

code::Call passArguments(Body& body, const Candidate& chosen, CallRequest& request)
{
    Instance& instance = *chosen.instance;
    code::Call call{.callee = &useFunction(body.context, instance)};
    std::vector<bool> isGiven(instance.parameters.size());
    for (std::size_t index = 0; index < request.arguments.size(); ++index) {
        const auto [parameter, type] = chosen.pairings[index];
        const code::Variable& variable = *call.callee->parameters[parameter].variable;
        call.arguments.push_back({parameter, passArgument(body, request.arguments[index], variable, *type)});
        isGiven[parameter] = true;
    }
    for (std::size_t parameter = request.receiver ? 1 : 0; parameter < isGiven.size(); ++parameter) {
        if (!isGiven[parameter])
            call.arguments.push_back(
                {parameter, makeConstant(parameterDefault(body.context, instance, parameter, request.range),
                                         request.range)});
    }
    if (request.receiver)
        call.arguments.push_back({0, passReceiver(body, instance, std::move(request.receiver))});
    return call;
}

/// Keeps what the rules about whole chains of calls need.
void noteCall(Body& body, Instance& callee, const CallRequest& request)
{
    if (callee.showsWidget && !body.site.isPrelude())
        requireUnconditional(body, request.range, callee.symbol->name);
    else if (callee.showsWidget && body.function)
        body.function->showsWidget = true;
    if (callee.symbol->site.isPrelude() && !callee.usesThis)
        return;
    const auto* reference =
        request.receiver ? std::get_if<code::VariableRef>(&request.receiver->node) : nullptr;
    const bool isOnOwn =
        reference && (reference->variable == body.receiver || routineParameterAt(body, *request.receiver));
    body.context.calls.push_back({body.function, &callee, request.range, isOnOwn});
}

ExprPtr emitCall(Body& body, const Candidate& chosen, CallRequest& request)
{
    Instance& instance = *chosen.instance;
    const SourceRange range = request.range;
    if ((!instance.symbol->site.isPrelude() && refuseInConstant(body, range)) ||
        !requireConstraints(body.context, instance, range))
        return abandon(body, request);

    useFunction(body.context, instance);
    noteCall(body, instance, request);
    code::Call call = passArguments(body, chosen, request);
    if (std::ranges::any_of(call.arguments,
                            [](const code::Call::Argument& argument) { return isInvalid(*argument.value); }))
        return makeInvalid(range);
    ExprPtr result = make(*chosen.result, range, std::move(call));
    return body.constantPurpose.empty() ? std::move(result) : makeConstant(valueOf(body, *result), range);
}

} // namespace

ExprPtr callFunction(Body& body, Overloads overloads, CallRequest request)
{
    if (request.isBroken() || hasBrokenOverload(body.context, overloads))
        return abandon(body, request);
    const std::vector<Candidate> candidates = matchCandidates(body, overloads, request);
    if (const Candidate* best = bestCandidate(candidates, request))
        return emitCall(body, *best, request);

    const FunctionSymbol& first = *overloads.front();
    const bool isBlockless = candidates.empty() && !request.hasBlock && first.site.isPrelude();
    if (const Overloads older =
            isBlockless ? preludeFunctions(body.context, blocklessSpelling(first.name)) : Overloads();
        !older.empty())
        return callFunction(body, older, std::move(request));
    if (candidates.empty())
        explainBlockMistake(body, first, request);
    else
        explainFailedCall(body, candidates, request);
    return abandon(body, request);
}

bool canCall(Body& body, Overloads overloads, const CallRequest& request)
{
    return hasBrokenOverload(body.context, overloads) ||
           std::ranges::any_of(matchCandidates(body, overloads, request), &Candidate::isViable);
}

ExprPtr callPrelude(Body& body, std::string_view name, std::vector<ExprPtr> arguments, SourceRange range)
{
    const Overloads overloads = preludeFunctions(body.context, name);
    assert(!overloads.empty() && "the prelude lacks a function that the language needs");
    return callFunction(body, overloads, requestFor(std::move(arguments), range));
}

void requireUnconditional(Body& body, SourceRange range, std::string_view callee)
{
    if (!body.conditionalPosition.empty())
        body.context.report(problem::conditionalEffect, range, callee, body.conditionalPosition);
}

} // namespace tidepool::checker
