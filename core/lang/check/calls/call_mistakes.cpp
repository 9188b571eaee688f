#include "core/lang/check/calls/call_mistakes.h"

#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/names/missing_features.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/quick_fixes.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

std::string_view calleeName(const FunctionSymbol& function)
{
    return function.hasReceiver || function.owner ? function.declaration->name.text : function.name;
}

void explainWrongType(Body& body, const Candidate& candidate, const Argument& argument)
{
    const auto [index, type] = candidate.pairings[candidate.culprit];
    const Instance::Parameter& parameter = candidate.instance->parameters[index];
    if (!argument.type)
        checkAs(body, *argument.written->value, *type);
    else if (parameter.access == code::Access::Read)
        reportMismatch(body, *argument.value, *type);
    else
        body.context.report(problem::referenceTypeDiffers, argument.range, parameter.name, type->name,
                            argument.type->name);
}

void explainObstacle(Body& body, const Candidate& candidate, const CallRequest& request)
{
    Context& context = body.context;
    const std::string_view name = calleeName(*candidate.function);
    if (!candidate.instance) {
        context.report(problem::unexpectedTypeArguments, request.range, name);
        return;
    }
    const std::string signature = describeSignature(*candidate.instance);
    if (candidate.obstacle == Candidate::Obstacle::Missing) {
        context.report(problem::missingArgument, request.range, name,
                       candidate.instance->parameters[candidate.culprit].name, signature);
        return;
    }
    const Argument& argument = request.arguments[candidate.culprit];
    switch (candidate.obstacle) {
        using enum Candidate::Obstacle;
    case TooMany: context.report(problem::tooManyArguments, argument.range, name, signature); break;
    case UnknownName:
        context.report(problem::unknownParameter, argument.name()->range, name, argument.name()->text,
                       signature);
        break;
    case GivenTwice:
        context.report(problem::argumentGivenTwice, argument.name()->range, argument.name()->text);
        break;
    case PositionalAfterNamed: context.report(problem::positionalAfterNamed, argument.range); break;
    case OutMissing:
        context.report(problem::outMissing, argument.range, name, context.quote(argument.range)).fixes = {
            fixes::addingBefore(argument.written->value->range, "out ")};
        break;
    case OutUnexpected: context.report(problem::unexpectedOut, argument.range, name); break;
    case WrongType: explainWrongType(body, candidate, argument); break;
    case None:
    case TypeArguments:
    case Missing: break;
    }
}

std::string describeArguments(const Context& context, const CallRequest& request)
{
    std::string text;
    for (const Argument& argument : request.arguments)
        text += (text.empty() ? "" : ", ") +
                (argument.type ? argument.type->name : context.quote(argument.range));
    return text;
}

std::string listCandidates(std::span<const Candidate> candidates, bool onlyViable)
{
    std::string text;
    for (const Candidate& candidate : candidates) {
        if (candidate.instance && (candidate.isViable() || !onlyViable))
            text += (text.empty() ? "" : " or ") + describeSignature(*candidate.instance);
    }
    return text;
}

} // namespace

void explainFailedCall(Body& body, std::span<const Candidate> candidates, const CallRequest& request)
{
    Context& context = body.context;
    const std::string_view name = calleeName(*candidates.front().function);
    if (std::ranges::any_of(candidates, &Candidate::isViable)) {
        context.report(problem::ambiguousCall, request.range, name, describeArguments(context, request),
                       listCandidates(candidates, true));
        return;
    }
    const FunctionSymbol& function = *candidates.front().function;
    if (function.site.isPrelude() && std::ranges::any_of(request.arguments, [&](const Argument& argument) {
            return argument.type &&
                   reportMissingOverload(context, function.name, *argument.type, argument.range);
        }))
        return;
    const auto linesUp = [](const Candidate& candidate) {
        return candidate.obstacle > Candidate::Obstacle::Missing;
    };
    const auto refusedAsWrapper = [&](const Argument& argument) {
        return argument.value && refuseWrapper(context, *argument.value);
    };
    if (candidates.size() == 1)
        explainObstacle(body, candidates.front(), request);
    else if (std::ranges::count_if(candidates, linesUp) == 1)
        explainObstacle(body, *std::ranges::find_if(candidates, linesUp), request);
    else if (std::ranges::none_of(request.arguments, refusedAsWrapper))
        context.report(problem::noOverload, request.range, name, describeArguments(context, request),
                       listCandidates(candidates, false));
}

void explainBlockMistake(Body& body, const FunctionSymbol& function, const CallRequest& request)
{
    // A setting has two forms: `Draw.Tint(c) { }` and `Draw.SetTint(c);`.
    const std::string& name = function.declaration->name.text;
    const std::string otherForm = request.hasBlock && name.starts_with("Set") ? name.substr(3) : "Set" + name;
    const bool hasOtherForm = function.site.isPrelude() && function.site.space->find(otherForm);
    const std::string other = function.site.space->qualify(otherForm);
    Diagnostic& diagnostic = body.context.report(
        request.hasBlock ? problem::takesNoBlock : problem::needsBlock, request.range, calleeName(function));
    if (hasOtherForm && request.hasBlock)
        diagnostic.hint =
            fmt::format("for a setting that lasts for a block, write '{}(...) {{ ... }}'", other);
    else if (hasOtherForm)
        diagnostic.hint = fmt::format("for a setting that stays, write '{}(...);'", other);
}

} // namespace tidepool::checker
