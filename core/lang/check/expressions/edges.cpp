#include "core/lang/check/expressions/edges.h"

#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/relationship_problems.h"

namespace tidepool::checker {
namespace {

void reportOtherWorld(Context& context, const TypeSymbol& relationship, SourceRange range)
{
    const std::string& name = relationship.type->name;
    if (relationship.isLocal)
        context.report(problem::edgeAcrossWorlds, range, name, "local entities, and no entity of the match",
                       "a field of a local component can refer to an entity of the match");
    else
        context.report(problem::edgeAcrossWorlds, range, name, "entities of the match, and no local entity",
                       relationship.isPrelude("ChildOf")
                           ? "give a local entity its parent with 'SetParent'"
                           : "declare a 'local relationship' for local entities");
}

ExprPtr asTarget(Body& body, const TypeSymbol& relationship, ExprPtr value)
{
    const Type& wanted = *relationship.type->fields.front().type;
    if (!value->type->isEntity() || value->type == &wanted)
        return coerce(body, std::move(value), wanted);
    reportOtherWorld(body.context, relationship, value->range);
    return makeInvalid(value->range);
}

/// Whether the variable holds a value of its own, and cannot be an edge that is in the world.
bool holdsOwnValue(const Body& body, const code::Variable& variable)
{
    const Local* local = body.locals.find(variable);
    return variable.access == code::Access::Out ||
           (local && (local->role == Local::Role::Variable || local->role == Local::Role::AssignedOnce));
}

} // namespace

const TypeSymbol* relationshipOf(const Context& context, const Type& type)
{
    const TypeSymbol* symbol = type.kind == TypeKind::Struct ? context.symbols.of(type) : nullptr;
    return symbol && symbol->isRelationship() ? symbol : nullptr;
}

ExprPtr constructEdge(Body& body, const Type& edge, CallRequest request)
{
    if (request.isBroken() || !resolveDefaults(body.context, edge, request.range))
        return makeInvalid(request.range);
    if (request.arguments.size() != 1)
        return fail(body.context, problem::edgeNeedsTarget, request.range, edge.name);
    Argument& given = request.arguments.front();
    ExprPtr target =
        given.value ? std::move(given.value) : passByValue(body, given, *edge.fields.front().type);
    code::Record node;
    node.initializers.push_back({0, asTarget(body, *relationshipOf(body.context, edge), std::move(target))});
    return makeFolded(edge, request.range, std::move(node));
}

ExprPtr checkTargetOfLiteral(Body& body, const Type& type, const syntax::RecordExpr& literal)
{
    const TypeSymbol* relationship = relationshipOf(body.context, type);
    const SourceRange range = literal.type->range;
    if (!literal.target)
        return relationship ? fail(body.context, problem::edgeNeedsTarget, range, type.name) : nullptr;
    if (relationship)
        return asTarget(body, *relationship, checkValue(body, *literal.target, type.fields.front().type));
    if (!isInvalid(type))
        body.context.report(problem::notARelationship, range, type.name,
                            fmt::format("write '{} {{ field = value }}'", type.name));
    return makeInvalid(range);
}

bool requireEdgesIn(Body& body, const TypeSymbol& relationship, code::WorldKind world, SourceRange range)
{
    if (relationship.isLocal == (world == code::WorldKind::Local))
        return true;
    reportOtherWorld(body.context, relationship, range);
    return false;
}

bool requireSameTarget(Body& body, const code::Expr& place, bool replaces)
{
    Context& context = body.context;
    if (const auto* field = std::get_if<code::FieldRef>(&place.node);
        field && field->field == 0 && relationshipOf(context, *field->base->type)) {
        context.report(problem::targetIsReadOnly, place.range, field->base->type->name);
        return false;
    }
    const auto* whole = replaces ? std::get_if<code::VariableRef>(&place.node) : nullptr;
    if (!whole || !relationshipOf(context, *place.type) || holdsOwnValue(body, *whole->variable))
        return true;
    context.report(problem::edgeReplaced, place.range, place.type->name, context.quote(place.range));
    return false;
}

bool requireEditableEdge(Context& context, const TypeSymbol& relationship, bool replaces, SourceRange range)
{
    const std::string& name = relationship.type->name;
    const RelationshipTraits& traits = traitsOf(context, relationship);
    if (traits.isSparse)
        context.report(problem::sparseEdgeChanged, range, name);
    else if (!traits.isExclusive)
        context.report(problem::severalEdges, range, name, "change",
                       fmt::format("replace one with 'entity.Add({}(target))'", name));
    else if (replaces)
        context.report(problem::edgeReplaced, range, name, name).hint = fmt::format(
            "change its fields with 'world.Edit<{0}>', or link anew with 'entity.Add({0}(other))'", name);
    else
        return true;
    return false;
}

} // namespace tidepool::checker
