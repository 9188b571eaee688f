#include "core/lang/check/calls/snaps.h"

#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/local_field_problems.h"

namespace tidepool::checker {
namespace {

bool isSingletonOfMatch(const TypeSymbol* symbol)
{
    return symbol && symbol->role == TypeRole::Singleton && !symbol->isLocal;
}

/// Whether it is a component of the match's entity that the code runs for.
bool isOwnComponent(const Body& body, const code::Expr& value)
{
    const auto* reference = std::get_if<code::VariableRef>(&value.node);
    const code::RoutineParameter* parameter = routineParameterAt(body, value);
    return body.thisType == &entityType(code::WorldKind::Match) &&
           (parameter ? parameter->kind == code::RoutineParameter::Kind::Component
                      : reference && reference->variable == body.receiver);
}

ExprPtr recordFieldSnap(Body& body, const code::FieldRef& snapped, SourceRange range)
{
    const Field& field = snapped.base->type->fields[snapped.field];
    const TypeSymbol* owner = body.context.symbols.of(*snapped.base->type);
    const auto refuse = [&](std::string_view advice) {
        return fail(body.context, problem::cannotSnapField, range, field.name, advice);
    };
    if (field.attributes.local)
        return refuse("a local field never blends");
    if (field.attributes.position || field.attributes.rotation)
        return refuse("a [Position] or a [Rotation] snaps with its entity, as in 'this.Snap()'");
    if (!isSingletonOfMatch(owner) && !isOwnComponent(body, *snapped.base))
        return refuse(
            "Snap goes on a field that a component parameter or a singleton of the match declares itself");

    std::vector<ExprPtr> arguments;
    if (owner->isComponent())
        arguments.push_back(checkThis(body, range));
    arguments.push_back(makeInteger(intType(), owner->id, range));
    arguments.push_back(makeInteger(intType(), static_cast<std::int64_t>(snapped.field), range));
    return callPrelude(body, owner->isComponent() ? "SnapField" : "SnapSingletonField", std::move(arguments),
                       range);
}

ExprPtr recordSnap(Body& body, const code::Expr& snapped, SourceRange range)
{
    if (const auto* field = std::get_if<code::FieldRef>(&snapped.node))
        return recordFieldSnap(body, *field, range);
    const TypeSymbol* symbol = body.context.symbols.of(*snapped.type);
    if (!isSingletonOfMatch(symbol))
        return fail(body.context, problem::cannotSnap, range, snapped.type->name);
    return callPrelude(body, "SnapSingleton", operandList(makeInteger(intType(), symbol->id, range)), range);
}

} // namespace

ExprPtr checkSnap(Body& body, ExprPtr snapped, const syntax::CallExpr& call, SourceRange range)
{
    code::Sequence sequence{.result = recordSnap(body, *snapped, range)};
    if (isInvalid(*sequence.result) || !requireForm(body, call, 0, "value.Snap()", range) ||
        !requireWritable(body, *snapped, Write::InPlace))
        return makeInvalid(range);
    // Storing the value back makes this count as the write that its `mut` promises.
    code::Assign touch{.value = make(*snapped->type, range, code::TargetValue{})};
    touch.target = std::move(snapped);
    sequence.statements.push_back({range, code::Evaluate{make(builtin::nothing(), range, std::move(touch))}});
    return make(builtin::nothing(), range, std::move(sequence));
}

} // namespace tidepool::checker
