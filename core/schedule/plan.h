#pragma once

#include "core/schedule/archetype_description.h"
#include "core/schedule/index_set.h"
#include "core/schedule/reason.h"
#include "core/schedule/system_description.h"

#include <optional>
#include <span>
#include <vector>

namespace tidepool {

/// A system's place in the tick, from 0.
enum class SystemId : std::uint32_t {};

constexpr std::size_t indexOf(SystemId system)
{
    return static_cast<std::size_t>(system);
}

/// A system starts only when the earlier system `on` is done.
struct Wait {
    SystemId on;
    /// Set if the wait is implied: the first other system waited for that itself comes after `on`.
    std::optional<SystemId> through;
};

struct WaitBetween {
    SystemId earlier;
    SystemId later;
    auto operator<=>(const WaitBetween&) const = default;
};

/// Which systems wait for which, so that running them side by side gives the results of running
/// them one by one. The executor, the reports and the editor's graph all read this.
///
/// A plan never changes, so threads may share it.
class Plan {
public:
    Plan() = default;
    /// The systems come in tick order (see findOrder), and their rules index this same list.
    explicit Plan(std::vector<SystemDescription> systems, std::vector<ArchetypeDescription> archetypes = {});

    std::size_t size() const { return m_systems.size(); }
    /// In tick order.
    std::vector<SystemId> ids() const;
    const SystemDescription& operator[](SystemId system) const { return m_systems[indexOf(system)]; }

    /// In tick order, implied ones included.
    std::span<const Wait> waits(SystemId system) const { return m_steps[indexOf(system)].waits; }
    /// Null unless something between the two themselves makes `later` wait.
    const Wait* findWait(SystemId earlier, SystemId later) const;
    /// Every cause of a wait, in the order of Reason::Kind; none if there is no wait.
    /// Worked out on demand, since thousands of systems can have millions of waits.
    std::vector<Reason> reasons(SystemId earlier, SystemId later) const;

    /// What the systems' archetype numbers stand for.
    std::span<const ArchetypeDescription> archetypes() const { return m_archetypes; }
    /// The archetypes that both can run for.
    std::vector<std::uint32_t> sharedArchetypes(SystemId first, SystemId second) const;

    /// One more than the highest stage it waits for, from 1. A depth, not a barrier.
    int stage(SystemId system) const { return m_steps[indexOf(system)].stage; }
    int stageCount() const { return m_stageCount; }

    /// Whether `later` waits for `earlier`, directly or through others.
    bool runsAfter(SystemId later, SystemId earlier) const;
    /// The systems that it neither waits for nor holds up, in tick order.
    std::vector<SystemId> alongside(SystemId system) const;

private:
    struct Step {
        std::vector<Wait> waits;
        IndexSet archetypes;
        IndexSet ancestors;
        int stage = 1;
    };

    SystemPair pair(std::size_t earlier, std::size_t later) const;
    void addWaits(std::size_t system);
    void traceAncestors(Step& step) const;

    std::vector<SystemDescription> m_systems;
    std::vector<ArchetypeDescription> m_archetypes;
    std::vector<Step> m_steps;
    int m_stageCount = 0;
};

} // namespace tidepool
