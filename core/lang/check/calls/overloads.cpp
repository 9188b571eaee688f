#include "core/lang/check/calls/overloads.h"

#include "core/lang/check/calls/generics.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/grids.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using Obstacle = Candidate::Obstacle;

bool obstruct(Candidate& candidate, Obstacle obstacle, std::size_t culprit)
{
    candidate.obstacle = obstacle;
    candidate.culprit = culprit;
    return false;
}

/// The world that a component's method runs in: that of its receiver.
code::WorldKind worldOfReceiver(const Body& body, const FunctionSymbol& method, const CallRequest& request)
{
    if (!method.owner || !method.owner->isComponent() || !request.receiver)
        return code::WorldKind::Match;
    if (const code::RoutineParameter* parameter = routineParameterAt(body, *request.receiver))
        return parameter->world;
    return body.function && body.owner == method.owner ? body.function->world : usualWorldOf(*method.owner);
}

bool pairArguments(Candidate& candidate, const CallRequest& request)
{
    const std::vector<Instance::Parameter>& parameters = candidate.instance->parameters;
    const std::size_t first = candidate.function->hasReceiver ? 1 : 0;
    std::vector<bool> isGiven(parameters.size());
    bool hasNamed = false;
    for (std::size_t index = 0; index < request.arguments.size(); ++index) {
        std::size_t parameter = first + index;
        if (const syntax::Name* name = request.arguments[index].name()) {
            hasNamed = true;
            parameter = static_cast<std::size_t>(
                std::ranges::find(parameters, name->text, &Instance::Parameter::name) - parameters.begin());
            if (parameter < first || parameter == parameters.size())
                return obstruct(candidate, Obstacle::UnknownName, index);
        } else if (hasNamed) {
            return obstruct(candidate, Obstacle::PositionalAfterNamed, index);
        }
        if (parameter >= parameters.size())
            return obstruct(candidate, Obstacle::TooMany, index);
        if (isGiven[parameter])
            return obstruct(candidate, Obstacle::GivenTwice, index);
        isGiven[parameter] = true;
        candidate.pairings.push_back({parameter, parameters[parameter].type});
    }
    for (std::size_t parameter = first; parameter < parameters.size(); ++parameter) {
        if (!isGiven[parameter] && !parameters[parameter].hasDefault())
            return obstruct(candidate, Obstacle::Missing, parameter);
        candidate.usesDefaults |= !isGiven[parameter];
    }
    return true;
}

/// A vector or colour of `scalar`, shaped like `shape`; `scalar` itself if there is no such type.
const Type& shapedLike(const Type& shape, const Type& scalar)
{
    if (shape.kind == TypeKind::Color)
        return scalar.kind == TypeKind::Float ? shape : scalar;
    return scalar.isFloating() || scalar.kind == TypeKind::Int ? builtin::vector(scalar.kind, shape.length)
                                                               : scalar;
}

/// The first vector or colour among the arguments gives its shape to all that are no scalars.
void spreadOverLanes(Candidate& candidate, const CallRequest& request)
{
    const Type* shape = nullptr;
    for (std::size_t index = 0; index < request.arguments.size(); ++index) {
        const Type* type = request.arguments[index].type;
        if (!type || (type->kind != TypeKind::Vector && type->kind != TypeKind::Color))
            continue;
        shape = shape ? shape : type;
        candidate.pairings[index].type = &shapedLike(*shape, *candidate.pairings[index].type);
    }
    if (shape) {
        candidate.result = &shapedLike(*shape, *candidate.result);
        candidate.isGeneral = true;
    }
}

Obstacle obstacleFor(const Body& body, const Argument& argument, code::Access access, const Type& type)
{
    if (argument.isOut() != (access == code::Access::Out))
        return argument.isOut() ? Obstacle::OutUnexpected : Obstacle::OutMissing;
    bool isFit = argument.type == &type;
    if (!argument.type)
        isFit = argument.isOut() || canBecome(body, *argument.written->value, type);
    else if (access == code::Access::Read)
        isFit = fits(*argument.value, type) || showsAsTexture(body.context, *argument.type, type);
    return isFit ? Obstacle::None : Obstacle::WrongType;
}

/// Whether `target` suits an argument better than `other` does.
bool isCloser(const Argument& argument, const Type& target, const Type& other)
{
    if (!argument.type || &target == &other || argument.type == &other)
        return false;
    return argument.type == &target || convertsImplicitly(target, other);
}

bool beats(const Candidate& one, const Candidate& other, const CallRequest& request)
{
    bool isEverCloser = false;
    for (std::size_t index = 0; index < request.arguments.size(); ++index) {
        const Type& target = *one.pairings[index].type;
        const Type& otherTarget = *other.pairings[index].type;
        if (isCloser(request.arguments[index], otherTarget, target))
            return false;
        isEverCloser |= isCloser(request.arguments[index], target, otherTarget);
    }
    return isEverCloser ||
           std::pair(one.usesDefaults, one.isGeneral) < std::pair(other.usesDefaults, other.isGeneral);
}

Candidate matchSignature(Body& body, FunctionSymbol& function, const CallRequest& request)
{
    Candidate candidate{.function = &function, .isGeneral = function.isGeneric()};
    std::optional<TypeBindings> bindings =
        function.isGeneric() ? inferTypeArguments(function, request) : TypeBindings();
    if (!bindings || (!request.typeArguments.empty() && request.typeArguments.size() != bindings->size())) {
        obstruct(candidate, Obstacle::TypeArguments, 0);
        return candidate;
    }
    candidate.instance =
        &instantiate(body.context, function, std::move(*bindings), worldOfReceiver(body, function, request));
    candidate.result = candidate.instance->result;
    if (!pairArguments(candidate, request))
        return candidate;
    if (function.isComponentwise)
        spreadOverLanes(candidate, request);
    for (std::size_t index = 0; index < request.arguments.size() && candidate.isViable(); ++index) {
        const auto [parameter, type] = candidate.pairings[index];
        const code::Access access = candidate.instance->parameters[parameter].access;
        candidate.obstacle = obstacleFor(body, request.arguments[index], access, *type);
        candidate.culprit = index;
    }
    return candidate;
}

} // namespace

Candidate matchCandidate(Body& body, FunctionSymbol& function, const CallRequest& request)
{
    if (!function.replacement)
        return matchSignature(body, function, request);
    // A call may use the parameter names and defaults of the override, or of what it replaces.
    Candidate own = matchSignature(body, *function.replacement, request);
    if (own.isViable())
        return own;
    Candidate inherited = matchSignature(body, function, request);
    if (inherited.isViable())
        inherited.instance = own.instance;
    return inherited;
}

const Candidate* bestCandidate(std::span<const Candidate> candidates, const CallRequest& request)
{
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.isViable() && (!best || beats(candidate, *best, request)))
            best = &candidate;
    }
    const bool beatsAll = best && std::ranges::all_of(candidates, [&](const Candidate& other) {
                              return &other == best || !other.isViable() || beats(*best, other, request);
                          });
    return beatsAll ? best : nullptr;
}

} // namespace tidepool::checker
