#include "core/lang/check/routines/routine_rules.h"

#include "core/ecs/values/local_fields.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/routine_parameters.h"
#include "core/lang/check/routines/routines.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

using Taken = code::RoutineParameter;

/// Whether it names state of one world: entities, a singleton or a query.
bool isStateOf(const Taken& parameter, code::WorldKind world)
{
    const bool isState = parameter.picksEntities() || parameter.kind == Taken::Kind::Singleton ||
                         parameter.kind == Taken::Kind::Query;
    return isState && parameter.world == world && !isInvalid(*parameter.type);
}

/// The world of the entities that these parameters pick. Reports if they do not agree.
std::optional<code::WorldKind> worldOfEntities(Context& context, std::span<const Taken> parameters)
{
    const Taken* first = nullptr;
    for (const Taken& parameter : parameters) {
        if (!parameter.picksEntities() || isInvalid(*parameter.type))
            continue;
        if (!first) {
            first = &parameter;
        } else if (parameter.world != first->world) {
            const bool isLocal = parameter.world == code::WorldKind::Local;
            context.report(problem::mixedWorlds, parameter.range,
                           context.quote((isLocal ? parameter : *first).range),
                           context.quote((isLocal ? *first : parameter).range));
            break;
        }
    }
    return first ? std::optional(first->world) : std::nullopt;
}

code::WorldKind worldOfLocalHandler(const code::Routine& handler, const TypeSymbol& message)
{
    // These two happen in both worlds, and a handler hears the one whose state it takes.
    if (message.isPrelude("Spawned") || message.isPrelude("Destroyed")) {
        const bool takesMatch = std::ranges::any_of(handler.parameters, [](const Taken& parameter) {
            return isStateOf(parameter, code::WorldKind::Match);
        });
        return takesMatch ? code::WorldKind::Match : code::WorldKind::Local;
    }
    return message.isLocal ? code::WorldKind::Local : code::WorldKind::Match;
}

/// Why a routine may not take a parameter, and what to do about it.
struct Objection {
    std::string_view reason;
    std::string_view advice;
};

std::optional<Objection> objectionOfMatchCode(const Taken& parameter)
{
    if (isStateOf(parameter, code::WorldKind::Local))
        return {{"it is local, and the match runs alike on every machine",
                 "use it in a view or a 'local event' handler"}};
    if (parameter.isOwnershipFilter())
        return {{"ownership differs between machines, so only a view can filter on it",
                 "'with Owner' picks the entities that any player owns"}};
    return std::nullopt;
}

std::optional<Objection> objectionOfLocalCode(const Taken& parameter)
{
    if (parameter.kind == Taken::Kind::Input)
        return {{"only the match reads the input", "a view can take 'Devices devices'"}};
    if (parameter.isMutable && isStateOf(parameter, code::WorldKind::Match) &&
        !hasLocalFields(*parameter.type))
        return {{"local code can only read the match",
                 "drop 'mut' and send a command, or keep this state local"}};
    return std::nullopt;
}

std::optional<Objection> objectionOfLocalHandler(const code::Routine& handler, const Taken& parameter)
{
    const bool hearsMatch = handler.world == code::WorldKind::Match;
    if (parameter.kind == Taken::Kind::Devices)
        return {{"it does not run every frame", "read the devices in a view"}};
    if (hearsMatch && parameter.kind == Taken::Kind::World)
        return {{"it hears the match as the event left it, and the World is the match as it is now",
                 "take the components or a query instead"}};
    if (hearsMatch && parameter.picksEntities() && parameter.world == code::WorldKind::Local)
        return {{"its event is sent to entities of the match", "keep the local state in a local singleton"}};
    if (!hearsMatch && isStateOf(parameter, code::WorldKind::Match))
        return {{"it belongs to the match, and the event is local",
                 "write 'local' before a component to pick local entities"}};
    return objectionOfLocalCode(parameter);
}

std::optional<Objection> objectionOfSample(const Taken& parameter)
{
    const bool isLocalSingleton =
        parameter.kind == Taken::Kind::Singleton && parameter.world == code::WorldKind::Local;
    if (parameter.kind == Taken::Kind::Devices || (isLocalSingleton && !parameter.isMutable))
        return std::nullopt;
    return {{"it only reads this machine", "it can take Devices and read-only local singletons"}};
}

std::optional<Objection> objectionTo(const code::Routine& routine, const Taken& parameter)
{
    using Kind = code::Routine::Kind;
    if (routine.kind == Kind::Sanitize)
        return {{"it sees only the input's fields", "leave its parentheses empty"}};
    if (routine.kind == Kind::Sample)
        return objectionOfSample(parameter);
    if (routine.kind == Kind::View)
        return objectionOfLocalCode(parameter);
    return routine.isLocalCode ? objectionOfLocalHandler(routine, parameter)
                               : objectionOfMatchCode(parameter);
}

void checkFilterTarget(Context& context, const code::Routine& routine, const Taken& filter)
{
    if (!filter.target)
        return;
    const Program::Singleton& singleton = context.program[filter.target->singleton];
    if (singleton.world != filter.world)
        checkMayTake(context, routine,
                     {.kind = Taken::Kind::Singleton,
                      .type = singleton.type,
                      .world = singleton.world,
                      .range = filter.target->range});
}

void checkMutableBinding(Context& context, const code::Routine& routine, const Taken& binding)
{
    if (!routine.isLocalCode)
        context.report(problem::mutableQuery, binding.range, binding.type->name);
    else if (const std::optional<Objection> objection = objectionOfLocalCode(binding))
        context.report(problem::parameterNotAllowed, binding.range, describe(routine),
                       context.quote(binding.range), objection->reason, objection->advice);
}

} // namespace

void applyRoutineRules(Context& context, code::Routine& routine, const TypeSymbol* message)
{
    routine.isPerEntity = std::ranges::any_of(routine.parameters, &Taken::picksEntities);
    if (message && message->isLocal && !routine.isLocalCode) {
        context.report(problem::localEventInMatch, routine.parameters.front().range, message->type->name);
        routine.isLocalCode = true;
    }
    if (routine.kind == code::Routine::Kind::View)
        routine.world = worldOfEntities(context, routine.parameters).value_or(code::WorldKind::Match);
    else if (routine.isLocalCode && message)
        routine.world = worldOfLocalHandler(routine, *message);
    else if (routine.kind == code::Routine::Kind::EventHandler && routine.isLocalCode)
        return; // What it may take depends on its event, which has a mistake.

    for (const Taken& parameter : routine.parameters) {
        if (parameter.kind != Taken::Kind::Payload && parameter.kind != Taken::Kind::Sender)
            checkMayTake(context, routine, parameter);
        checkFilterTarget(context, routine, parameter);
        worldOfEntities(context, parameter.query);
        for (const Taken& binding : parameter.query) {
            checkFilterTarget(context, routine, binding);
            if (binding.isMutable && !isInvalid(*binding.type))
                checkMutableBinding(context, routine, binding);
            else if (binding.isOwnershipFilter())
                checkMayTake(context, routine, binding);
        }
    }
}

void checkMayTake(Context& context, const code::Routine& routine, const code::RoutineParameter& parameter)
{
    if (isInvalid(*parameter.type))
        return;
    if (const std::optional<Objection> objection = objectionTo(routine, parameter)) {
        context.report(problem::parameterNotAllowed, parameter.range, describe(routine),
                       context.quote(parameter.range), objection->reason, objection->advice);
    }
}

} // namespace tidepool::checker
