#include "core/lang/check/routines/routine_parameters.h"

#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/edge_parameters.h"
#include "core/lang/check/routines/parameter_clashes.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using code::RoutineParameter;
using ParameterKind = RoutineParameter::Kind;
using WrittenKind = syntax::Parameter::Kind;

std::vector<RoutineParameter> resolveParameterList(Body& body, std::span<const syntax::Parameter> written);

/// What a named parameter of this type is; nothing if a routine cannot be given one.
std::optional<ParameterKind> kindOfParameter(const Type& type, const TypeSymbol* symbol)
{
    if (&type == &worldType())
        return ParameterKind::World;
    if (!symbol)
        return std::nullopt;
    if (symbol->isComponent())
        return ParameterKind::Component;
    if (symbol->role == TypeRole::Singleton)
        return ParameterKind::Singleton;
    if (symbol->role == TypeRole::Input)
        return ParameterKind::Input;
    return symbol->isPrelude("Devices") ? std::optional(ParameterKind::Devices) : std::nullopt;
}

std::string adviceForUnfitType(const TypeSymbol* symbol)
{
    if (symbol && symbol->role == TypeRole::Event)
        return fmt::format("an event has handlers, as in 'event({} happened) Handle(...)'",
                           symbol->type->name);
    if (symbol && symbol->role == TypeRole::Command)
        return fmt::format("a command has a handler, as in 'command({} order, PlayerID sender) Handle(...)'",
                           symbol->type->name);
    if (symbol && symbol->role == TypeRole::Struct && !symbol->site.isPrelude())
        return "declare it as a 'component' or a 'singleton', not as a 'struct'";
    return {};
}

void reportUnfitType(Context& context, const syntax::Parameter& written, const Type& type)
{
    if (written.kind != WrittenKind::Value)
        context.report(problem::filterNotComponent, written.type.range, type.name);
    else if (type.isEntity())
        context.report(problem::entityParameter, written.range, type.name);
    else if (const std::string advice = adviceForUnfitType(context.symbols.of(type)); !advice.empty())
        context.report(problem::badRoutineParameter, written.type.range, type.name).hint = advice;
    else
        context.report(problem::badRoutineParameter, written.type.range, type.name);
}

bool hasOnlyFittingWords(Context& context, const syntax::Parameter& written)
{
    const SourceRange range = written.range;
    if (written.isOut || written.isIn)
        context.report(problem::misplacedModifier, range, written.isOut ? "out" : "in",
                       "a function's parameter");
    else if (written.isMutable && written.kind != WrittenKind::Value)
        context.report(problem::misplacedModifier, range, "mut", "a named component, a singleton or a World");
    else if (written.defaultValue)
        context.report(problem::defaultNotAllowed, written.defaultValue->range, written.name.text);
    else
        return true;
    return false;
}

void answerParameterType(Body& body, const syntax::Parameter& written)
{
    const auto fits = [&](const TypeSymbol& symbol) {
        if (written.isScene)
            return symbol.role == TypeRole::Scene;
        if (written.kind != WrittenKind::Value)
            return symbol.isComponent();
        return kindOfParameter(*symbol.type, &symbol) && !(written.isMutable && symbol.isReadOnly);
    };
    const Path path = written.type.name.parts;
    if (written.range.begin == written.type.range.begin)
        answerType(body.context, body.site, path, fits, {"with", "without", "query", "local", "previous"});
    else
        answerType(body.context, body.site, path, fits);
}

void resolveTypedParameter(Body& body, const syntax::Parameter& written, RoutineParameter& parameter)
{
    Context& context = body.context;
    answerParameterType(body, written);
    const Type& type = resolveType(body, written.type);
    if (isInvalid(type))
        return;
    const TypeSymbol* symbol = context.symbols.of(type);
    if (written.isScene && (!symbol || symbol->role != TypeRole::Scene)) {
        context.report(problem::notAScene, written.type.range, type.name);
        return;
    }
    const std::optional<ParameterKind> kind = kindOfParameter(type, symbol);
    if (!kind || (written.kind != WrittenKind::Value && kind != ParameterKind::Component))
        return reportUnfitType(context, written, type);

    parameter.type = &type;
    if (written.kind == WrittenKind::Value)
        parameter.kind = *kind;
    if (kind == ParameterKind::Component)
        parameter.component = ComponentId{symbol->id};
    else if (kind == ParameterKind::Singleton)
        parameter.singleton = SingletonId{symbol->id};
    if (symbol->isLocal || (written.isLocal && kind == ParameterKind::Component))
        parameter.world = code::WorldKind::Local;

    if (kind == ParameterKind::Component && !resolveEdgeParameter(body, written, *symbol, parameter)) {
        parameter.type = &invalidType();
        return;
    }

    if (written.isPrevious) {
        if (parameter.kind != ParameterKind::Component || parameter.world != code::WorldKind::Match ||
            written.isMutable) {
            parameter.type = &invalidType();
            context.report(problem::nothingPrevious, written.range);
            return;
        }
        parameter.isPrevious = context.program.components[symbol->id].keepsPrevious = true;
    }

    const bool isEngines =
        kind == ParameterKind::Input || kind == ParameterKind::Devices || symbol->isReadOnly;
    if (written.isMutable && isEngines)
        context.report(problem::cannotBeMutable, written.range, type.name);
    else if (written.isLocal && !symbol->isLocal && symbol->role != TypeRole::Component &&
             !symbol->isRelationship())
        context.report(problem::notLocal, written.range, type.name);
    else if (written.isVerified && kind == ParameterKind::World)
        context.report(problem::misplacedModifier, written.range, "verified", "a component or a singleton");
    else if (kind == ParameterKind::Component && parameter.world == code::WorldKind::Match &&
             holdsLocalEntity(type))
        context.report(problem::componentOnlyLocal, written.range, type.name);
}

