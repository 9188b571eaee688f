#include "core/lang/check/calls/edge_reads.h"

#include "core/ecs/relationships/walks.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/edge_read_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

struct EdgeMethod {
    using Verb = code::ComponentCall::Verb;

    std::string_view name;
    Verb verb;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    /// They may be written before the arguments.
    std::array<std::string_view, 2> parameters;
    std::string_view form;

    bool isWalk() const { return verb != Verb::Has && verb != Verb::Get; }
    bool givesEdges() const { return verb == Verb::Get || verb == Verb::Edges; }
};

const EdgeMethod* findEdgeMethod(std::string_view name)
{
    using enum EdgeMethod::Verb;
    static constexpr EdgeMethod methods[] = {
        {"Has", Has, 1, 2, {"entity", "target"}, "world.Has<Relationship>(entity, target)"},
        {"Get", Get, 2, 2, {"entity", "target"}, "world.Get<Relationship>(entity, target)"},
        {"First", Get, 1, 1, {"entity"}, "world.First<Relationship>(entity)"},
        {"Edges", Edges, 1, 1, {"entity"}, "world.Edges<Relationship>(entity)"},
        {"Sources", Sources, 1, 1, {"target"}, "world.Sources<Relationship>(target)"},
        {"Traverse", Traverse, 1, 1, {"root"}, "world.Traverse<Relationship>(root)"},
        {"WalkUp", WalkUp, 1, 2, {"entity", "maxDepth"}, "world.WalkUp<Relationship>(entity, maxDepth: 100)"},
    };
    const auto* found = std::ranges::find(methods, name, &EdgeMethod::name);
    return found == std::end(methods) ? nullptr : found;
}

bool hasFormOf(const EdgeMethod& method, const CallRequest& request)
{
    const std::size_t count = request.arguments.size();
    if (request.typeArguments.size() != 1 || count < method.fewestArguments || count > method.mostArguments)
        return false;
    for (std::size_t index = 0; index < count; ++index) {
        const Argument& argument = request.arguments[index];
        if (argument.isOut() || (argument.name() && argument.name()->text != method.parameters[index]))
            return false;
    }
    return true;
}

/// The relationship that the call names, if it is one that the method can go along; else null, and reported.
const TypeSymbol* requireFitRelationship(Context& context, const EdgeMethod& method, const Type& type,
                                         SourceRange range)
{
    using enum EdgeMethod::Verb;
    const TypeSymbol* symbol = context.symbols.of(type);
    if (!symbol || !symbol->isRelationship()) {
        context.report(problem::methodNeedsRelationship, range, method.name, type.name,
                       symbol ? describe(symbol->role) : "a container");
        return nullptr;
    }
    const RelationshipTraits& traits = traitsOf(context, *symbol);
    const auto refuse = [&](Diagnostic& found) {
        found.notes.push_back({type.declaredAt, "it is declared here"});
        return nullptr;
    };
    if ((method.verb == Sources || method.verb == Traverse) && !traits.hasReverseIndex)
        return refuse(context.report(problem::needsReverseIndex, range, method.name, type.name));
    if (method.verb == WalkUp && !traits.isExclusive)
        return refuse(context.report(problem::walkUpNeedsExclusive, range, type.name));
    return symbol;
}

const Type& resultOfEdgeRead(Context& context, const EdgeMethod& method, const Type& edge, const Type& handle)
{
    using enum EdgeMethod::Verb;
    if (!method.isWalk())
        return method.verb == Has ? boolType() : edge;
    if (method.verb == Edges || method.verb == Sources)
        return context.program.types.listOf(method.verb == Edges ? edge : handle);
    const Entry* reached =
        context.symbols.prelude.find(handle.kind == TypeKind::LocalEntity ? "LocalReached" : "Reached");
    return context.program.types.listOf(typeOf(context, *reached->type, {}));
}

/// The target of one edge, or the greatest depth; null if the call has neither.
ExprPtr checkSecondOperand(Body& body, const EdgeMethod& method, CallRequest& request, const Type& handle)
{
    const Type& depth = builtin::type(TypeKind::Int);
    const bool takesDepth = method.verb == EdgeMethod::Verb::WalkUp;
    if (request.arguments.size() == 2)
        return passByValue(body, request.arguments.back(), takesDepth ? depth : handle);
    return takesDepth ? makeInteger(depth, usualMaxDepth, request.range) : nullptr;
}

/// Reports a call that is not written as the method wants.
bool requireEdgeForm(Body& body, const EdgeMethod& method, const syntax::CallExpr& call,
                     const CallRequest& request)
{
    Context& context = body.context;
    if (method.name == "Get" && request.arguments.size() == 1)
        context.report(problem::getNeedsTarget, request.range, request.typeArguments.front()->name);
    else if (!hasFormOf(method, request))
        context.report(problem::wrongForm, request.range, method.name, method.form);
    else if (method.isWalk() && body.loopSource != &call)
        context.report(problem::walkOutsideLoop, request.range, method.name, context.quote(request.range));
    else
        return true;
    return false;
}

} // namespace

bool isEdgeMethod(std::string_view name)
{
    return name != "Has" && name != "Get" && findEdgeMethod(name);
}

bool readsEdges(const Context& context, std::string_view method, const CallRequest& request)
{
    const TypeSymbol* named =
        request.typeArguments.empty() ? nullptr : context.symbols.of(*request.typeArguments.front());
    return isEdgeMethod(method) || (findEdgeMethod(method) && named && named->isRelationship());
}

ExprPtr checkEdgeRead(Body& body, const code::Expr& world, std::string_view name,
                      const syntax::CallExpr& call, CallRequest request)
{
    Context& context = body.context;
    const EdgeMethod& method = *findEdgeMethod(name);
    if (request.isBroken() || !requireEdgeForm(body, method, call, request))
        return abandon(body, request);
    const Type& edge = *request.typeArguments.front();
    const TypeSymbol* relationship =
        requireFitRelationship(context, method, edge, call.typeArguments.front().range);
    if (!relationship)
        return makeInvalid(request.range);

    // ChildOf alone links the entities of both worlds.
    Argument& subject = request.arguments.front();
    const bool isLocalChild =
        relationship->isPrelude("ChildOf") && subject.type && subject.type->kind == TypeKind::LocalEntity;
    if (isLocalChild && method.givesEdges())
        return fail(context, problem::localParentAsEdge, request.range, context.quote(subject.range));
    const Type& handle =
        entityType(isLocalChild || relationship->isLocal ? code::WorldKind::Local : code::WorldKind::Match);

    code::ComponentCall node{.verb = method.verb,
                             .component = ComponentId{relationship->id},
                             .entity = passByValue(body, subject, handle),
                             .value = checkSecondOperand(body, method, request, handle),
                             .world = std::get<code::VariableRef>(world.node).variable};
    if (isInvalid(*node.entity) || (node.value && isInvalid(*node.value)))
        return makeInvalid(request.range);
    return make(resultOfEdgeRead(context, method, edge, handle), request.range, std::move(node));
}

} // namespace tidepool::checker
