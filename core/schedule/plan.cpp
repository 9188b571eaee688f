#include "core/schedule/plan.h"

#include <algorithm>
#include <iterator>

namespace tidepool {

Plan::Plan(std::vector<SystemDescription> systems, std::vector<ArchetypeDescription> archetypes)
    : m_systems(std::move(systems)), m_archetypes(std::move(archetypes)), m_steps(m_systems.size())
{
    for (std::size_t system = 0; system < size(); ++system) {
        Step& step = m_steps[system];
        for (const std::uint32_t archetype : m_systems[system].archetypes)
            step.archetypes.insert(archetype);
        addWaits(system);
        traceAncestors(step);
        m_stageCount = std::max(m_stageCount, step.stage);
    }
}

SystemPair Plan::pair(std::size_t earlier, std::size_t later) const
{
    return {m_systems[earlier], m_systems[later], earlier, later,
            m_steps[earlier].archetypes.intersects(m_steps[later].archetypes)};
}

void Plan::addWaits(std::size_t system)
{
    Step& step = m_steps[system];
    std::vector<Reason> found;
    for (std::size_t earlier = 0; earlier < system; ++earlier) {
        findReasons(pair(earlier, system), found);
        if (found.empty())
            continue;
        step.waits.push_back({static_cast<SystemId>(earlier)});
        step.stage = std::max(step.stage, m_steps[earlier].stage + 1);
    }
}

void Plan::traceAncestors(Step& step) const
{
    // Going in tick order, the wait that first brings in an ancestor is the first that implies it.
    for (const Wait& wait : step.waits) {
        step.ancestors.merge(m_steps[indexOf(wait.on)].ancestors, [&](std::size_t index) {
            const auto ancestor = static_cast<SystemId>(index);
            const auto implied = std::ranges::lower_bound(step.waits, ancestor, {}, &Wait::on);
            if (implied->on == ancestor)
                implied->through = wait.on;
        });
    }
    for (const Wait& wait : step.waits)
        step.ancestors.insert(indexOf(wait.on));
}

std::vector<SystemId> Plan::ids() const
{
    std::vector<SystemId> all(size());
    for (std::size_t i = 0; i < size(); ++i)
        all[i] = static_cast<SystemId>(i);
    return all;
}

const Wait* Plan::findWait(SystemId earlier, SystemId later) const
{
    const std::span<const Wait> all = waits(later);
    const auto found = std::ranges::lower_bound(all, earlier, {}, &Wait::on);
    return found != all.end() && found->on == earlier ? &*found : nullptr;
}

std::vector<Reason> Plan::reasons(SystemId earlier, SystemId later) const
{
    std::vector<Reason> found;
    if (earlier < later)
        findReasons(pair(indexOf(earlier), indexOf(later)), found);
    return found;
}

std::vector<std::uint32_t> Plan::sharedArchetypes(SystemId first, SystemId second) const
{
    std::vector<std::uint32_t> shared;
    std::ranges::set_intersection((*this)[first].archetypes, (*this)[second].archetypes,
                                  std::back_inserter(shared));
    return shared;
}

bool Plan::runsAfter(SystemId later, SystemId earlier) const
{
    return m_steps[indexOf(later)].ancestors.contains(indexOf(earlier));
}

std::vector<SystemId> Plan::alongside(SystemId system) const
{
    std::vector<SystemId> others = ids();
    std::erase_if(others, [&](SystemId other) {
        return other == system || runsAfter(std::max(system, other), std::min(system, other));
    });
    return others;
}

} // namespace tidepool
