#include "core/lang/check/expressions/places.h"

#include "core/ecs/values/local_fields.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/properties.h"
#include "core/lang/check/problems/write_problems.h"
#include "core/lang/quick_fixes.h"

#include <algorithm>
#include <set>

namespace tidepool::checker {
namespace {

/// Empty if `mut` is all that the parameter lacks.
std::string_view obstacleToMut(const Body& body, const code::Expr& root, const code::Variable& variable)
{
    const TypeSymbol* symbol = body.context.symbols.of(*variable.type);
    const auto& input = body.context.program.input;
    if ((symbol && symbol->isReadOnly) || (input && variable.type == input->history))
        return "only the engine changes it";
    const code::RoutineParameter* parameter = routineParameterAt(body, root);
    if (parameter && symbol && symbol->isRelationship() && traitsOf(body.context, *symbol).isSparse)
        return "the edge of a sparse relationship is replaced with 'Add'";
    if (parameter && body.routine->isLocalCode && parameter->world == code::WorldKind::Match && symbol &&
        symbol->role != TypeRole::Builtin && !hasLocalFields(*variable.type))
        return "local code can only read the match; send a command to change it";
    return {};
}

std::string adviceForParameter(const Body& body, const code::Expr& root, const code::Variable& variable)
{
    const std::string_view obstacle = obstacleToMut(body, root, variable);
    return obstacle.empty()
               ? fmt::format("to change it, take it as 'mut {} {}'", variable.type->name, variable.name)
               : std::string(obstacle);
}

/// The declaration that a `mut` in front of would make the local writable; nowhere if none would.
SourceRange placeForMut(const Body& body, const code::Expr& root, const Local& local)
{
    if (local.role == Local::Role::Receiver) {
        const std::optional<syntax::TypeName>& result = body.function->symbol->declaration->result;
        return result ? result->range : SourceRange();
    }
    if (local.role != Local::Role::Parameter)
        return local.statement;
    if (!obstacleToMut(body, root, *local.variable).empty())
        return {};
    if (const code::RoutineParameter* parameter = routineParameterAt(body, root))
        return parameter->isPrevious ? SourceRange() : parameter->range;
    for (const Instance::Parameter& parameter :
         body.function ? std::span(body.function->parameters) : std::span<Instance::Parameter>()) {
        if (parameter.declaration && parameter.name == local.variable->name && !parameter.hasDefault())
            return parameter.declaration->range;
    }
    return {};
}

std::string adviceForReadOnly(const Body& body, const code::Expr& root, const Local* local)
{
    const std::string_view copyIt = "to change a copy of it, put it in a 'mut var'";
    if (!local)
        return "only the engine changes it";
    const code::Variable& variable = *local->variable;
    switch (local->role) {
    case Local::Role::Variable:
    case Local::Role::AssignedOnce:
        return fmt::format("to change it, declare it with 'mut var {}'", variable.name);
    case Local::Role::Parameter: return adviceForParameter(body, root, variable);
    case Local::Role::Receiver: return "to change fields, put 'mut' before the method";
    case Local::Role::Counter:
        return fmt::format("to change it inside the loop, declare it with 'mut var {}'", variable.name);
    case Local::Role::Item:
        return fmt::format("a loop gives a copy of each item, so change the original; {}", copyIt);
    case Local::Role::Bound:
    case Local::Role::Fixed: break;
    }
    return std::string(copyIt);
}

bool requireWritableRoot(Body& body, const code::Expr& root)
{
    Context& context = body.context;
    if (std::holds_alternative<code::AmbientRandom>(root.node))
        return true;
    const auto* reference = std::get_if<code::VariableRef>(&root.node);
    const Local* local = reference ? body.locals.find(*reference->variable) : nullptr;
    const bool isOutsideSort = local && body.sortStart && local->position < *body.sortStart;
    if (local && local->isWritable && !isOutsideSort)
        return true;

    const std::string text = context.quote(root.range);
    std::vector<Diagnostic::Fix> addMut;
    if (const SourceRange place = local ? placeForMut(body, root, *local) : SourceRange();
        place.isSomewhere())
        addMut.push_back(fixes::addingBefore(place, "mut "));
    if (local && local->isWritable) {
        context.report(problem::writeInSort, root.range, text);
    } else if (isProperty(context, root)) {
        context.report(problem::propertyLent, root.range, text);
    } else if (local && local->role == Local::Role::Receiver && body.owner->methods.contains(text)) {
        context.report(problem::mutableMethodCalled, root.range, text).fixes = std::move(addMut);
    } else if (reference) {
        Diagnostic& diagnostic =
            context.report(problem::readOnly, root.range, text, adviceForReadOnly(body, root, local));
        diagnostic.fixes = std::move(addMut);
        if (local && local->role != Local::Role::Item)
            diagnostic.notes.push_back({local->variable->declaredAt, "it is declared here"});
    } else {
        const std::string_view what =
            constantOf(root)                                 ? "a constant"
            : std::holds_alternative<code::This>(root.node)  ? "the entity that the code runs for"
            : std::holds_alternative<code::Count>(root.node) ? "read-only"
                                                             : "a result, not a variable";
        context.report(problem::notAPlace, root.range, text, what);
    }
    return false;
}

/// A list's element or a map's value may move while other code runs, so it is never lent. Nor is
/// the text or container in one of its fields changed where it is.
bool requireSteadyPath(Body& body, const code::Expr& place, Write write)
{
    bool isInField = false;
    for (const code::Expr* step = &place; step; step = baseOf(*step)) {
        isInField |= std::holds_alternative<code::FieldRef>(step->node);
        const auto* element = std::get_if<code::Element>(&step->node);
        if (!element || !element->container->type->isOnHeap())
            continue;
        if (element->container->type->kind == TypeKind::Text) {
            body.context.report(problem::textIsImmutable, step->range);
            return false;
        }
        if (!body.site.isPrelude() && (write == Write::Lent || (isInField && place.type->isOnHeap()))) {
            body.context.report(problem::elementWrite, place.range, body.context.quote(place.range),
                                body.context.quote(step->range));
            return false;
        }
    }
    return true;
}

bool requireAssignableLanes(Body& body, const code::Expr& place, Write write)
{
    const auto* swizzle = std::get_if<code::Swizzle>(&place.node);
    if (!swizzle)
        return true;
    if (std::set(swizzle->lanes.begin(), swizzle->lanes.end()).size() < swizzle->lanes.size())
        body.context.report(problem::repeatedLane, place.range, body.context.quote(place.range));
    else if (write != Write::Assignment)
        body.context.report(problem::swizzleLent, place.range, body.context.quote(place.range));
    else
        return true;
    return false;
}

} // namespace

bool requireWritable(Body& body, const code::Expr& place, Write write)
{
    return !isInvalid(place) && requireSameTarget(body, place, false) &&
           requireWritableRoot(body, rootOf(place)) &&
           requireSameTarget(body, place, write == Write::Assignment) &&
           requireAssignableLanes(body, place, write) && requireSteadyPath(body, place, write);
}

const code::Expr& rootOf(const code::Expr& place)
{
    const code::Expr* root = &place;
    while (const code::Expr* base = baseOf(*root))
        root = base;
    return *root;
}

const code::RoutineParameter* routineParameterAt(const Body& body, const code::Expr& expression)
{
    const auto* reference = std::get_if<code::VariableRef>(&expression.node);
    if (!reference || !body.routine)
        return nullptr;
    const auto found =
        std::ranges::find(body.routine->parameters, reference->variable, &code::RoutineParameter::variable);
    return found == body.routine->parameters.end() ? nullptr : &*found;
}

} // namespace tidepool::checker
