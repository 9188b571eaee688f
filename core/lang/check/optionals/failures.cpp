#include "core/lang/check/optionals/failures.h"

#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/optional_problems.h"

namespace tidepool::checker {
namespace {

/// Null if `return` here gives no outcome.
const Type* ownOutcome(const Body& body)
{
    return body.function && !body.sortStart && isOutcome(*body.function->result) ? body.function->result
                                                                                 : nullptr;
}

} // namespace

const Type& resolveOutcome(Body& body, const FunctionSymbol& function, const Type& value)
{
    const std::optional<syntax::TypeName>& written = function.declaration->error;
    if (!written)
        return value;
    const Type& error = resolveValueType(body, *written);
    if (isInvalid(value) || isInvalid(error))
        return invalidType();

    Context& context = body.context;
    if (function.declaration->overloadedOperator || function.modifiers->isExtern)
        context.report(problem::cannotFail, written->range,
                       function.modifiers->isExtern ? "an extern function" : "an operator");
    else if (value.kind == TypeKind::Optional)
        context.report(problem::badOptional, written->range, "the result of a function that fails",
                       "make the lack of a value one of its errors");
    else if (error.kind == TypeKind::Optional)
        context.report(problem::badOptional, written->range, "an error", "drop the '?'");
    else if (&error == &value)
        context.report(problem::badErrorType, written->range, value.name, error.name);
    else
        return outcomeOf(context, value, error);
    return invalidType();
}

const Type& requireOwnOutcome(Body& body, std::string_view word, SourceRange range)
{
    if (const Type* outcome = ownOutcome(body))
        return *outcome;
    if (!body.function || !isInvalid(*body.function->result)) {
        const bool couldFail = body.function && !body.sortStart && !body.function->symbol->isProperty &&
                               !body.function->symbol->declaration->overloadedOperator;
        body.context.report(problem::misplacedFailure, range, word,
                            couldFail ? "write 'fails' and the error's type after the parameters"
                                      : "handle the error here, with 'is', '?\?' or '!'");
    }
    return invalidType();
}

code::Return checkFail(Body& body, const syntax::FailStmt& failure, SourceRange range)
{
    const Type& outcome = requireOwnOutcome(body, "fail", range);
    ExprPtr error = checkAs(body, *failure.error, isInvalid(outcome) ? outcome : *outcome.key);
    return {isInvalid(*error) ? std::move(error) : wrapError(outcome, std::move(error), range)};
}

ExprPtr asSuccess(const Body& body, ExprPtr value, SourceRange range)
{
    const Type* outcome = ownOutcome(body);
    return outcome ? wrapValue(*outcome, std::move(value), range) : std::move(value);
}

void completeFailingBody(Body& body, code::Function& function)
{
    if (!isOutcome(*function.result))
        return;
    const SourceRange range = function.declaredAt;
    std::vector<code::Stmt>& statements = function.body.block.statements;
    for (const code::Function::Parameter& parameter : function.parameters) {
        const code::Variable& variable = *parameter.variable;
        if (variable.access != code::Access::Out)
            continue;
        code::Assign reset{makeReference(variable, range), checkDefault(body, range, variable.type)};
        statements.insert(statements.begin(),
                          {range, code::Evaluate{make(builtin::nothing(), range, std::move(reset))}});
    }
    if (body.result == &builtin::nothing())
        statements.push_back({range, code::Return{asSuccess(body, nullptr, range)}});
}

ExprPtr warnOfIgnoredFailure(Body& body, ExprPtr statement)
{
    if (!isOutcome(*statement->type))
        return statement;
    const SourceRange range = statement->range;
    body.context.report(problem::ignoredFailure, range, body.context.quote(range));
    // Kept in a variable, so that the analysis does not warn of a dropped result as well.
    const code::Variable& unread = body.addTemporary(*statement->type, range);
    code::Sequence sequence;
    sequence.statements.push_back({range, code::Declare{&unread, std::move(statement)}});
    return make(builtin::nothing(), range, std::move(sequence));
}

} // namespace tidepool::checker
