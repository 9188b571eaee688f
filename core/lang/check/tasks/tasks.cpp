#include "core/lang/check/tasks/tasks.h"

#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/problems/task_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool mayAwait(const Body& body)
{
    return (body.function && body.function->function->isAsync) || (body.routine && body.routine->task);
}

std::string adviceOnAwaiting(const Body& body)
{
    if (body.function && !body.function->symbol->owner)
        return fmt::format("write 'async' before the declaration of '{}'", body.function->symbol->name);
    const bool isHandler = body.routine && (body.routine->kind == code::Routine::Kind::EventHandler ||
                                            body.routine->kind == code::Routine::Kind::CommandHandler);
    return isHandler ? "write 'async' before the handler"
                     : "move the waiting into an 'async' function, and call that without 'await'";
}

void reportFleeting(Context& context, SourceRange parameter)
{
    context.report(problem::taskCannotTake, parameter, context.quote(parameter),
                   "it lasts only for one tick or frame",
                   "read what is needed first, and pass that by value");
}

} // namespace

ExprPtr checkAwait(Body& body, const syntax::AwaitExpr& await, SourceRange range)
{
    if (!mayAwait(body))
        return fail(body.context, problem::awaitOutsideAsync, range, adviceOnAwaiting(body));
    ExprPtr operand = checkExpression(body, *await.operand);
    if (isInvalid(*operand))
        return operand;
    auto* call = std::get_if<code::Call>(&operand->node);
    if (!call || !call->callee->isAsync || call->isAwaited)
        return fail(body.context, problem::notAwaitable, range, body.context.quote(await.operand->range));
    call->isAwaited = true;
    operand->range = range;
    return operand;
}

void makeAsync(Context& context, Instance& instance)
{
    code::Function& function = *instance.function;
    function.isAsync = true;
    if (instance.action)
        context.report(problem::taskCannotTake, instance.action->range, context.quote(instance.action->range),
                       "the block ends with its caller", "put that code in the function itself");
    for (std::size_t index = 0; index < instance.parameters.size(); ++index) {
        const Instance::Parameter& parameter = instance.parameters[index];
        if (!parameter.declaration || isInvalid(*parameter.type))
            continue;
        const SourceRange range = parameter.declaration->range;
        const TypeSymbol* type = context.symbols.of(*parameter.type);
        const bool isState = type && (type->isComponent() || type->role == TypeRole::Singleton);
        const bool mayBeMutable = isState || parameter.type == &worldType();
        if (type && (type->role == TypeRole::Input || type->isPrelude("Devices")))
            reportFleeting(context, range);
        else if (parameter.type == &queryType())
            reportFleeting(context, range);
        else if (parameter.access == code::Access::Out ||
                 (parameter.access == code::Access::Mutable && !mayBeMutable))
            context.report(problem::taskCannotTake, range, context.quote(range),
                           "the caller's variable may be gone after a wait",
                           "return the value, or keep it in a component or a singleton");
        else
            function.parameters[index].isFetched = isState;
    }
}

void beginAsyncHandler(Context& context, code::Routine& handler)
{
    code::Function& task = context.program.functions.emplace_back();
    task.name = handler.displayName;
    task.result = &builtin::nothing();
    task.isAsync = true;
    task.declaredAt = handler.declaredAt;
    handler.task = &task;
}

void finishAsyncHandler(Context& context, code::Routine& handler)
{
    using Kind = code::RoutineParameter::Kind;
    if (handler.kind == code::Routine::Kind::EventHandler && handler.isLocalCode &&
        handler.world == code::WorldKind::Match)
        context.report(problem::asyncHearsMatch, handler.declaredAt);

    auto& functions = context.program.functions;
    code::Function& task = *std::find_if(functions.rbegin(), functions.rend(),
                                         [&](const code::Function& each) { return &each == handler.task; });
    code::Call start{.callee = &task};
    for (const code::RoutineParameter& parameter : handler.parameters) {
        if (parameter.kind == Kind::Input || parameter.kind == Kind::Devices || parameter.kind == Kind::Query)
            reportFleeting(context, parameter.range);
        if (!parameter.variable)
            continue;
        start.arguments.push_back({task.parameters.size(), make(*parameter.variable->type, parameter.range,
                                                                code::VariableRef{parameter.variable})});
        task.parameters.push_back(
            {.variable = parameter.variable,
             .isFetched = parameter.kind == Kind::Component || parameter.kind == Kind::Singleton});
    }
    task.body.block = std::exchange(handler.body.block, {});
    handler.body.block.statements.push_back(
        {handler.declaredAt, code::Evaluate{make(builtin::nothing(), handler.declaredAt, std::move(start))}});
}

} // namespace tidepool::checker
