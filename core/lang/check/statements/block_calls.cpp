#include "core/lang/check/statements/block_calls.h"

#include "core/lang/check/calls/calls.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/statements/edit_blocks.h"
#include "core/lang/check/statements/statements.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// What stands before `.Sort`; null if the call is something else.
const syntax::Expr* findSorted(Body& body, const syntax::CallExpr& call)
{
    const auto* access = std::get_if<syntax::MemberExpr>(&call.callee->node);
    const bool isSort = access && access->member.text == "Sort" && !findOwner(body, *access->base, "Sort");
    return isSort ? access->base.get() : nullptr;
}

bool isBareName(const syntax::Argument& argument)
{
    return !argument.name && !argument.isOut &&
           std::holds_alternative<syntax::NameExpr>(argument.value->node);
}

const code::Variable& declareCompared(Body& body, const syntax::Expr& name, const Type& type)
{
    code::Variable& variable = addVariable(
        body.storage, {std::get<syntax::NameExpr>(name.node).name, name.range}, type, code::Access::Read);
    body.locals.declare(body.context, variable, Local::Role::Fixed);
    return variable;
}

code::Stmt checkSort(Body& body, const syntax::Expr& sorted, const syntax::Expr& written,
                     const syntax::Block& block)
{
    const SourceRange range = written.range;
    const auto& call = std::get<syntax::CallExpr>(written.node);
    ExprPtr list = checkValue(body, sorted);
    if (isInvalid(*list))
        return {range, code::Evaluate{std::move(list)}};
    if (list->type->kind != TypeKind::List || call.arguments.size() != 2 ||
        !std::ranges::all_of(call.arguments, isBareName))
        return {range, code::Evaluate{fail(body.context, problem::sortForm, range)}};
    requireWritable(body, *list, Write::Lent);

    const Locals::Scope scope(body.locals);
    const ScopedValue sortStart(body.sortStart, body.locals.count());
    const ScopedValue result(body.result, &boolType());
    const ScopedValue canBreak(body.canBreak, false);
    const ScopedValue canContinue(body.canContinue, false);
    const Type& element = *list->type->element;
    const code::Variable& first = declareCompared(body, *call.arguments.front().value, element);
    const code::Variable& second = declareCompared(body, *call.arguments.back().value, element);
    return {range, code::Sort{std::move(list), &first, &second, checkBlock(body, block.statements)}};
}

code::Block checkInnerBlock(Body& body, std::span<const syntax::ExprPtr> calls, const syntax::Block& block)
{
    if (calls.empty())
        return checkBlock(body, block.statements);
    BlockBuilder inner(body);
    code::Stmt statement = checkBlockCall(body, calls, block);
    body.statements->push_back(std::move(statement));
    return inner.finish();
}

} // namespace

code::Stmt checkBlockCall(Body& body, std::span<const syntax::ExprPtr> calls, const syntax::Block& block)
{
    const syntax::Expr& written = *calls.front();
    const SourceRange range = written.range;
    const auto& call = std::get<syntax::CallExpr>(written.node);
    const Descent descent(body.context, range);
    if (descent.isTooDeep())
        return {range, code::Evaluate{makeInvalid(range)}};
    if (const syntax::Expr* sorted = findSorted(body, call)) {
        if (calls.size() > 1)
            return {range, code::Evaluate{fail(body.context, problem::sortForm, range)}};
        return checkSort(body, *sorted, written, block);
    }
    if (isEditCall(body, call))
        return checkEditBlock(body, call, range,
                              [&] { return checkInnerBlock(body, calls.subspan(1), block); });
    ExprPtr result = checkCall(body, call, range, true);
    code::Block inner = checkInnerBlock(body, calls.subspan(1), block);
    if (auto* checked = std::get_if<code::Call>(&result->node))
        checked->block = std::move(inner);
    return {range, code::Evaluate{std::move(result)}};
}

} // namespace tidepool::checker
