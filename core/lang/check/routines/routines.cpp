#include "core/lang/check/routines/routines.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/local_fields.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/routine_parameters.h"
#include "core/lang/check/routines/routine_rules.h"

#include <map>

namespace tidepool::checker {
namespace {

using RoutineKind = code::Routine::Kind;

void addTriggerParameter(code::Routine& routine, code::RoutineParameter::Kind kind,
                         const syntax::Parameter& written, const Type& type)
{
    code::RoutineParameter parameter{
        .kind = kind, .name = written.name.text, .type = &type, .range = written.range};
    if (!written.name.text.empty())
        parameter.variable = &addVariable(routine.body, written.name, type, code::Access::Read);
    routine.parameters.push_back(std::move(parameter));
}

/// The event or command that a handler hears; null if that has a mistake.
TypeSymbol* resolveMessage(Body& body, const code::Routine& handler, const syntax::Parameter& written)
{
    Context& context = body.context;
    const bool wantsCommand = handler.kind == RoutineKind::CommandHandler;
    const std::string_view wanted = wantsCommand ? "a command" : "an event";
    if (written.kind != syntax::Parameter::Kind::Value) {
        context.report(problem::wrongTrigger, written.range, context.quote(written.range), wanted);
        return nullptr;
    }
    const auto isHeard = [&](const TypeSymbol& symbol) {
        return symbol.role == (wantsCommand ? TypeRole::Command : TypeRole::Event);
    };
    answerType(context, body.site, written.type.name.parts, isHeard);
    const Type& type = resolveType(body, written.type);
    TypeSymbol* message = context.symbols.of(type);
    if (message && isHeard(*message))
        return message;
    if (!isInvalid(type)) {
        Diagnostic& diagnostic = context.report(problem::wrongTrigger, written.type.range, type.name, wanted);
        if (message && message->isMessage()) {
            diagnostic.hint =
                wantsCommand ? fmt::format("handle it with 'event({} name)'", type.name)
                             : fmt::format("handle it with 'command({} name, PlayerID sender)'", type.name);
        }
    }
    return nullptr;
}

TypeSymbol* declareTrigger(Body& body, code::Routine& handler, std::span<const syntax::Parameter> trigger)
{
    using Kind = code::RoutineParameter::Kind;
    Context& context = body.context;
    for (const syntax::Parameter& written : trigger) {
        if (written.isMutable || written.isOut)
            context.report(problem::cannotBeMutable, written.range, context.quote(written.type.range));
        else if (written.defaultValue)
            context.report(problem::defaultNotAllowed, written.defaultValue->range, written.name.text);
    }
    TypeSymbol* message = resolveMessage(body, handler, trigger.front());
    addTriggerParameter(handler, Kind::Payload, trigger.front(), message ? *message->type : invalidType());
    if (trigger.size() > 1) {
        const syntax::Parameter& sender = trigger.back();
        const Type& type =
            sender.kind == syntax::Parameter::Kind::Value ? resolveType(body, sender.type) : queryType();
        if (type.kind != TypeKind::Player && !isInvalid(type))
            context.report(problem::wrongSender, sender.range);
        addTriggerParameter(handler, Kind::Sender, sender, builtin::type(TypeKind::Player));
    }
    if (!message)
        return nullptr;
    if (message->role == TypeRole::Command && !message->handlers.empty()) {
        context.report(problem::secondCommandHandler, handler.declaredAt, message->type->name)
            .notes.push_back({message->handlers.front()->declaredAt, "the other one is here"});
    }
    handler.event = EventId{message->id};
    handler.isVerified = trigger.front().isVerified;
    message->handlers.push_back(&handler);
    return message;
}

void declareInputMethod(Context& context, const RoutineSymbol& symbol, code::Routine& routine)
{
    const Type& type = *symbol.input->type;
    const code::Variable& fields =
        addVariable(routine.body, {{}, routine.declaredAt}, type, code::Access::Mutable);
    routine.parameters.push_back({.kind = code::RoutineParameter::Kind::Payload,
                                  .variable = &fields,
                                  .type = &type,
                                  .isMutable = true,
                                  .range = routine.declaredAt});
    std::optional<Program::Input>& input = context.program.input;
    if (!input || input->type != &type)
        return;
    const code::Routine*& slot = symbol.kind == RoutineKind::Sample ? input->sample : input->sanitize;
    if (slot)
        reportDuplicate(context, *symbol.name, slot->declaredAt);
    slot = &routine;
}

void declareRoutine(Context& context, RoutineSymbol& symbol)
{
    const syntax::Decl* declaration = symbol.declaration;
    const bool isHandler =
        symbol.kind == RoutineKind::EventHandler || symbol.kind == RoutineKind::CommandHandler;
    code::Routine& routine = context.program.routines.emplace_back();
    symbol.routine = &routine;
    routine.kind = symbol.kind;
    routine.index = context.program.routines.size() - 1;
    routine.name = symbol.input ? symbol.input->type->name + '.' + symbol.name->text
                                : symbol.original().site.space->qualify(symbol.name->text);
    routine.displayName = routine.name;
    routine.isVirtual = declaration && symbol.original().declaration->modifiers.isVirtual;
    routine.declaredAt = symbol.name->range;
    routine.documentation = declaration ? declaration->documentation : "";
    routine.isLocalCode =
        symbol.kind == RoutineKind::View || symbol.kind == RoutineKind::Sample ||
        (symbol.kind == RoutineKind::EventHandler && declaration && declaration->modifiers.isLocal);
    routine.isEditorOnly =
        declaration && hasAttribute(symbol.original().declaration->attributes, "EditorOnly");

    const int errorsBefore = context.diagnostics.errorCount();
    Body body(context, symbol.site);
    const TypeSymbol* message = nullptr;
    if (symbol.input)
        declareInputMethod(context, symbol, routine);
    else if (isHandler && declaration)
        message = declareTrigger(body, routine, std::get<syntax::RoutineDecl>(declaration->node).trigger);
    symbol.signature = declareRoutineParameters(body, routine, *symbol.parameters);
    symbol.isBroken = context.diagnostics.errorCount() > errorsBefore || (isHandler && !message);
    applyRoutineRules(context, routine, message);
    if (message && message->isPrelude("Forgotten"))
        checkForgottenHandler(context, routine);
}

/// Routines may share a name if their parameters differ, and are then shown with them.
void tellApartSharedNames(Context& context)
{
    using Group = std::tuple<std::string_view, RoutineKind, EventId>;
    std::map<Group, std::map<std::string_view, RoutineSymbol*>> groups;
    for (RoutineSymbol& symbol : context.symbols.routines) {
        if (symbol.isBroken || symbol.input)
            continue;
        const code::Routine& routine = *symbol.routine;
        const auto [earlier, isNew] =
            groups[{routine.name, routine.kind, routine.event}].try_emplace(symbol.signature, &symbol);
        if (!isNew) {
            context.report(problem::sameParameters, routine.declaredAt, symbol.name->text)
                .notes.push_back({earlier->second->name->range, "the other one is here"});
            symbol.isBroken = true;
        }
    }
    for (const auto& [group, namesakes] : groups) {
        for (const auto& [signature, symbol] : namesakes) {
            if (namesakes.size() > 1)
                symbol->routine->displayName += fmt::format("({})", signature);
        }
    }
}

} // namespace

void declareRoutines(Context& context)
{
    for (RoutineSymbol& symbol : context.symbols.routines)
        declareRoutine(context, symbol);
    tellApartSharedNames(context);
}

std::string_view describe(const code::Routine& routine)
{
    switch (routine.kind) {
    case RoutineKind::System: return "a system";
    case RoutineKind::View: return "a view";
    case RoutineKind::EventHandler: return routine.isLocalCode ? "a local handler" : "an event handler";
    case RoutineKind::CommandHandler: return "a command handler";
    case RoutineKind::Sample: return "Sample";
    case RoutineKind::Sanitize: return "Sanitize";
    }
    return {};
}

} // namespace tidepool::checker
