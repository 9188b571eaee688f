#include "core/lang/check/routines/function_queries.h"

#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/edge_parameters.h"
#include "core/lang/check/routines/routine_parameters.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool servesAs(const code::RoutineParameter& given, const code::RoutineParameter& wanted)
{
    return isInvalid(*given.type) || isInvalid(*wanted.type) ||
           (given.kind == wanted.kind && given.type == wanted.type && given.world == wanted.world &&
            given.isPrevious == wanted.isPrevious && haveSameTarget(given, wanted) &&
            (given.isMutable || !wanted.isMutable));
}

} // namespace

void declareFunctionQuery(Context& context, const Instance& function, const syntax::Parameter& written,
                          const code::Variable& variable)
{
    if (function.action || function.symbol->modifiers->isAsync)
        context.report(problem::queryInFunction, written.range,
                       function.action ? "a function that takes an Action" : "an async function");
    Body body(context, function.site());
    context.program.functionQueries.emplace_back(resolveRoutineParameter(body, written)).variable = &variable;
}

const code::RoutineParameter* queryAt(const Body& body, const code::Expr& expression)
{
    const auto* reference = std::get_if<code::VariableRef>(&expression.node);
    return reference && expression.type == &queryType() ? &body.context.program.queryOf(*reference->variable)
                                                        : nullptr;
}

ExprPtr passQuery(Body& body, ExprPtr argument, const code::Variable& parameter)
{
    const code::RoutineParameter* given = queryAt(body, *argument);
    const code::RoutineParameter& wanted = body.context.program.queryOf(parameter);
    if (isInvalid(*argument) || (given && std::ranges::equal(given->query, wanted.query, servesAs)))
        return argument;
    body.context.report(problem::otherQuery, argument->range, body.context.quote(argument->range))
        .notes.push_back({wanted.range, "it takes this one"});
    return makeInvalid(argument->range);
}

} // namespace tidepool::checker
