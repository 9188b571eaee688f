#include "core/schedule/revision.h"

#include <algorithm>

namespace tidepool {
namespace {

const SystemDescription& revisedSystem(const Revision& revision, const Plan& plan, SystemId system)
{
    const auto changed = revision.systems.find(system);
    return changed == revision.systems.end() ? plan[system] : changed->second;
}

bool shareArchetype(const SystemDescription& first, const SystemDescription& second)
{
    return std::ranges::any_of(first.archetypes, [&](std::uint32_t archetype) {
        return std::ranges::binary_search(second.archetypes, archetype);
    });
}

} // namespace

Plan Revision::appliedTo(const Plan& plan) const
{
    std::vector<SystemDescription> all;
    all.reserve(plan.size());
    for (const SystemId system : plan.ids())
        all.push_back(revisedSystem(*this, plan, system));
    const std::span<const ArchetypeDescription> kept = archetypes.empty() ? plan.archetypes() : archetypes;
    return Plan(std::move(all), {kept.begin(), kept.end()});
}

std::vector<WaitBetween> Revision::waitsRemovedFrom(const Plan& plan) const
{
    std::vector<WaitBetween> removed;
    std::vector<Reason> reasons;
    const auto reconsider = [&](SystemId earlier, SystemId later) {
        const SystemDescription& first = revisedSystem(*this, plan, earlier);
        const SystemDescription& second = revisedSystem(*this, plan, later);
        findReasons({first, second, indexOf(earlier), indexOf(later), shareArchetype(first, second)},
                    reasons);
        if (reasons.empty())
            removed.push_back({earlier, later});
    };
    for (const auto& [system, description] : systems) {
        for (const Wait& wait : plan.waits(system))
            reconsider(wait.on, system);
        for (std::size_t index = indexOf(system) + 1; index < plan.size(); ++index) {
            const auto later = static_cast<SystemId>(index);
            if (plan.runsAfter(later, system) && !systems.contains(later) && plan.findWait(system, later))
                reconsider(system, later);
        }
    }
    std::ranges::sort(removed);
    return removed;
}

} // namespace tidepool
