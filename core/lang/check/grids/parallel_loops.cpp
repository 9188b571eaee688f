#include "core/lang/check/grids/parallel_loops.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/parallel_steps.h"
#include "core/lang/check/problems/grid_problems.h"
#include "core/lang/check/statements/statements.h"

#include <algorithm>
#include <cstring>

namespace tidepool::checker {
namespace {

constexpr std::int32_t longestBlock = 64;

/// Empty if a parallel loop may be there.
std::string_view describeUnfitBody(const Body& body)
{
    if (body.sortStart)
        return "the block of Sort";
    if (body.owner)
        return "a method";
    if (body.function && body.function->function->isAsync)
        return "async code";
    if (!body.routine)
        return "a function";
    return body.routine->task ? "async code" : "";
}

bool isFieldOfParameter(const Body& body, const code::Expr& place)
{
    using Kind = code::RoutineParameter::Kind;
    if (const auto* field = std::get_if<code::FieldRef>(&place.node))
        return isFieldOfParameter(body, *field->base);
    const code::RoutineParameter* parameter = routineParameterAt(body, place);
    return parameter && (parameter->kind == Kind::Component || parameter->kind == Kind::Singleton);
}

ExprPtr copyFieldChain(const code::Expr& place)
{
    const auto* field = std::get_if<code::FieldRef>(&place.node);
    return field ? makeField(copyFieldChain(*field->base), field->field, place.range)
                 : makeReference(*std::get<code::VariableRef>(place.node).variable, place.range);
}

/// Invalid if the loop cannot go over it, or cannot be here at all.
ExprPtr checkParallelSource(Body& body, const syntax::Expr& written, SourceRange loop)
{
    Context& context = body.context;
    ExprPtr source = checkExpression(body, written);
    const Type& type = *source->type;
    if (const std::string_view place = describeUnfitBody(body); !place.empty())
        return fail(context, problem::misplacedParallel, loop, place);
    if (isInvalid(type))
        return source;
    const bool hasPositions = type.isListOrArray() || type.kind == TypeKind::Grid;
    if (!hasPositions || !isFieldOfParameter(body, *source))
        return fail(context, problem::parallelSource, written.range, context.quote(written.range));
    if (!type.element->isPlain)
        return fail(context, problem::cellNotPlain, written.range, type.element->name,
                    "an element in a 'parallel' loop");
    return source;
}

/// A value for each axis, or one int for all. `fallback` stands in if nothing is written.
ExprPtr checkPerAxis(Body& body, const syntax::ExprPtr& written, const Type& point, int fallback,
                     SourceRange range)
{
    ExprPtr value = written ? checkValue(body, *written, &point) : makeInteger(intType(), fallback, range);
    if (point.kind != TypeKind::Vector || !isNumber(*value->type))
        return coerce(body, std::move(value), point);
    const SourceRange spread = value->range;
    return makeFolded(point, spread, code::Compose{operandList(coerce(body, std::move(value), intType()))});
}

/// Without a type after a mistake.
Value checkBlockSize(Body& body, const syntax::ExprPtr& written, const Type& point, SourceRange range)
{
    const ScopedValue constant(body.constantPurpose, "the size of a block");
    Value size = valueOf(body, *checkPerAxis(body, written, point, 1, range));
    for (std::size_t axis = 0; size.type() && axis < point.leaves.size(); ++axis) {
        const auto length =
            ValueView{&intType(), size.bytes() + point.leaves[axis].offset}.as<std::int32_t>();
        if (length < 1 || length > longestBlock) {
            body.context.report(problem::badBlockSize, written->range, length, longestBlock);
            return {};
        }
    }
    return size;
}

const code::Variable& declarePosition(Body& body, const syntax::ForEachStmt& loop, const Type& point)
{
    const Type& written = loop.type ? resolveValueType(body, *loop.type) : point;
    code::Variable& position = addVariable(body.storage, loop.name, point, code::Access::Read);
    if (&written != &point && !isInvalid(written) && !isInvalid(point))
        reportMismatch(body, *makeReference(position, loop.name.range), written);
    return *body.locals.declare(body.context, position, Local::Role::Fixed).variable;
}

const code::Variable& keepForLoop(Body& body, ExprPtr value, code::Access access = code::Access::Read)
{
    const SourceRange range = value->range;
    code::Variable& kept = body.addTemporary(*value->type, range);
    kept.access = access;
    body.statements->push_back({range, code::Declare{&kept, std::move(value)}});
    return kept;
}

/// Runs the step only at the positions where a whole block starts.
code::Block onlyAtBlocks(Body& body, code::Block step, const StepShare& share, Value by, ExprPtr offset)
{
    const SourceRange range = share.container.range;
    const syntax::Name extent{share.container.type->kind == TypeKind::Grid ? "size" : "count", range};
    const code::Variable& shift = keepForLoop(body, std::move(offset));
    const code::Variable& size =
        keepForLoop(body, accessMember(body, copyFieldChain(share.container), extent, range));
    ExprPtr startsBlock =
        callPrelude(body, "StartsBlock",
                    operandList(makeReference(share.position, range), makeReference(size, range),
                                makeConstant(std::move(by), range), makeReference(shift, range)),
                    range);
    code::Block guarded;
    guarded.statements.push_back({range, code::If{std::move(startsBlock), std::move(step)}});
    return guarded;
}

} // namespace

void checkParallelLoop(Body& body, const syntax::ForEachStmt& loop, SourceRange range)
{
    const ExprPtr source = checkParallelSource(body, *loop.source, range);
    const Type& type = *source->type;
    const Type& point = isInvalid(type) ? type : type.kind == TypeKind::Grid ? *type.key : intType();
    Value by = checkBlockSize(body, loop.by, point, range);
    ExprPtr offset = checkPerAxis(body, loop.offset, point, 0, range);
    const code::Variable& position = declarePosition(body, loop, point);

    const ScopedValue canBreak(body.canBreak, true); // The rules of a step say it better.
    const ScopedValue canContinue(body.canContinue, true);
    code::Block step = checkBranch(body, *loop.body);
    if (!by.type() || isInvalid(*offset)) {
        body.statements->push_back({range, code::Evaluate{makeInvalid(range)}});
        return;
    }

    StepShare share{*source, position, {1, 1, 1}};
    std::memcpy(share.block.data(), by.bytes(), point.size);
    const std::vector<code::Expr*> writes = checkParallelStep(body.context, step, share);
    if (loop.by || loop.offset)
        step = onlyAtBlocks(body, std::move(step), share, std::move(by), std::move(offset));

    const code::Variable& next = keepForLoop(body, copyFieldChain(*source), code::Access::Mutable);
    for (code::Expr* container : writes)
        container->node = code::VariableRef{&next};
    body.statements->push_back(
        {range, code::ForEach{copyFieldChain(*source), &position, nullptr, std::move(step), true}});
    if (!writes.empty()) {
        code::Assign replace{copyFieldChain(*source), makeReference(next, range)};
        body.statements->push_back(
            {range, code::Evaluate{make(builtin::nothing(), range, std::move(replace))}});
    }
}

} // namespace tidepool::checker
