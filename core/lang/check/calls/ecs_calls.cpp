#include "core/lang/check/calls/ecs_calls.h"

#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/edge_reads.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/calls/snaps.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/statements/edit_blocks.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using Verb = code::ComponentCall::Verb;

code::WorldKind worldOfHandle(const Type& handle)
{
    return handle.kind == TypeKind::LocalEntity ? code::WorldKind::Local : code::WorldKind::Match;
}

ExprPtr checkAdd(Body& body, ExprPtr entity, const syntax::CallExpr& call, SourceRange range)
{
    if (!requireForm(body, call, 1, "entity.Add(Component { ... })", range))
        return makeInvalid(range);
    ExprPtr value = checkComponentValue(body, *call.arguments.front().value);
    const TypeSymbol* component = requireComponent(body, *value->type, value->range, "add");
    if (!component || !requirePlacement(body, *component, worldOfHandle(*entity->type), value->range))
        return makeInvalid(range);
    return make(
        builtin::nothing(), range,
        code::ComponentCall{Verb::Add, ComponentId{component->id}, std::move(entity), std::move(value)});
}

ExprPtr checkRemove(Body& body, ExprPtr entity, const syntax::CallExpr& call, SourceRange range)
{
    constexpr std::string_view form = "entity.Remove(Component)";
    if (!requireForm(body, call, 1, form, range))
        return makeInvalid(range);
    const syntax::Expr& written = *call.arguments.front().value;
    ExprPtr value = checkValueOrType(body, written);
    const TypeSymbol* component = requireComponent(body, *value->type, value->range, "remove");
    if (!component)
        return makeInvalid(range);
    if (findTypeNamed(body, written))
        value = nullptr;
    else if (!component->isRelationship())
        return fail(body.context, problem::wrongForm, written.range, "Remove", form);
    // Local entities have parents too, though no code can name such an edge.
    if (component->isRelationship() && (value || !component->isPrelude("ChildOf")) &&
        !requirePlacement(body, *component, worldOfHandle(*entity->type), written.range))
        return makeInvalid(range);
    return make(
        builtin::nothing(), range,
        code::ComponentCall{Verb::Remove, ComponentId{component->id}, std::move(entity), std::move(value)});
}

struct WorldMethod {
    std::string_view name;
    Verb verb;
    std::size_t arguments;
    std::string_view form;
    bool isPrevious = false;
};

const WorldMethod* findWorldMethod(std::string_view name)
{
    static constexpr WorldMethod methods[] = {
        {"Has", Verb::Has, 1, "world.Has<Component>(entity)"},
        {"Get", Verb::Get, 1, "world.Get<Component>(entity)"},
        {"TryGet", Verb::TryGet, 2, "world.TryGet<Component>(entity, out var value)"},
        {"Set", Verb::Set, 2, "world.Set<Component>(entity, value)"},
        {"HasPrevious", Verb::Has, 1, "world.HasPrevious<Component>(entity)", true},
        {"GetPrevious", Verb::Get, 1, "world.GetPrevious<Component>(entity)", true},
        {"TryGetPrevious", Verb::TryGet, 2, "world.TryGetPrevious<Component>(entity, out var value)", true},
    };
    const auto* found = std::ranges::find(methods, name, &WorldMethod::name);
    return found == std::end(methods) ? nullptr : found;
}

/// The component that a call of the World is about; null if the call has the wrong form.
const Type* componentNamed(const WorldMethod& method, const CallRequest& request)
{
    const std::vector<Argument>& arguments = request.arguments;
    if (arguments.size() != method.arguments || request.typeArguments.size() > 1 ||
        arguments.front().isOut() || arguments.back().isOut() != (method.verb == Verb::TryGet))
        return nullptr;
    if (!request.typeArguments.empty())
        return request.typeArguments.front();
    return arguments.size() > 1 ? arguments.back().type : nullptr;
}

