#include "core/lang/analysis/planning.h"

#include "core/lang/analysis/accesses.h"
#include "core/lang/analysis/archetypes.h"
#include "core/lang/analysis/ordering.h"
#include "core/lang/name_scope.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool::analysis {
namespace {

std::vector<std::uint32_t> archetypesOf(const Program& program, const code::Routine& system,
                                        const InferredArchetypes& archetypes)
{
    if (!system.isPerEntity)
        return {};
    // With too many to tell apart, any two systems might meet.
    if (archetypes.overflow)
        return {0};
    std::vector<std::uint32_t> indexes;
    for (std::uint32_t index = 0; index < archetypes.list.size(); ++index) {
        if (fitsDense(program, system.parameters, archetypes.list[index]))
            indexes.push_back(index);
    }
    return indexes;
}

std::vector<Requirement> requirementsOf(const Program& program, const code::Routine& system)
{
    std::vector<Requirement> requirements;
    for (const code::RoutineParameter& parameter : system.parameters) {
        const bool isWanted = parameter.demandsComponent();
        if (isWanted || parameter.kind == code::RoutineParameter::Kind::Without) {
            const Program::Component& component = program[parameter.component];
            requirements.push_back({component.type->name, isWanted, component.isSparse, parameter.range});
        }
    }
    return requirements;
}

std::vector<ArchetypeDescription> describeArchetypes(const Program& program,
                                                     const InferredArchetypes& archetypes)
{
    if (archetypes.overflow)
        return {ArchetypeDescription{}};
    const auto namesOf = [&](const std::set<ComponentId>& components) {
        std::vector<std::string> names;
        names.reserve(components.size());
        for (const ComponentId component : components)
            names.push_back(program[component].type->name);
        return names;
    };
    std::vector<ArchetypeDescription> descriptions;
    descriptions.reserve(archetypes.list.size());
    for (const InferredArchetype& archetype : archetypes.list)
        descriptions.push_back({namesOf(archetype.dense), namesOf(archetype.sparse), archetype.origin});
    return descriptions;
}

std::optional<SourceRange> firstActionWith(Effect effect, const BodyFacts& body)
{
    const auto found = std::ranges::find_if(body.actions, [&](const auto& each) { return each.has(effect); });
    return found == body.actions.end() ? std::nullopt : std::optional(found->range);
}

std::vector<std::string> remarksOn(const Program& program, const code::Routine& system, const BodyFacts& body)
{
    std::vector<std::string> remarks;
    if (isInC(program, system))
        remarks.emplace_back("in C");
    if (const int count = body.parallelLoopCount; count > 0)
        remarks.push_back(fmt::format("{} parallel loop{}", count, count == 1 ? "" : "s"));
    return remarks;
}

} // namespace
} // namespace tidepool::analysis

namespace tidepool {

Plan planSystems(const Program& program, std::span<const std::vector<ComponentId>> placed)
{
    const analysis::ProgramFacts facts(program);
    analysis::InferredArchetypes archetypes = analysis::inferArchetypes(program, facts, placed);
    std::erase_if(archetypes.list, [](const auto& each) { return each.world != code::WorldKind::Match; });
    std::vector<Placement> placements = analysis::placementsOf(program.systems);
    analysis::VariableUses uses;

    std::vector<SystemDescription> descriptions;
    descriptions.reserve(program.systems.size());
    for (std::size_t index = 0; index < program.systems.size(); ++index) {
        const code::Routine& system = *program.systems[index];
        descriptions.push_back({
            .name = system.displayName,
            .scope = std::string(namespaceOf(system.name)),
            .declaredAt = system.declaredAt,
            .placement = std::move(placements[index]),
            .isPerEntity = system.isPerEntity,
            .remarks = analysis::remarksOn(program, system, facts.of(system.body)),
            .accesses = analysis::accessesOf(program, system, facts, uses),
            .requirements = analysis::requirementsOf(program, system),
            .archetypes = analysis::archetypesOf(program, system, archetypes),
            .spawnsAt = analysis::firstActionWith(Effect::SpawnsInMatch, facts.of(system.body)),
            .startsTasksAt = analysis::firstActionWith(Effect::StartsTasks, facts.of(system.body)),
        });
    }
    return Plan(std::move(descriptions), analysis::describeArchetypes(program, archetypes));
}

} // namespace tidepool