void resolveQuery(Body& body, const syntax::Parameter& written, RoutineParameter& parameter)
{
    parameter.type = &queryType();
    parameter.query = resolveParameterList(body, written.query);
    for (RoutineParameter& inner : parameter.query) {
        if (isInvalid(*inner.type))
            continue;
        if (!inner.picksEntities()) {
            body.context.report(problem::badQueryParameter, inner.range, body.context.quote(inner.range));
            inner.type = &invalidType();
        } else if (inner.name == "entity") {
            body.context.report(problem::bindingNamedEntity, inner.range);
        }
    }
    if (!parameter.query.empty())
        parameter.world = parameter.query.front().world;
}

std::vector<RoutineParameter> resolveParameterList(Body& body, std::span<const syntax::Parameter> written)
{
    std::vector<RoutineParameter> parameters;
    for (const syntax::Parameter& each : written) {
        RoutineParameter parameter = resolveRoutineParameter(body, each);
        const int errorsBefore = body.context.diagnostics.errorCount();
        for (std::size_t index = 0;
             index < parameters.size() && body.context.diagnostics.errorCount() == errorsBefore; ++index)
            reportClash(body.context, parameters[index], parameter,
                        written[index].isVerified != each.isVerified ||
                            written[index].isPrevious != each.isPrevious);
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

std::string signatureOf(const Context& context, std::span<const RoutineParameter> parameters)
{
    std::string text;
    for (const RoutineParameter& parameter : parameters) {
        text += text.empty() ? "" : ", ";
        if (parameter.kind == ParameterKind::Query) {
            text += fmt::format("query ({})", signatureOf(context, parameter.query));
            continue;
        }
        if (parameter.picksEntities() && parameter.kind != ParameterKind::Component)
            text += parameter.isExclusion() ? "without " : "with ";
        if (parameter.isSceneFilter())
            text += "scene ";
        text += parameter.isPrevious ? "previous " : "";
        const TypeSymbol* symbol = context.symbols.of(*parameter.type);
        if (parameter.world == code::WorldKind::Local && symbol && !symbol->isLocal)
            text += "local ";
        text += parameter.type == &builtin::nothing() ? "ownership" : parameter.type->name;
        if (parameter.target)
            text += '(' + parameter.target->text + ')';
    }
    return text;
}

} // namespace

RoutineParameter resolveRoutineParameter(Body& body, const syntax::Parameter& written)
{
    RoutineParameter parameter{.kind = ParameterKind::Component,
                               .name = written.name.text,
                               .type = &invalidType(),
                               .isMutable = written.isMutable,
                               .range = written.range};
    switch (written.kind) {
    case WrittenKind::Value: break;
    case WrittenKind::With:
        parameter.kind = written.isScene ? ParameterKind::WithScene : ParameterKind::With;
        break;
    case WrittenKind::Without:
        parameter.kind = written.isScene ? ParameterKind::WithoutScene : ParameterKind::Without;
        break;
    case WrittenKind::WithOwnership: parameter.kind = ParameterKind::WithOwnership; break;
    case WrittenKind::WithoutOwnership: parameter.kind = ParameterKind::WithoutOwnership; break;
    case WrittenKind::Query: parameter.kind = ParameterKind::Query; break;
    }
    if (!hasOnlyFittingWords(body.context, written))
        return parameter;
    if (written.kind == WrittenKind::Query)
        resolveQuery(body, written, parameter);
    else if (written.kind == WrittenKind::WithOwnership || written.kind == WrittenKind::WithoutOwnership)
        parameter.type = &builtin::nothing();
    else
        resolveTypedParameter(body, written, parameter);
    return parameter;
}

std::string declareRoutineParameters(Body& body, code::Routine& routine,
                                     std::span<const syntax::Parameter> written)
{
    std::vector<RoutineParameter> parameters = resolveParameterList(body, written);
    std::string signature = signatureOf(body.context, parameters);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        RoutineParameter& parameter = parameters[index];
        if (!parameter.name.empty()) {
            const Type& type =
                parameter.kind == ParameterKind::Input ? inputHistory(body.context) : *parameter.type;
            const auto access = parameter.isMutable ? code::Access::Mutable : code::Access::Read;
            parameter.variable = &addVariable(routine.body, written[index].name, type, access);
        }
        routine.parameters.push_back(std::move(parameter));
    }
    return signature;
}

std::optional<std::string> resolveRoutineSignature(Body& body, std::span<const syntax::Parameter> written)
{
    const int errorsBefore = body.context.diagnostics.errorCount();
    const std::vector<RoutineParameter> parameters = resolveParameterList(body, written);
    if (body.context.diagnostics.errorCount() > errorsBefore)
        return std::nullopt;
    return signatureOf(body.context, parameters);
}

const RoutineParameter& implicitParameter(code::Routine& routine, const TypeSymbol& type, SourceRange usedAt)
{
    const auto taken = std::ranges::find(routine.parameters, type.type, &RoutineParameter::type);
    if (taken != routine.parameters.end() && taken->variable)
        return *taken;
    const bool isSingleton = type.role == TypeRole::Singleton;
    return routine.parameters.emplace_back(RoutineParameter{
        .kind = isSingleton ? ParameterKind::Singleton : ParameterKind::Devices,
        .variable = &addVariable(routine.body, {{}, usedAt}, *type.type, code::Access::Read),
        .type = type.type,
        .world = type.isLocal ? code::WorldKind::Local : code::WorldKind::Match,
        .singleton = SingletonId{type.id},
        .range = usedAt,
    });
}

} // namespace tidepool::checker
