#include "core/lang/analysis/advice/finders.h"
#include "core/lang/analysis/variable_use.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool::analysis {
namespace {

/// Those that are told apart by their parameters, whose kinds must therefore stay.
std::set<const code::Routine*> routinesKnownBySignature(const Program& program)
{
    std::set<const code::Routine*> known;
    for (const code::Routine* system : program.systems) {
        if (system->displayName != system->name)
            known.insert(system);
        for (const code::OrderConstraint& constraint : system->constraints) {
            const auto* other = std::get_if<const code::Routine*>(&constraint.other);
            if (other && program.sources->textOf(constraint.range).ends_with(')'))
                known.insert(*other);
        }
    }
    return known;
}

Advice adviseFilter(const Plan& plan, SystemId id, const code::RoutineParameter& parameter)
{
    SystemDescription system = plan[id];
    std::erase_if(system.accesses, [&](const Access& access) { return access.range == parameter.range; });
    const std::string& type = parameter.type->name;
    return {.kind = Advice::Kind::UnusedComponent,
            .system = id,
            .range = parameter.range,
            .title = fmt::format("Write 'with {}' in {}", type, system.name),
            .explanation =
                fmt::format("{} never uses '{}'. A filter picks the same entities, and causes no wait.",
                            system.name, parameter.name),
            .revision = {{{id, system}}}};
}

Advice adviseReading(const Plan& plan, SystemId id, const code::RoutineParameter& parameter)
{
    SystemDescription system = plan[id];
    for (Access& access : system.accesses) {
        if (access.range == parameter.range)
            access.mode = Access::Mode::Read;
    }
    const std::string& type = parameter.type->name;
    return {.kind = Advice::Kind::UnwrittenMut,
            .system = id,
            .range = parameter.range,
            .title = fmt::format("Drop 'mut' from {} in {}", type, system.name),
            .explanation =
                fmt::format("{} never writes '{}'. Without 'mut' it can run beside others that read {}.",
                            system.name, parameter.name, type),
            .revision = {{{id, system}}}};
}

} // namespace

void findWastefulParameters(const AdviceSubject& subject, std::vector<Finding>& findings)
{
    using Kind = code::RoutineParameter::Kind;
    const std::set<const code::Routine*> knownBySignature = routinesKnownBySignature(subject.program);
    VariableUses uses;
    for (const SystemId id : subject.plan.ids()) {
        const code::Routine& system = subject.routineOf(id);
        if (!subject.isOwn(system.declaredAt) || system.isVirtual || isInC(subject.program, system))
            continue;
        const std::vector<SingletonId>& snapped = subject.facts.ofCode(system).snappedSingletons;
        for (const code::RoutineParameter& parameter : system.parameters) {
            const bool isComponent = parameter.kind == Kind::Component && !parameter.isPrevious;
            const bool isSingleton =
                parameter.kind == Kind::Singleton && std::ranges::count(snapped, parameter.singleton) == 0;
            if (!isComponent && !isSingleton)
                continue;
            const VariableUse& use = uses.of(system.body, *parameter.variable);
            if (isComponent && !use.isRead && !use.isWritten && !knownBySignature.contains(&system))
                findings.push_back({adviseFilter(subject.plan, id, parameter)});
            else if (parameter.isMutable && !use.isWritten)
                findings.push_back({adviseReading(subject.plan, id, parameter)});
        }
    }
}

} // namespace tidepool::analysis
