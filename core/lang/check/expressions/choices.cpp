#include "core/lang/check/expressions/choices.h"

#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/check/statements/switches.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// The type that all the values convert to; invalid, and reported, if there is none.
const Type& commonType(Body& body, std::span<const ExprPtr> values)
{
    const Type* common = nullptr;
    for (const ExprPtr& value : values) {
        if (!value)
            continue;
        if (isInvalid(*value))
            return invalidType();
        if (!common || convertsImplicitly(*common, *value->type)) {
            common = value->type;
        } else if (!convertsImplicitly(*value->type, *common)) {
            body.context.report(problem::branchesDiffer, value->range, common->name, value->type->name);
            return invalidType();
        }
    }
    return *common;
}

/// A value beside `null` is optional, unless it has a null of its own.
const Type& makingRoomForNull(Body& body, const Type& type, std::span<const syntax::Expr* const> written)
{
    const auto isNull = [](const syntax::Expr* each) {
        return std::holds_alternative<syntax::NullExpr>(each->node);
    };
    if (isInvalid(type) || type.isEntity() || isWrapper(type) || std::ranges::none_of(written, isNull))
        return type;
    return body.context.program.types.optionalOf(type);
}

/// Checks at least one alternative, and gives them all one type.
std::vector<ExprPtr> checkAlternatives(Body& body, std::span<const syntax::Expr* const> written,
                                       const Type* expected)
{
    std::vector<ExprPtr> values(written.size());
    bool hasTypedOne = false;
    for (std::size_t index = 0; index < written.size(); ++index) {
        if (!isTypeless(*written[index])) {
            values[index] = checkValue(body, *written[index], expected);
            hasTypedOne = true;
        }
    }
    if (!hasTypedOne)
        values.front() = checkValue(body, *written.front(), expected);
    const Type& common = commonType(body, values);
    const bool fitsOptional =
        expected && expected->kind == TypeKind::Optional && convertsImplicitly(common, *expected);
    const Type& type = fitsOptional ? *expected : makingRoomForNull(body, common, written);
    for (std::size_t index = 0; index < written.size(); ++index)
        values[index] = values[index] ? coerce(body, std::move(values[index]), type)
                                      : checkAs(body, *written[index], type);
    return values;
}

code::Block assignAndBreak(const code::Variable& result, ExprPtr value)
{
    const SourceRange range = value->range;
    code::Block block;
    ExprPtr assignment =
        make(builtin::nothing(), range, code::Assign{makeReference(result, range), std::move(value)});
    block.statements.push_back({range, code::Evaluate{std::move(assignment)}});
    block.statements.push_back({range, code::Break{}});
    return block;
}

} // namespace

ExprPtr checkConditional(Body& body, const syntax::ConditionalExpr& choice, SourceRange range,
                         const Type* expected)
{
    ExprPtr condition = checkCondition(body, *choice.condition);
    const ScopedValue position(body.conditionalPosition, "in a branch of '?:'");
    std::vector<ExprPtr> sides =
        checkAlternatives(body, {{choice.whenTrue.get(), choice.whenFalse.get()}}, expected);
    const Type& type = *sides.front()->type;
    return makeFolded(
        type, range,
        code::Conditional{std::move(condition), std::move(sides.front()), std::move(sides.back())});
}

ExprPtr checkSwitchExpression(Body& body, const syntax::SwitchExpr& choice, SourceRange range,
                              const Type* expected)
{
    code::Switch selection{.subject = checkSwitchSubject(body, *choice.subject)};
    // An inquiry comes while the arms are still being written.
    if (choice.arms.empty() || (choice.arms.back().label && !body.context.options.inquiry))
        return fail(body.context, problem::switchNeedsLastArm,
                    choice.arms.empty() ? range : choice.arms.back().range);

    SwitchLabels labels(body, *selection.subject->type);
    std::vector<const syntax::Expr*> written;
    for (const syntax::SwitchExpr::Arm& arm : choice.arms) {
        labels.add(selection.sections.emplace_back(), arm.label.get(), arm.range);
        written.push_back(arm.value.get());
    }
    const ScopedValue position(body.conditionalPosition, "in an arm of a switch expression");
    std::vector<ExprPtr> values = checkAlternatives(body, written, expected);
    if (isInvalid(*selection.subject) ||
        std::ranges::any_of(values, [](const ExprPtr& value) { return isInvalid(*value); }))
        return makeInvalid(range);

    code::Variable& result = body.addTemporary(*values.front()->type, range);
    result.access = code::Access::Mutable;
    for (std::size_t index = 0; index < values.size(); ++index)
        selection.sections[index].body = assignAndBreak(result, std::move(values[index]));
    code::Sequence sequence{.result = makeReference(result, range)};
    sequence.statements.push_back({range, code::Declare{&result, nullptr}});
    sequence.statements.push_back({range, std::move(selection)});
    return make(*result.type, range, std::move(sequence));
}

ExprPtr checkLogical(Body& body, const syntax::BinaryExpr& logical, SourceRange range)
{
    const bool isAnd = logical.op == syntax::Operator::LogicalAnd;
    ExprPtr left = checkCondition(body, *logical.left);
    const ScopedValue position(body.conditionalPosition,
                               isAnd ? "on the right of '&&'" : "on the right of '||'");
    ExprPtr right = checkCondition(body, *logical.right);
    ExprPtr settled = makeInteger(boolType(), isAnd ? 0 : 1, logical.operatorRange);
    if (!isAnd)
        std::swap(right, settled);
    return makeFolded(boolType(), range,
                      code::Conditional{std::move(left), std::move(right), std::move(settled)});
}

} // namespace tidepool::checker
