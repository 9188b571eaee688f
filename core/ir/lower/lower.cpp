#include "core/ir/lower/calls.h"
#include "core/ir/lower/loops.h"
#include "core/ir/lower/statements.h"
#include "core/ir/pipeline.h"

namespace tidepool::ir {
namespace {

using ParameterKind = code::RoutineParameter::Kind;

Place addParameter(Builder& build, const Type& type, std::string name)
{
    const Place place = build.scratch(type, std::move(name));
    build.function().parameters.push_back(place.variable);
    return place;
}

void beginFunction(Lowering& lowering, std::string name, SourceRange range)
{
    Function& function = lowering.build.function();
    function.name = std::move(name);
    function.range = lowering.blamed(range);
    function.newLabel();
    addParameter(lowering.build, addressType(), "state");
}

void lowerFunction(Lowering& lowering, const code::Function& source)
{
    Builder& build = lowering.build;
    beginFunction(lowering, source.name, source.declaredAt);
    build.function().takesBlock = source.takesBlock;
    for (const auto& parameter : source.parameters) {
        const auto& [name, type, access, declaredAt] = *parameter.variable;
        if (lowering.program.isFunctionQuery(*parameter.variable))
            lowering.places.emplace(parameter.variable, addParameter(build, addressType(), name));
        else if (type->kind == TypeKind::Opaque)
            lowering.places.emplace(parameter.variable, build.zero(*type));
        else if (type->isScalar() && access == code::Access::Read)
            lowering.places.emplace(parameter.variable, addParameter(build, *type, name));
        else
            lowering.places.emplace(parameter.variable,
                                    addParameter(build, addressType(), name).pointee(*type));
    }

    if (source.result->isScalar())
        lowering.exits.result = build.function().result = build.scratch(*source.result, "result");
    else if (source.result->kind != TypeKind::Opaque)
        lowering.exits.result = addParameter(build, addressType(), "result").pointee(*source.result);
    build.scope(functionLabel, [&] { lowerStatements(lowering, source.body.block.statements); });
}

void lowerTask(Lowering& lowering, const code::Function& source)
{
    Builder& build = lowering.build;
    beginFunction(lowering, source.name, source.declaredAt);
    build.function().task = &source;
    const Place kept =
        addParameter(build, addressType(), "frame").pointee(lowering.functions.argumentsOf(source));
    std::size_t field = 0;
    for (const auto& parameter : source.parameters) {
        const code::Variable& variable = *parameter.variable;
        if (parameter.isFetched)
            lowering.places.emplace(
                &variable, addParameter(build, addressType(), variable.name).pointee(*variable.type));
        else
            lowering.places.emplace(&variable, isKeptByTask(parameter) ? kept.field(field++)
                                                                       : build.zero(*variable.type));
    }
    build.scope(functionLabel, [&] {
        // Nothing awaits a task that was started, so its result is dropped.
        if (source.result->kind != TypeKind::Opaque)
            lowering.exits.result = build.variable(*source.result, "result");
        lowerStatements(lowering, source.body.block.statements);
    });
}

/// Takes each argument by address, so that the runtime can call it.
void lowerInterpolator(Lowering& lowering, const code::Function& source)
{
    Builder& build = lowering.build;
    beginFunction(lowering, source.name, source.declaredAt);
    build.function().blends = source.result;
    for (const auto& parameter : source.parameters) {
        const code::Variable& variable = *parameter.variable;
        lowering.places.emplace(&variable,
                                addParameter(build, addressType(), variable.name).pointee(*variable.type));
    }
    lowering.exits.result = addParameter(build, addressType(), "result").pointee(*source.result);
    build.scope(functionLabel, [&] { lowerStatements(lowering, source.body.block.statements); });
}

/// Gives a place to each parameter that is the same for all rows.
void bindSharedParameters(Lowering& lowering, const code::Routine& routine)
{
    Builder& build = lowering.build;
    for (std::uint32_t index = 0; index < routine.parameters.size(); ++index) {
        const code::RoutineParameter& parameter = routine.parameters[index];
        const code::Variable* variable = parameter.variable;
        if (!variable || parameter.kind == ParameterKind::Component)
            continue;
        if (parameter.kind == ParameterKind::World) {
            lowering.places.emplace(variable, build.zero(*variable->type));
        } else if (parameter.kind == ParameterKind::Query) {
            lowering.places.emplace(variable, build.bind({Binding::Kind::Query, index}, variable->name));
        } else {
            const bool isWritten = variable->access != code::Access::Read;
            const Place pointer = build.bind({Binding::Kind::Value, index, 0, isWritten}, variable->name);
            build.function()[pointer.variable].isUnaliased = true;
            build.function()[pointer.variable].readable = variable->type;
            lowering.places.emplace(variable, pointer.pointee(*variable->type));
        }
    }
}

/// Emits one run of the routine, for one entity or for none.
void lowerRun(Lowering& lowering, const code::Routine& routine)
{
    Builder& build = lowering.build;
    const Type& int64 = builtin::type(TypeKind::Long);
    const Place entity = lowering.thisEntity.part(int64, 0);
    if (routine.isPerEntity && !routine.effects.isEmpty())
        build.copy(Builder::stateField(int64, offsetof(ExecutionState, entity)), entity);
    if (routine.effects.has(Effect::Rolls) && !routine.isLocalCode) {
        Block seeding = build.capture([&] {
            const Place address =
                build.locate(Builder::stateField(int64, offsetof(ExecutionState, randomSeed)), Use::Read);
            build.function()[address.variable].memory = Variable::Memory::Unchanging;
            const Place mixed =
                build.compute(Operation::Add, {address.pointee(int64), scramble(build, entity)});
            build.copy(Builder::stateField(int64, offsetof(ExecutionState, random)), scramble(build, mixed));
        });
        build.emit(
            Scope{.label = build.function().newLabel(), .body = std::move(seeding), .isSeeding = true});
    }
    lowering.exits.onReturn = build.function().newLabel();
    build.scope(lowering.exits.onReturn, [&] { lowerStatements(lowering, routine.body.block.statements); });
}

void lowerRoutine(Lowering& lowering, const code::Routine& routine)
{
    Builder& build = lowering.build;
    beginFunction(lowering, routine.displayName, routine.declaredAt);
    build.function().routine = &routine;
    const Place begin = addParameter(build, builtin::type(TypeKind::Int), "begin");
    const Place end = addParameter(build, builtin::type(TypeKind::Int), "end");
    bindSharedParameters(lowering, routine);
    if (!routine.isPerEntity) {
        build.scope(functionLabel, [&] { lowerRun(lowering, routine); });
        return;
    }

    RowLoop rows = makeRowLoop(lowering, begin, end, builtin::type(TypeKind::Entity));
    rows.isMain = true;
    lowering.thisEntity = build.function().whole(rows.entity);
    for (std::size_t index = 0; index < routine.parameters.size(); ++index) {
        if (routine.parameters[index].kind == ParameterKind::Component)
            addRowComponent(lowering, rows, *routine.parameters[index].variable, index);
    }
    rows.body = build.capture([&] { lowerRun(lowering, routine); });
    build.scope(functionLabel, [&] { build.emit(std::move(rows)); });
}

} // namespace

Module lower(const Program& program)
{
    Module module;
    module.functions.resize(program.routines.size());
    FunctionTable functions(module);
    for (const code::Routine& routine : program.routines) {
        Lowering lowering{program, module, functions, Builder(module.functions[routine.index])};
        lowerRoutine(lowering, routine);
    }
    for (const code::Function* function : program.interpolators) {
        Lowering lowering{program, module, functions, Builder(module.functions.emplace_back())};
        lowerInterpolator(lowering, *function);
    }
    while (const code::Function* function = functions.takePending()) {
        Lowering lowering{program, module, functions, Builder(module[functions.idOf(*function)])};
        if (function->isAsync)
            lowerTask(lowering, *function);
        else
            lowerFunction(lowering, *function);
    }
    return module;
}

} // namespace tidepool::ir
