#include "core/lang/check/statements/edit_blocks.h"

#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/request.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/ecs_problems.h"

namespace tidepool::checker {

bool isEditCall(const Body& body, const syntax::CallExpr& call)
{
    const auto* access = std::get_if<syntax::MemberExpr>(&call.callee->node);
    const auto* name = access && access->member.text == "Edit"
                           ? std::get_if<syntax::NameExpr>(&access->base->node)
                           : nullptr;
    const Local* local = name ? body.locals.find(name->name) : nullptr;
    return local && local->variable->type == &worldType();
}

code::Stmt checkEditBlock(Body& body, const syntax::CallExpr& call, SourceRange range,
                          const std::function<code::Block()>& checkInner)
{
    using Verb = code::ComponentCall::Verb;
    const auto* name = call.arguments.size() == 2 && call.typeArguments.size() == 1
                           ? std::get_if<syntax::NameExpr>(&call.arguments.back().value->node)
                           : nullptr;
    if (!name)
        return {range, code::Evaluate{refuseEdit(body.context, range)}};

    const ExprPtr world = checkExpression(body, *std::get<syntax::MemberExpr>(call.callee->node).base);
    const Type& type = resolveType(body, call.typeArguments.front());
    const TypeSymbol* component = requireComponent(body, type, call.typeArguments.front().range, "edit");
    ExprPtr handle = checkValue(body, *call.arguments.front().value, &entityType(code::WorldKind::Match));
    if (!handle->type->isEntity())
        handle = coerce(body, std::move(handle), entityType(code::WorldKind::Match));
    const bool isSound = requirePlainArguments(body, call, true) &&
                         requireWritable(body, *world, Write::InPlace) && component && !isInvalid(*handle);

    const Locals::Scope scope(body.locals);
    code::Variable& value = addVariable(body.storage, {name->name, call.arguments.back().value->range}, type,
                                        code::Access::Mutable);
    // An edge goes back to where it came from, so it is lent as a parameter is.
    body.locals.declare(body.context, value,
                        component && component->isRelationship() ? Local::Role::Parameter
                                                                 : Local::Role::Variable);
    code::Block inner = checkInner();
    if (!isSound)
        return {range, code::Evaluate{makeInvalid(range)}};

    const code::Variable& entity = body.addTemporary(*handle->type, range);
    const auto ask = [&](Verb verb, const Type& result, ExprPtr given) {
        return make(result, range,
                    code::ComponentCall{verb, ComponentId{component->id}, makeReference(entity, range),
                                        std::move(given), std::get<code::VariableRef>(world->node).variable});
    };
    code::If edit{.condition = ask(Verb::Has, boolType(), nullptr)};
    std::vector<code::Stmt>& steps = edit.whenTrue.statements;
    steps.push_back({range, code::Declare{&value, ask(Verb::Get, type, nullptr)}});
    steps.push_back({range, code::Defer{ask(Verb::Set, builtin::nothing(), makeReference(value, range))}});
    steps.push_back({range, std::move(inner)});

    code::Block whole;
    whole.statements.push_back({range, code::Declare{&entity, std::move(handle)}});
    whole.statements.push_back({range, std::move(edit)});
    return {range, std::move(whole)};
}

ExprPtr refuseEdit(Context& context, SourceRange range)
{
    return fail(context, problem::wrongForm, range, "Edit", "world.Edit<Component>(entity, name) { ... }");
}

} // namespace tidepool::checker
