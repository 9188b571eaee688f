#pragma once

#include "core/lang/program/program.h"
#include "core/schedule/executor.h"

namespace tidepool {

/// A game's plan and the threads that follow it. They last from one match to the next.
class Scheduler {
public:
    /// `placed` lists the components of match entities that the program's code does not account for.
    Scheduler(const Program& program, std::vector<std::vector<ComponentId>> placed, Threading threading);

    const std::shared_ptr<const Plan>& plan() const { return m_plan; }
    Executor& executor() { return m_executor; }
    /// In tick order.
    std::vector<std::chrono::nanoseconds> systemTimes() const;

    /// Makes the plan hold for entities with each of these sorted lists of components too: two systems
    /// that never met before may meet on one. Between ticks only.
    void allowFor(std::span<const std::vector<ComponentId>> componentSets);
    /// All that it has been told to allow for.
    const std::vector<std::vector<ComponentId>>& placed() const { return m_placed; }

private:
    const Program& m_program;
    std::vector<std::vector<ComponentId>> m_placed;
    std::shared_ptr<const Plan> m_plan;
    Executor m_executor;
};

} // namespace tidepool
