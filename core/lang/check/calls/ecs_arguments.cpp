#include "core/lang/check/calls/ecs_arguments.h"

#include "core/lang/check/calls/request.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/relationship_problems.h"
#include "core/lang/check/problems/routine_problems.h"

namespace tidepool::checker {

TypeSymbol* findTypeNamed(Body& body, const syntax::Expr& written)
{
    const std::optional<syntax::QualifiedName> name = asDeclarationName(body, written);
    if (!name)
        return nullptr;
    const std::vector<const Entry*> entries = findEntries(body.context, body.site, name->parts, Wanted::Type);
    if (entries.empty())
        return nullptr;
    noteUse(body.context, name->parts.back(), *entries.front(), Wanted::Type);
    return entries.front()->type;
}

ExprPtr checkValueOrType(Body& body, const syntax::Expr& written)
{
    if (TypeSymbol* symbol = findTypeNamed(body, written))
        return checkDefault(body, written.range, &typeOf(body.context, *symbol, written.range));
    return checkValue(body, written);
}

ExprPtr checkComponentValue(Body& body, const syntax::Expr& written)
{
    TypeSymbol* named = findTypeNamed(body, written);
    const Type* type = named ? &typeOf(body.context, *named, written.range) : nullptr;
    if (type && relationshipOf(body.context, *type))
        return fail(body.context, problem::edgeNeedsTarget, written.range, type->name);
    return type ? checkDefault(body, written.range, type) : checkValue(body, written);
}

const TypeSymbol* requireComponent(Body& body, const Type& type, SourceRange range, std::string_view verb)
{
    const TypeSymbol* symbol = body.context.symbols.of(type);
    const bool changesEntity = verb == "spawn" || verb == "add" || verb == "remove";
    if (symbol && symbol->role == TypeRole::Scene && changesEntity)
        body.context.report(problem::sceneAsComponent, range, type.name, verb);
    else if (symbol && symbol->isRelationship() && (verb == "set" || verb == "edit"))
        return requireEditableEdge(body.context, *symbol, verb == "set", range) ? symbol : nullptr;
    else if (symbol && symbol->isComponent())
        return symbol;
    else if (!isInvalid(type))
        body.context.report(problem::notAComponent, range, type.name, verb,
                            symbol ? describe(symbol->role) : "a container");
    return nullptr;
}

bool requirePlacement(Body& body, const TypeSymbol& component, code::WorldKind world, SourceRange range)
{
    if (component.isRelationship())
        return requireEdgesIn(body, component, world, range);
    if (world == code::WorldKind::Local || usualWorldOf(component) == code::WorldKind::Match)
        return true;
    body.context.report(problem::componentOnlyLocal, range, component.type->name);
    return false;
}

bool requireForm(Body& body, const syntax::CallExpr& call, std::size_t count, std::string_view form,
                 SourceRange range)
{
    if (call.arguments.size() == count && call.typeArguments.empty())
        return requirePlainArguments(body, call);
    body.context.report(problem::wrongForm, range, body.context.quote(call.callee->range), form);
    return false;
}

} // namespace tidepool::checker
