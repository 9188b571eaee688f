#include "core/lang/check/optionals/unwrapping.h"

#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/operators.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/optionals/failures.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/optional_problems.h"
#include "core/lang/check/problems/type_problems.h"

namespace tidepool::checker {
namespace {

/// Works out a wrapper once, so that its fields can be read one by one.
class HeldWrapper {
public:
    HeldWrapper(Body& body, ExprPtr wrapper) : m_variable(body.addTemporary(*wrapper->type, wrapper->range))
    {
        add(code::Declare{&m_variable, std::move(wrapper)});
    }

    ExprPtr field(WrapperField field) const
    {
        return makeField(makeReference(m_variable, range()), field, range());
    }
    void add(decltype(code::Stmt::node) statement)
    {
        m_sequence.statements.push_back({range(), std::move(statement)});
    }

    /// With no `result` it is void.
    ExprPtr finish(ExprPtr result, SourceRange whole)
    {
        const Type& type = result ? *result->type : builtin::nothing();
        m_sequence.result = std::move(result);
        return make(type, whole, std::move(m_sequence));
    }

    ExprPtr choose(ExprPtr present, ExprPtr missing, SourceRange whole)
    {
        const Type& type = *missing->type;
        return finish(
            makeFolded(type, whole,
                       code::Conditional{field(hasValueField), std::move(present), std::move(missing)}),
            whole);
    }

private:
    SourceRange range() const { return m_variable.declaredAt; }

