#include "core/lang/check/optionals/wrappers.h"

#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/optional_problems.h"

namespace tidepool::checker {

const Type& outcomeOf(Context& context, const Type& value, const Type& error)
{
    const Type*& known = context.symbols.outcomes[{&value, &error}];
    if (!known) {
        Type& outcome = context.program.types.declare(TypeKind::Struct, value.name + " fails " + error.name);
        outcome.element = &value;
        outcome.key = &error;
        outcome.fields.push_back({.name = "hasValue", .type = &boolType()});
        outcome.fields.push_back(
            {.name = "value", .type = &value == &builtin::nothing() ? &boolType() : &value});
        outcome.fields.push_back({.name = "error", .type = &error});
        TypeTable::layOut(outcome);
        known = &outcome;
    }
    return *known;
}

bool isOutcome(const Type& type)
{
    return type.kind == TypeKind::Struct && type.element && type.key;
}

bool isWrapper(const Type& type)
{
    return type.kind == TypeKind::Optional || isOutcome(type);
}

const Type* withoutOptional(const Type* type)
{
    return type && type->kind == TypeKind::Optional ? type->element : type;
}

ExprPtr wrapValue(const Type& wrapper, ExprPtr value, SourceRange range)
{
    code::Record record;
    record.initializers.push_back({hasValueField, makeInteger(boolType(), 1, range)});
    if (value)
        record.initializers.push_back({valueField, std::move(value)});
    return makeFolded(wrapper, range, std::move(record));
}

ExprPtr wrapError(const Type& outcome, ExprPtr error, SourceRange range)
{
    code::Record record;
    record.initializers.push_back({errorField, std::move(error)});
    return make(outcome, range, std::move(record));
}

bool isWrappedError(const code::Expr& expression)
{
    const auto* record = std::get_if<code::Record>(&expression.node);
    return record && isOutcome(*expression.type) && record->initializers.front().field == errorField;
}

bool refuseWrapper(Context& context, const code::Expr& value)
{
    const Type& type = *value.type;
    if (!isWrapper(type))
        return false;
    const std::string text = context.quote(value.range);
    Diagnostic& diagnostic = context.report(problem::notUnwrapped, value.range, text,
                                            isOutcome(type) ? "may fail" : "may be null", type.element->name);
    if (type.element == &builtin::nothing())
        diagnostic.hint =
            fmt::format("it gives no value; to see if it failed, write '{} is {}'", text, type.key->name);
    return true;
}

} // namespace tidepool::checker