ExprPtr checkWorldMethod(Body& body, const code::Expr& world, const WorldMethod& method,
                         const syntax::CallExpr& call, CallRequest request)
{
    const SourceRange range = request.range;
    if (request.isBroken() || !requirePlainArguments(body, call, true))
        return abandon(body, request);
    const Type* type = componentNamed(method, request);
    if (!type)
        body.context.report(problem::wrongForm, range, method.name, method.form);
    const SourceRange namedAt = call.typeArguments.empty() ? range : call.typeArguments.front().range;
    const TypeSymbol* component =
        type ? requireComponent(body, *type, namedAt, method.verb == Verb::Set ? "set" : "look up") : nullptr;
    if (!component)
        return abandon(body, request);

    Argument& handle = request.arguments.front();
    Argument& value = request.arguments.back();
    const code::WorldKind kind = handle.type ? worldOfHandle(*handle.type) : code::WorldKind::Match;
    if (method.isPrevious && kind == code::WorldKind::Local) {
        body.context.report(problem::nothingPrevious, range);
        return abandon(body, request);
    }
    body.context.program.components[component->id].keepsPrevious |= method.isPrevious;
    code::ComponentCall node{.verb = method.verb,
                             .component = ComponentId{component->id},
                             .entity = passByValue(body, handle, entityType(kind)),
                             .world = std::get<code::VariableRef>(world.node).variable,
                             .isPrevious = method.isPrevious};
    if (method.verb == Verb::TryGet)
        node.value = passByReference(body, value, *type);
    else if (method.verb == Verb::Set)
        node.value = requireWritable(body, world, Write::InPlace) ? passByValue(body, value, *type)
                                                                  : makeInvalid(range);
    if (isInvalid(*node.entity) || (node.value && isInvalid(*node.value)))
        return makeInvalid(range);
    const Type& result = method.verb == Verb::Get   ? *type
                         : method.verb == Verb::Set ? builtin::nothing()
                                                    : boolType();
    return make(result, range, std::move(node));
}

/// Reports a message that cannot go to `target`, which is null for the world.
bool requireRecipient(Body& body, const TypeSymbol& message, const code::Expr* target, SourceRange range)
{
    Context& context = body.context;
    const std::string& name = message.type->name;
    const auto picky = std::ranges::find_if(message.handlers, &code::Routine::isPerEntity);
    if (message.isReadOnly && !body.site.isPrelude()) {
        context.report(problem::builtInEventSent, range, name);
    } else if (target && (target->type->kind == TypeKind::LocalEntity) != message.isLocal) {
        context.report(problem::targetInOtherWorld, range, name,
                       message.isLocal ? "a LocalEntity" : "an Entity of the match", target->type->name);
    } else if (!target && picky != message.handlers.end()) {
        context.report(problem::sendNeedsTarget, range, name, (*picky)->name)
            .notes.push_back({(*picky)->declaredAt, "this handler runs for an entity"});
    } else {
        return true;
    }
    return false;
}

} // namespace

bool isEcsMethod(const Context& context, const Type& receiver, std::string_view name)
{
    if (receiver.isEntity() && name != "Snap")
        return name == "Add" || name == "Remove" || name == "Send";
    if (&receiver == &worldType())
        return findWorldMethod(name) != nullptr || isEdgeMethod(name) || name == "Edit";
    return name == "Snap" && context.symbols.of(receiver);
}

ExprPtr checkEcsMethod(Body& body, ExprPtr receiver, const syntax::Name& name, const syntax::CallExpr& call,
                       SourceRange range)
{
    if (refuseInConstant(body, range))
        return makeInvalid(range);
    if (name.text == "Edit")
        return refuseEdit(body.context, range);
    if (receiver->type == &worldType()) {
        CallRequest request = prepareRequest(body, call, range);
        if (readsEdges(body.context, name.text, request))
            return checkEdgeRead(body, *receiver, name.text, call, std::move(request));
        return checkWorldMethod(body, *receiver, *findWorldMethod(name.text), call, std::move(request));
    }
    if (name.text == "Add")
        return checkAdd(body, std::move(receiver), call, range);
    if (name.text == "Remove")
        return checkRemove(body, std::move(receiver), call, range);
    if (name.text == "Send")
        return checkSend(body, std::move(receiver), call, range);
    return checkSnap(body, std::move(receiver), call, range);
}

ExprPtr checkSend(Body& body, ExprPtr target, const syntax::CallExpr& call, SourceRange range)
{
    if (refuseInConstant(body, range) ||
        !requireForm(body, call, 1, target ? "entity.Send(Event { ... })" : "Send(Event { ... })", range))
        return makeInvalid(range);
    ExprPtr value = checkValueOrType(body, *call.arguments.front().value);
    if (isInvalid(*value))
        return makeInvalid(range);
    const TypeSymbol* message = body.context.symbols.of(*value->type);
    if (!message || !message->isMessage())
        return fail(body.context, problem::notAMessage, value->range, value->type->name);
    if (!requireRecipient(body, *message, target.get(), range))
        return makeInvalid(range);
    return make(builtin::nothing(), range,
                code::Send{EventId{message->id}, std::move(target), std::move(value)});
}

} // namespace tidepool::checker
