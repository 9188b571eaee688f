#include "core/lang/check/expressions/expressions.h"

#include "core/base/overloaded.h"
#include "core/lang/check/calls/calls.h"
#include "core/lang/check/expressions/assignments.h"
#include "core/lang/check/expressions/choices.h"
#include "core/lang/check/expressions/interpolation.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/operators.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/grids.h"
#include "core/lang/check/optionals/unwrapping.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/check/tasks/tasks.h"

#include <algorithm>

namespace tidepool::checker {

ExprPtr checkExpression(Body& body, const syntax::Expr& written, const Type* expected)
{
    using namespace syntax;
    const SourceRange range = written.range;
    const Descent descent(body.context, range);
    if (descent.isTooDeep())
        return makeInvalid(range);
    if (ExprPtr reference = body.checkEntityName ? body.checkEntityName(written, expected) : nullptr)
        return reference;
    const auto unsupported = [&](std::string_view feature) {
        body.context.reportUnsupported(range, feature);
        return makeInvalid(range);
    };
    return std::visit(
        Overloaded{
            [&](const ErrorExpr&) { return makeInvalid(range); },
            [&](const LiteralExpr& node) { return checkLiteral(node, range); },
            [&](const InterpolatedExpr& node) { return checkInterpolation(body, node, range); },
            [&](const ThisExpr&) { return checkThis(body, range); },
            [&](const DefaultExpr&) { return checkDefault(body, range, expected); },
            [&](const NullExpr&) { return checkNull(body, range, expected); },
            [&](const NameExpr& node) { return checkName(body, {node.name, range}); },
            [&](const ImplicitMemberExpr& node) {
                return checkImplicitMember(body, node.member, range, withoutOptional(expected));
            },
            [&](const MemberExpr& node) { return checkMember(body, node, range); },
            [&](const IndexExpr& node) { return checkIndex(body, node, range); },
            [&](const CallExpr& node) {
                return constructsGrid(body, node) ? checkGridConstructor(body, node, range, expected)
                                                  : checkCall(body, node, range);
            },
            [&](const RecordExpr& node) { return checkRecord(body, node, range); },
            [&](const CollectionExpr& node) {
                return checkCollection(body, node, range, withoutOptional(expected));
            },
            [&](const UnaryExpr& node) { return checkUnary(body, node, range); },
            [&](const BinaryExpr& node) { return checkBinary(body, node, range); },
            [&](const IncrementExpr& node) { return checkIncrement(body, node, range); },
            [&](const ConditionalExpr& node) { return checkConditional(body, node, range, expected); },
            [&](const SwitchExpr& node) { return checkSwitchExpression(body, node, range, expected); },
            [&](const IsExpr& node) { return checkIs(body, node, range); },
            [&](const HasFieldExpr&) { return unsupported("'has'"); },
            [&](const UnwrapExpr& node) { return checkUnwrap(body, node, range); },
            [&](const TryExpr& node) { return checkTry(body, node, range); },
            [&](const AwaitExpr& node) { return checkAwait(body, node, range); },
            [&](const LambdaExpr&) {
                return expected && isInvalid(*expected) ? makeInvalid(range) : unsupported("a lambda");
            },
        },
        written.node);
}

ExprPtr checkValue(Body& body, const syntax::Expr& written, const Type* expected)
{
    ExprPtr value = checkExpression(body, written, expected);
    if (value->type->kind != TypeKind::Opaque || isInvalid(*value))
        return value;
    const std::string text = body.context.quote(written.range);
    if (value->type == &builtin::nothing())
        return fail(body.context, problem::noValue, written.range, text);
    const std::string_view use = value->type == &worldType()   ? "call its methods, or pass it to a function"
                                 : value->type == &queryType() ? "go through it with 'foreach'"
                                                               : "run it, with '()' after its name";
    return fail(body.context, problem::notAValue, written.range, text, value->type->name, use);
}

bool isTypeless(const syntax::Expr& written)
{
    if (const auto* choice = std::get_if<syntax::ConditionalExpr>(&written.node))
        return isTypeless(*choice->whenTrue) && isTypeless(*choice->whenFalse);
    if (const auto* choice = std::get_if<syntax::SwitchExpr>(&written.node))
        return std::ranges::all_of(choice->arms,
                                   [](const syntax::SwitchExpr::Arm& arm) { return isTypeless(*arm.value); });
    if (const auto* call = std::get_if<syntax::CallExpr>(&written.node))
        return gridAxesCalled(*call) > 0 && call->typeArguments.empty();
    return std::holds_alternative<syntax::DefaultExpr>(written.node) ||
           std::holds_alternative<syntax::NullExpr>(written.node) ||
           std::holds_alternative<syntax::CollectionExpr>(written.node) ||
           std::holds_alternative<syntax::ImplicitMemberExpr>(written.node);
}

bool canBecome(const Body& body, const syntax::Expr& typeless, const Type& type)
{
    if (const auto* choice = std::get_if<syntax::ConditionalExpr>(&typeless.node))
        return canBecome(body, *choice->whenTrue, type) && canBecome(body, *choice->whenFalse, type);
    if (const auto* choice = std::get_if<syntax::SwitchExpr>(&typeless.node))
        return std::ranges::all_of(choice->arms, [&](const syntax::SwitchExpr::Arm& arm) {
            return canBecome(body, *arm.value, type);
        });
    if (const auto* call = std::get_if<syntax::CallExpr>(&typeless.node); call && constructsGrid(body, *call))
        return type.kind == TypeKind::Grid && type.key->length == gridAxesCalled(*call);
    if (type.kind == TypeKind::Optional)
        return std::holds_alternative<syntax::NullExpr>(typeless.node) ||
               canBecome(body, typeless, *type.element);
    if (const auto* implicit = std::get_if<syntax::ImplicitMemberExpr>(&typeless.node))
        return hasStaticMember(body, ownerFor(body.context, type), implicit->member.text);
    if (std::holds_alternative<syntax::CollectionExpr>(typeless.node))
        return type.kind == TypeKind::Array || (type.isOnHeap() && type.kind != TypeKind::Text);
    if (std::holds_alternative<syntax::NullExpr>(typeless.node))
        return type.isEntity();
    return type.kind != TypeKind::Opaque;
}

std::pair<ExprPtr, ExprPtr> checkPair(Body& body, const syntax::Expr& first, const syntax::Expr& second)
{
    const bool secondLeads = isTypeless(first) && !isTypeless(second);
    ExprPtr leader = checkValue(body, secondLeads ? second : first);
    ExprPtr follower = checkValue(body, secondLeads ? first : second, leader->type);
    if (secondLeads)
        std::swap(leader, follower);
    return {std::move(leader), std::move(follower)};
}

} // namespace tidepool::checker