    const code::Variable& m_variable;
    code::Sequence m_sequence;
};

ExprPtr checkWrapper(Body& body, const syntax::Expr& written, std::string_view form)
{
    ExprPtr value = checkValue(body, written);
    if (isInvalid(*value) || isWrapper(*value->type))
        return value;
    return fail(body.context, problem::nothingToUnwrap, written.range, form,
                "an optional or a call that may fail", body.context.quote(written.range), value->type->name);
}

ExprPtr negated(ExprPtr condition, SourceRange range)
{
    return makeOperation(boolType(), range, Operation::Not, operandList(std::move(condition)));
}

bool isConjunctOf(const syntax::IsExpr& test, const syntax::Expr& condition)
{
    const auto* both = std::get_if<syntax::BinaryExpr>(&condition.node);
    if (both && both->op == syntax::Operator::LogicalAnd)
        return isConjunctOf(test, *both->left) || isConjunctOf(test, *both->right);
    return std::get_if<syntax::IsExpr>(&condition.node) == &test;
}

/// What stands after `is`: a type, or one member of an enum.
struct Pattern {
    const Type* type;
    ExprPtr member;
};

Pattern resolvePattern(Body& body, const syntax::TypeName& written)
{
    const Path path = written.name.parts;
    if (path.size() > 1) {
        const auto owners = findEntries(body.context, body.site, path.first(path.size() - 1), Wanted::Type);
        const Type& owner = owners.empty() || owners.front()->isRefused
                                ? invalidType()
                                : typeOf(body.context, *owners.front()->type, written.range);
        if (owner.kind == TypeKind::Enum) {
            noteUse(body.context, path[path.size() - 2], *owners.front(), Wanted::Type);
            ExprPtr member =
                readStaticMember(body, ownerFor(body.context, owner), path.back(), written.range);
            const Type* type = member->type;
            return {type, std::move(member)};
        }
    }
    return {&resolveValueType(body, written), nullptr};
}

const code::Variable& declareBinding(Body& body, const syntax::IsExpr& test, const syntax::Name& name,
                                     const Type& type)
{
    if (!body.branchCondition || !isConjunctOf(test, *body.branchCondition))
        body.context.report(problem::misplacedBinding, name.range, name.text);
    return *body.locals
                .declare(body.context, addVariable(body.storage, name, type, code::Access::Read),
                         Local::Role::Bound)
                .variable;
}

} // namespace

ExprPtr checkCoalesce(Body& body, const syntax::BinaryExpr& coalesce, SourceRange range)
{
    ExprPtr left = checkWrapper(body, *coalesce.left, "?\?");
    if (left->type->element == &builtin::nothing())
        left = fail(body.context, problem::noValue, left->range, body.context.quote(left->range));
    const Type& type = isInvalid(*left) ? invalidType() : *left->type->element;
    const ScopedValue position(body.conditionalPosition, "on the right of '?\?'");
    ExprPtr right = checkValue(body, *coalesce.right, &type);
    const bool isChain = isWrapper(*right->type) && right->type->element == &type;
    if (!isChain)
        right = coerce(body, std::move(right), type);
    if (isInvalid(*right))
        return makeInvalid(range);

    HeldWrapper held(body, std::move(left));
    ExprPtr value = isChain ? wrapValue(*right->type, held.field(valueField), range) : held.field(valueField);
    return held.choose(std::move(value), std::move(right), range);
}

ExprPtr checkUnwrap(Body& body, const syntax::UnwrapExpr& unwrap, SourceRange range)
{
    ExprPtr wrapper = checkWrapper(body, *unwrap.operand, "!");
    if (isInvalid(*wrapper))
        return makeInvalid(range);
    const Type* type = wrapper->type->element;
    HeldWrapper held(body, std::move(wrapper));
    return type == &builtin::nothing()
               ? held.finish(nullptr, range)
               : held.choose(held.field(valueField), checkDefault(body, range, type), range);
}

ExprPtr checkTry(Body& body, const syntax::TryExpr& attempt, SourceRange range)
{
    ExprPtr outcome = checkValue(body, *attempt.operand);
    const Type& type = *outcome->type;
    const std::string text = body.context.quote(outcome->range);
    if (isInvalid(type))
        return makeInvalid(range);
    if (!isOutcome(type))
        return fail(body.context, problem::nothingToUnwrap, outcome->range, "try", "a call that may fail",
                    text, type.name);
    const Type& own = requireOwnOutcome(body, "try", range);
    if (isInvalid(own))
        return makeInvalid(range);
    if (own.key != type.key)
        return fail(body.context, problem::errorTypesDiffer, range, text, type.key->name, own.key->name);

    HeldWrapper held(body, std::move(outcome));
    code::If test{.condition = held.field(hasValueField)};
    test.whenFalse.statements.push_back({range, code::Return{wrapError(own, held.field(errorField), range)}});
    held.add(std::move(test));
    return held.finish(type.element == &builtin::nothing() ? nullptr : held.field(valueField), range);
}

ExprPtr checkIs(Body& body, const syntax::IsExpr& test, SourceRange range)
{
    ExprPtr wrapper = checkWrapper(body, *test.operand, "is");
    const Type& type = *wrapper->type;
    auto [wanted, member] = resolvePattern(body, *test.pattern);
    const code::Variable* binding =
        test.binding ? &declareBinding(body, test, *test.binding, *wanted) : nullptr;
    if (isInvalid(type) || isInvalid(*wanted))
        return makeInvalid(range);
    if (wanted != type.element && wanted != type.key)
        return fail(body.context, problem::badPattern, test.pattern->range,
                    body.context.quote(wrapper->range), type.name, wanted->name);

    const WrapperField field = wanted == type.element ? valueField : errorField;
    HeldWrapper held(body, std::move(wrapper));
    if (binding)
        held.add(code::Declare{binding, held.field(field)});
    ExprPtr matches =
        field == valueField ? held.field(hasValueField) : negated(held.field(hasValueField), range);
    if (member) {
        ExprPtr isMember =
            applyBinary(body, syntax::Operator::Equal, held.field(field), std::move(member), range);
        matches = makeOperation(boolType(), range, Operation::And,
                                operandList(std::move(matches), std::move(isMember)));
    }
    return held.finish(std::move(matches), range);
}

ExprPtr checkBranchCondition(Body& body, const syntax::Expr& condition)
{
    const ScopedValue branch(body.branchCondition, &condition);
    return checkCondition(body, condition);
}

ExprPtr testPresence(const syntax::BinaryExpr& written, ExprPtr& left, ExprPtr& right, SourceRange range)
{
    const bool isNullFirst = std::holds_alternative<syntax::NullExpr>(written.left->node);
    const bool hasNull = isNullFirst || std::holds_alternative<syntax::NullExpr>(written.right->node);
    const bool isEquality = written.op == syntax::Operator::Equal || written.op == syntax::Operator::NotEqual;
    ExprPtr& optional = isNullFirst ? right : left;
    if (!hasNull || !isEquality || optional->type->kind != TypeKind::Optional)
        return nullptr;
    ExprPtr isPresent = makeField(std::move(optional), hasValueField, range);
    return written.op == syntax::Operator::Equal ? negated(std::move(isPresent), range)
                                                 : std::move(isPresent);
}

} // namespace tidepool::checker
