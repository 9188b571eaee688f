#include "core/lang/check/routines/bodies.h"

#include "core/lang/check/body.h"
#include "core/lang/check/declarations/c_declarations.h"
#include "core/lang/check/declarations/externs.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/flow/flow.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/optionals/failures.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/routines/function_queries.h"
#include "core/lang/check/statements/statements.h"
#include "core/lang/check/tasks/tasks.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool mentionsTypeParameter(const syntax::TypeName& type, const TypeBindings& bindings)
{
    return std::ranges::count(bindings, type.name.parts.front().text, &TypeBindings::value_type::first) > 0 ||
           std::ranges::any_of(type.arguments, [&](const syntax::TypeName& argument) {
               return mentionsTypeParameter(argument, bindings);
           });
}

void declareParameters(Context& context, Instance& instance)
{
    code::Function& function = *instance.function;
    for (const Instance::Parameter& parameter : instance.parameters) {
        const syntax::Parameter* written = parameter.declaration;
        const bool isInput =
            written && context.program.input && parameter.type == context.program.input->type;
        const syntax::Name name =
            written ? written->name : syntax::Name{std::string(parameter.name), function.declaredAt};
        const code::Variable& variable = addVariable(
            function.body, name, isInput ? inputHistory(context) : *parameter.type, parameter.access);
        const bool isGeneric =
            written && !instance.bindings.empty() && mentionsTypeParameter(written->type, instance.bindings);
        function.parameters.push_back({&variable, isGeneric});
        if (parameter.type == &queryType())
            declareFunctionQuery(context, instance, *written, variable);
    }
}

void checkFunctionBody(Context& context, Instance& instance)
{
    const FunctionSymbol& symbol = *instance.symbol;
    if (!symbol.declaration->body)
        return;
    code::Function& function = *instance.function;
    Body body(context, instance.site(), function.body);
    body.function = &instance;
    body.result = isOutcome(*instance.result) ? instance.result->element : instance.result;
    if (symbol.owner && symbol.hasReceiver) {
        body.owner = symbol.owner;
        body.receiver = function.parameters.front().variable;
        body.thisType = symbol.owner->isComponent() ? &entityType(instance.world) : nullptr;
    }
    for (code::Variable& variable : function.body.variables)
        body.locals.declare(context, variable,
                            &variable == body.receiver ? Local::Role::Receiver : Local::Role::Parameter);
    if (instance.action)
        body.locals.declare(
            context, addVariable(body.scratch, instance.action->name, actionType(), code::Access::Read),
            Local::Role::Fixed);

    function.body.block = checkBlock(body, statementsToCheck(context, *symbol.declaration->body));
    checkFlow(body, function.body.block, symbol.declaration->name);
    completeFailingBody(body, function);
}

Local::Role roleOfParameter(const code::RoutineParameter& parameter)
{
    using Kind = code::RoutineParameter::Kind;
    const bool mayBeMutable = parameter.kind == Kind::Component || parameter.kind == Kind::Singleton ||
                              parameter.kind == Kind::World;
    return mayBeMutable ? Local::Role::Parameter : Local::Role::Fixed;
}

void checkRoutineBody(Context& context, const RoutineSymbol& symbol)
{
    code::Routine& routine = *symbol.routine;
    Body body(context, symbol.site, routine.body);
    body.routine = &routine;
    body.owner = symbol.input;
    body.receiver = symbol.input ? routine.parameters.front().variable : nullptr;
    if (routine.isPerEntity)
        body.thisType = &entityType(routine.world);

    // The variables so far are those of the named parameters, in order.
    auto variable = routine.body.variables.begin();
    for (const code::RoutineParameter& parameter : routine.parameters) {
        if (parameter.variable)
            body.locals.declare(context, *variable++, roleOfParameter(parameter));
    }
    const bool isAsync = symbol.declaration && symbol.declaration->modifiers.isAsync;
    if (isAsync)
        beginAsyncHandler(context, routine);
    routine.body.block = checkBlock(body, statementsToCheck(context, *symbol.body));
    checkFlow(body, routine.body.block, *symbol.name);
    if (isAsync)
        finishAsyncHandler(context, routine);
}

void checkPendingBodies(Context& context)
{
    for (; !context.pendingBodies.empty(); context.pendingBodies.pop_front())
        checkFunctionBody(context, *context.pendingBodies.front());
}

/// Uses each function that nothing has called, so that its mistakes are found too.
void checkUncalled(Context& context, bool isMethodsTurn)
{
    for (FunctionSymbol& function : context.symbols.functions) {
        const bool isUsed = std::ranges::any_of(function.instances, &Instance::function);
        if (isUsed || (function.owner != nullptr) != isMethodsTurn || function.isUnsupported ||
            function.replacement || function.isGeneric() || !context.checksUnused(function.site))
            continue;
        useFunction(context,
                    instantiate(context, function, {},
                                function.owner ? usualWorldOf(*function.owner) : code::WorldKind::Match));
        checkPendingBodies(context);
    }
}

} // namespace

void checkBodies(Context& context)
{
    for (const RoutineSymbol& symbol : context.symbols.routines) {
        if (symbol.body)
            checkRoutineBody(context, symbol);
        else if (symbol.kind == code::Routine::Kind::System)
            declareCSystem(context, symbol);
    }
    checkPendingBodies(context);
    // Methods come last, since their callers decide which world `this` is in.
    checkUncalled(context, false);
    checkUncalled(context, true);
}

const code::Function& useFunction(Context& context, Instance& instance)
{
    if (instance.function)
        return *instance.function;
    const FunctionSymbol& symbol = *instance.symbol;
    const std::optional<syntax::TypeName>& result = symbol.declaration->result;
    code::Function& function = context.program.functions.emplace_back();
    instance.function = &function;
    function.name = symbol.name;
    function.result = instance.result;
    function.isResultGeneric = result && mentionsTypeParameter(*result, instance.bindings);
    function.takesBlock = instance.action != nullptr;
    function.documentation = symbol.documentation;
    function.declaredAt = symbol.declaration->name.range;
    declareParameters(context, instance);
    if (symbol.modifiers->isAsync)
        makeAsync(context, instance);
    if (symbol.site.isPrelude()) {
        bindPreludeFunction(context, symbol, function);
        instance.showsWidget = function.declaredEffects.has(Effect::ShowsWidget);
        checkFunctionBody(context, instance);
    } else if (!symbol.declaration->body) {
        declareCFunction(context, instance);
    } else {
        context.pendingBodies.push_back(&instance);
    }
    return function;
}

} // namespace tidepool::checker
