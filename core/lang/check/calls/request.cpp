#include "core/lang/check/calls/request.h"

#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/type_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool isDiscard(const syntax::Argument& written)
{
    const auto* name = written.value ? std::get_if<syntax::NameExpr>(&written.value->node) : nullptr;
    return written.isOut && name && name->name == "_";
}

Argument prepareArgument(Body& body, const syntax::Argument& written)
{
    Argument argument{.written = &written, .range = written.range};
    if (written.declared) {
        argument.type = written.declared->type ? &resolveValueType(body, *written.declared->type) : nullptr;
    } else if (!isDiscard(written) && (written.isOut || !isTypeless(*written.value))) {
        argument.value = checkExpression(body, *written.value);
        argument.type = argument.value->type;
    }
    return argument;
}

/// It begins before the statement that holds the call.
ExprPtr declareOutVariable(Body& body, const syntax::Argument& written, const Type& type)
{
    const syntax::Name name = written.declared ? written.declared->name : syntax::Name{{}, written.range};
    code::Variable& variable = addVariable(body.storage, name, type, code::Access::Mutable);
    body.locals.declare(body.context, variable, Local::Role::Variable).isWritable =
        written.declared && written.declared->isMutable;
    body.statements->push_back({written.range, code::Declare{&variable, nullptr}});
    return makeReference(variable, written.range);
}

} // namespace

bool CallRequest::isBroken() const
{
    return (receiver && isInvalid(*receiver)) || std::ranges::count(typeArguments, &invalidType()) > 0 ||
           std::ranges::count(arguments, &invalidType(), &Argument::type) > 0;
}

CallRequest prepareRequest(Body& body, const syntax::CallExpr& call, SourceRange range)
{
    CallRequest request{.range = range};
    for (const syntax::TypeName& written : call.typeArguments)
        request.typeArguments.push_back(&resolveValueType(body, written));
    for (const syntax::Argument& written : call.arguments)
        request.arguments.push_back(prepareArgument(body, written));
    return request;
}

CallRequest requestFor(std::vector<ExprPtr> values, SourceRange range)
{
    CallRequest request{.range = range};
    for (ExprPtr& value : values) {
        Argument& argument =
            request.arguments.emplace_back(Argument{.type = value->type, .range = value->range});
        argument.value = std::move(value);
    }
    return request;
}

ExprPtr passByValue(Body& body, Argument& argument, const Type& type)
{
    return argument.value ? coerce(body, std::move(argument.value), type)
                          : checkAs(body, *argument.written->value, type);
}

ExprPtr passByReference(Body& body, Argument& argument, const Type& type)
{
    if (!argument.value && argument.isOut())
        return declareOutVariable(body, *argument.written, type);
    ExprPtr place = passByValue(body, argument, type);
    const bool isAllowed =
        requireWritable(body, *place, Write::Lent) && requireSameTarget(body, *place, argument.isOut());
    return isAllowed ? std::move(place) : makeInvalid(argument.range);
}

ExprPtr abandon(Body& body, CallRequest& request)
{
    for (const Argument& argument : request.arguments) {
        if (argument.written && argument.written->declared)
            declareOutVariable(body, *argument.written, argument.type ? *argument.type : invalidType());
    }
    return makeInvalid(request.range);
}

bool requirePlainArguments(Body& body, const syntax::CallExpr& call, bool takesTypeArguments)
{
    Context& context = body.context;
    const SourceRange callee = call.callee->range;
    if (!call.typeArguments.empty() && !takesTypeArguments) {
        context.report(problem::unexpectedTypeArguments, call.typeArguments.front().range,
                       context.quote(callee));
        return false;
    }
    for (const syntax::Argument& argument : call.arguments) {
        if (argument.name)
            context.report(problem::namesNotTaken, argument.name->range, context.quote(callee));
        else if (argument.isOut && !takesTypeArguments)
            context.report(problem::unexpectedOut, argument.range, context.quote(callee));
        else
            continue;
        return false;
    }
    return true;
}

} // namespace tidepool::checker
