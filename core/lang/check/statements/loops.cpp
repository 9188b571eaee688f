#include "core/lang/check/statements/loops.h"

#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/parallel_loops.h"
#include "core/lang/check/optionals/unwrapping.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/check/routines/function_queries.h"
#include "core/lang/check/statements/statements.h"

namespace tidepool::checker {
namespace {

code::Block checkLoopBody(Body& body, const syntax::Stmt& statement)
{
    const ScopedValue canBreak(body.canBreak, true);
    const ScopedValue canContinue(body.canContinue, true);
    return checkBranch(body, statement);
}

ExprPtr checkLoopCondition(Body& body, const syntax::Expr& condition)
{
    const ScopedValue position(body.conditionalPosition, "in a loop's condition");
    return checkBranchCondition(body, condition);
}

/// The variable of a `for`, if the loop's step is the only code that may change it.
Local* declareCounter(Body& body, const syntax::Stmt& start)
{
    checkStatement(body, start);
    const auto* declared = std::get_if<syntax::LocalStmt>(&start.node);
    Local* counter =
        declared && declared->value && !declared->isMutable ? body.locals.find(declared->name.text) : nullptr;
    if (counter) {
        counter->role = Local::Role::Counter;
        counter->variable->access = code::Access::Mutable;
    }
    return counter;
}

const Type* itemTypeOf(const Type& source)
{
    switch (source.kind) {
    case TypeKind::Array:
    case TypeKind::List: return source.element;
    case TypeKind::Grid:
    case TypeKind::Set: return source.key;
    case TypeKind::Text: return &builtin::type(TypeKind::Char);
    default: return isInvalid(source) ? &source : nullptr;
    }
}

/// A read-only variable with no name, which the loop fills in.
const code::Variable& declareUnnamedItem(Body& body, const Type& type, SourceRange range)
{
    return *body.locals.declare(body.context, body.addTemporary(type, range), Local::Role::Item).variable;
}

const code::Variable& declareBinding(Body& body, const code::RoutineParameter& binding)
{
    const code::Access access = binding.isMutable ? code::Access::Mutable : code::Access::Read;
    code::Variable& variable = addVariable(body.storage, {{}, binding.range}, *binding.type, access);
    body.locals.declare(body.context, variable, Local::Role::Item).isWritable = binding.isMutable;
    return variable;
}

/// The name of a query's row or of a map's entry, for the caller to give parts.
Local& declareGroup(Body& body, const syntax::ForEachStmt& loop)
{
    if (loop.type)
        body.context.report(problem::itemHasNoType, loop.type->range, loop.name.text);
    return body.locals.declare(body.context,
                               addVariable(body.scratch, loop.name, queryType(), code::Access::Read),
                               Local::Role::Item);
}

code::ForEachRow loopOverRows(Body& body, const syntax::ForEachStmt& loop,
                              const code::RoutineParameter& query)
{
    code::ForEachRow node{.query = query.variable,
                          .entity = &declareUnnamedItem(body, entityType(query.world), loop.name.range)};
    Local& row = declareGroup(body, loop);
    row.parts.emplace_back("entity", node.entity);
    for (const code::RoutineParameter& binding : query.query) {
        node.components.push_back(binding.name.empty() ? nullptr : &declareBinding(body, binding));
        if (!binding.name.empty())
            row.parts.emplace_back(binding.name, node.components.back());
    }
    node.body = checkLoopBody(body, *loop.body);
    return node;
}

code::ForEach loopOverEntries(Body& body, const syntax::ForEachStmt& loop, ExprPtr map)
{
    const code::Variable& key = declareUnnamedItem(body, *map->type->key, loop.name.range);
    const code::Variable& value = declareUnnamedItem(body, *map->type->element, loop.name.range);
    declareGroup(body, loop).parts = {{"key", &key}, {"value", &value}};
    return {std::move(map), &key, &value, checkLoopBody(body, *loop.body)};
}

code::ForEach loopOverItems(Body& body, const syntax::ForEachStmt& loop, ExprPtr source, const Type* written)
{
    const Type* itemType = itemTypeOf(*source->type);
    if (!itemType) {
        if (!refuseWrapper(body.context, *source))
            body.context.report(problem::notIterable, source->range, body.context.quote(source->range),
                                source->type->name);
        itemType = &invalidType();
    }
    code::Variable& named =
        addVariable(body.storage, loop.name, written ? *written : *itemType, code::Access::Read);
    body.locals.declare(body.context, named, Local::Role::Item);
    code::ForEach node{std::move(source), &named, nullptr, checkLoopBody(body, *loop.body)};
    if (named.type != itemType) {
        node.item = &body.addTemporary(*itemType, loop.name.range);
        ExprPtr converted = coerce(body, makeReference(*node.item, loop.name.range), *named.type);
        node.body.statements.insert(node.body.statements.begin(),
                                    {loop.name.range, code::Declare{&named, std::move(converted)}});
    }
    return node;
}

} // namespace

code::Block checkWhile(Body& body, const syntax::WhileStmt& loop, SourceRange range)
{
    BlockBuilder header(body);
    code::Loop node{.condition = checkLoopCondition(body, *loop.condition)};
    node.body = checkLoopBody(body, *loop.body);
    body.statements->push_back({range, std::move(node)});
    return header.finish();
}

code::Block checkFor(Body& body, const syntax::ForStmt& loop, SourceRange range)
{
    BlockBuilder header(body);
    Local* counter = loop.start ? declareCounter(body, *loop.start) : nullptr;
    code::Loop node{.condition = loop.condition ? checkLoopCondition(body, *loop.condition) : nullptr};
    node.body = checkLoopBody(body, *loop.body);
    if (counter)
        counter->isWritable = true;
    if (loop.step) {
        const ScopedValue position(body.conditionalPosition, "in a loop's step");
        node.step = checkSimpleStatement(body, *loop.step);
    }
    body.statements->push_back({range, std::move(node)});
    return header.finish();
}

code::Block checkForEach(Body& body, const syntax::ForEachStmt& loop, SourceRange range)
{
    BlockBuilder header(body);
    if (loop.isParallel) {
        checkParallelLoop(body, loop, range);
        return header.finish();
    }
    const Type* written = loop.type ? &resolveValueType(body, *loop.type) : nullptr;
    const Type* expected = written && !isInvalid(*written) && isTypeless(*loop.source)
                               ? &body.context.program.types.listOf(*written)
                               : nullptr;
    const ScopedValue loopSource(body.loopSource, std::get_if<syntax::CallExpr>(&loop.source->node));
    ExprPtr source = checkExpression(body, *loop.source, expected);
    if (const code::RoutineParameter* query = queryAt(body, *source))
        body.statements->push_back({range, loopOverRows(body, loop, *query)});
    else if (source->type->kind == TypeKind::Map)
        body.statements->push_back({range, loopOverEntries(body, loop, std::move(source))});
    else
        body.statements->push_back({range, loopOverItems(body, loop, std::move(source), written)});
    return header.finish();
}

} // namespace tidepool::checker
