#include "core/runtime/match/scheduler.h"

#include "core/lang/analysis/planning.h"

#include <algorithm>

namespace tidepool {

Scheduler::Scheduler(const Program& program, std::vector<std::vector<ComponentId>> placed,
                     Threading threading)
    : m_program(program),
      m_placed(std::move(placed)),
      m_plan(std::make_shared<const Plan>(planSystems(program, m_placed))),
      m_executor(m_plan, threading)
{}

std::vector<std::chrono::nanoseconds> Scheduler::systemTimes() const
{
    std::vector<std::chrono::nanoseconds> times;
    for (const SystemId system : m_plan->ids())
        times.push_back(m_executor.timeOf(system));
    return times;
}

void Scheduler::allowFor(std::span<const std::vector<ComponentId>> componentSets)
{
    const std::size_t known = m_placed.size();
    for (const std::vector<ComponentId>& components : componentSets) {
        if (std::ranges::find(m_placed, components) == m_placed.end())
            m_placed.push_back(components);
    }
    if (m_placed.size() == known)
        return;
    m_plan = std::make_shared<const Plan>(planSystems(m_program, m_placed));
    m_executor.setPlan(m_plan);
}

} // namespace tidepool
