#include "core/lang/check/declarations/signatures.h"

#include "core/lang/check/declarations/blending.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/operator_declarations.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/optionals/failures.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/problems/type_problems.h"

#include <map>

namespace tidepool::checker {
namespace {

/// Whether a parameter is only a type and a name, perhaps `mut` or `out`. Reports if not.
bool isPlainParameter(Context& context, const syntax::Parameter& parameter, bool isExtern)
{
    const SourceRange range = parameter.range;
    if (parameter.kind != syntax::Parameter::Kind::Value)
        context.report(problem::onlyForRoutines, range, "a filter");
    else if (parameter.isLocal)
        context.report(problem::onlyForRoutines, range, "'local' on a parameter");
    else if (parameter.isVerified || parameter.isPrevious)
        context.report(problem::onlyForRoutines, range, parameter.isVerified ? "'verified'" : "'previous'");
    else if (parameter.isIn && (!isExtern || parameter.isMutable || parameter.isOut))
        context.report(problem::misplacedModifier, range, "in",
                       isExtern ? "a parameter that is only read" : "a parameter of an extern function");
    else
        return true;
    return false;
}

void checkAccess(Context& context, const Site& site, const syntax::Parameter& parameter, const Type& type)
{
    const TypeSymbol* symbol = context.symbols.of(type);
    const TypeRole role = symbol ? symbol->role : TypeRole::Builtin;
    const bool isWritten = parameter.isMutable || parameter.isOut;
    const bool isEngines = role == TypeRole::Input || (role == TypeRole::Singleton && symbol->isReadOnly) ||
                           &type == &actionType();
    if (parameter.isMutable && parameter.isOut)
        context.report(problem::mutableAndOut, parameter.range);
    else if (isWritten && isEngines && !site.isPrelude())
        context.report(problem::cannotBeMutable, parameter.range, type.name);
    else if (parameter.isOut && &type == &worldType())
        context.report(problem::misplacedModifier, parameter.range, "out", "a parameter that holds a value");
    else if (parameter.defaultValue &&
             (isWritten || role > TypeRole::Struct || &type == &worldType() || isEngines))
        context.report(problem::defaultNotAllowed, parameter.defaultValue->range, parameter.name.text);
}

void addAction(Context& context, Instance& instance, const syntax::Parameter& parameter)
{
    const bool isLast = &parameter == &instance.symbol->declaration->parameters.back();
    if (!isLast || instance.result != &builtin::nothing() || instance.symbol->owner)
        context.report(problem::misplacedAction, parameter.range);
    instance.action = &parameter;
}

void addParameter(Body& body, Instance& instance, const syntax::Parameter& parameter)
{
    Context& context = body.context;
    if (parameter.kind == syntax::Parameter::Kind::Query) {
        instance.parameters.push_back({parameter.name.text, &queryType(), code::Access::Read, &parameter});
        return;
    }
    const Type* type = isPlainParameter(context, parameter, !instance.symbol->declaration->body)
                           ? &resolveType(body, parameter.type)
                           : &invalidType();
    if (type == &builtin::nothing()) {
        context.report(problem::notAValueType, parameter.type.range, type->name);
        type = &invalidType();
    }
    checkAccess(context, body.site, parameter, *type);
    if (type == &actionType())
        return addAction(context, instance, parameter);

    if (!parameter.defaultValue && !instance.parameters.empty() && instance.parameters.back().hasDefault())
        context.report(problem::requiredAfterDefault, parameter.range, parameter.name.text);
    const auto access = parameter.isOut       ? code::Access::Out
                        : parameter.isMutable ? code::Access::Mutable
                                              : code::Access::Read;
    instance.parameters.push_back({parameter.name.text, type, access, &parameter});
    instance.isBroken |= isInvalid(*type);
}

const Type& resolveResult(Body& body, const syntax::TypeName& written)
{
    const Type& type = resolveType(body, written);
    const TypeSymbol* symbol = body.context.symbols.of(type);
    const bool isState = symbol && (symbol->role == TypeRole::Singleton || symbol->role == TypeRole::Input);
    if (!isState && &type != &worldType() && &type != &actionType())
        return type;
    body.context.report(problem::cannotBeReturned, written.range, type.name);
    return invalidType();
}

void resolveAccessor(Body& body, Instance& accessor)
{
    const Type& type = resolveStoredType(body, *accessor.symbol->propertyType);
    if (accessor.symbol->isSetter)
        accessor.parameters.push_back({"value", &type});
    else
        accessor.result = &type;
    accessor.isBroken |= isInvalid(type);
}

void resolveSignature(Context& context, Instance& instance)
{
    const FunctionSymbol& function = *instance.symbol;
    const syntax::FunctionDecl& declaration = *function.declaration;
    const int errorsBefore = context.diagnostics.errorCount();
    Body body(context, instance.site());
    instance.result = declaration.result
                          ? &resolveOutcome(body, function, resolveResult(body, *declaration.result))
                          : &builtin::nothing();
    if (function.owner && function.hasReceiver) {
        const auto access =
            function.modifiers->isMutable || function.isSetter ? code::Access::Mutable : code::Access::Read;
        instance.parameters.push_back({{}, function.owner->type, access});
    }
    if (function.propertyType)
        resolveAccessor(body, instance);
    for (const syntax::Parameter& parameter : declaration.parameters)
        addParameter(body, instance, parameter);
    instance.isBroken |= isInvalid(*instance.result) || context.diagnostics.errorCount() > errorsBefore;
}

/// Overloads must differ in this.
std::pair<std::string, std::vector<const Type*>> overloadKey(const Instance& instance)
{
    std::vector<const Type*> types;
    for (const Instance::Parameter& parameter : instance.parameters)
        types.push_back(parameter.type);
    if (instance.action)
        types.push_back(&actionType());
    return {instance.symbol->name, std::move(types)};
}

} // namespace

void checkSignatures(Context& context)
{
    std::map<std::pair<std::string, std::vector<const Type*>>, SourceRange> overloads;
    for (FunctionSymbol& function : context.symbols.functions) {
        if (!context.checksUnused(function.site) || function.isGeneric())
            continue;
        Instance& instance = instantiate(context, function);
        if (instance.isBroken)
            continue;
        const SourceRange range = function.declaration->name.range;
        for (std::size_t index = 0; index < instance.parameters.size(); ++index)
            parameterDefault(context, instance, index, range);
        if (function.declaration->overloadedOperator)
            checkOperatorDeclaration(context, instance);
        if (function.owner && function.declaration->name.text == "Interpolate")
            declareInterpolator(context, instance);
        if (function.site.isPrelude())
            continue;
        if (const auto [earlier, isNew] = overloads.try_emplace(overloadKey(instance), range); !isNew) {
            context.report(problem::sameParameters, range, function.declaration->name.text)
                .notes.push_back({earlier->second, "the other one is here"});
            instance.isBroken = true;
        }
    }
}

Instance& instantiate(Context& context, FunctionSymbol& function, TypeBindings bindings,
                      code::WorldKind world)
{
    for (Instance* known : function.instances) {
        if (known->bindings == bindings && known->world == world)
            return *known;
    }
    Instance& instance = context.symbols.instances.emplace_back(Instance{.symbol = &function,
                                                                         .bindings = std::move(bindings),
                                                                         .world = world,
                                                                         .result = &invalidType(),
                                                                         .isBroken = function.isUnsupported});
    function.instances.push_back(&instance);
    if (!function.isUnsupported)
        resolveSignature(context, instance);
    return instance;
}

Value parameterDefault(Context& context, Instance& instance, std::size_t parameter, SourceRange usedAt)
{
    if (instance.symbol->replaced && !instance.parameters[parameter].hasDefault())
        return parameterDefault(context, instantiate(context, *instance.symbol->replaced), parameter, usedAt);
    if (instance.defaultsProgress == Progress::Underway) {
        context.report(problem::dependsOnItself, usedAt, instance.symbol->name);
        return {};
    }
    if (instance.defaultsProgress == Progress::NotStarted) {
        instance.defaultsProgress = Progress::Underway;
        Body body(context, instance.site());
        for (const Instance::Parameter& each : instance.parameters) {
            instance.defaults.push_back(each.hasDefault() ? evaluateAs(body, *each.declaration->defaultValue,
                                                                       *each.type, "a parameter's default")
                                                          : Value());
        }
        instance.defaultsProgress = Progress::Done;
    }
    return instance.defaults[parameter];
}

std::string describeSignature(const Instance& instance)
{
    const FunctionSymbol& function = *instance.symbol;
    std::string text = (function.hasReceiver ? function.declaration->name.text : function.name) + '(';
    for (const Instance::Parameter& parameter :
         std::span(instance.parameters).subspan(function.hasReceiver ? 1 : 0)) {
        const std::string_view access = parameter.access == code::Access::Out       ? "out "
                                        : parameter.access == code::Access::Mutable ? "mut "
                                                                                    : "";
        text += fmt::format("{}{}{} {}{}", text.ends_with('(') ? "" : ", ", access, parameter.type->name,
                            parameter.name, parameter.hasDefault() ? " = ..." : "");
    }
    return text + (instance.action ? ") { ... }" : ")");
}

} // namespace tidepool::checker
