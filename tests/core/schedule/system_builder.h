#pragma once

#include "core/schedule/plan.h"

namespace tidepool {

/// Describes a system in one expression. It runs per entity on archetype 0 unless told otherwise.
class SystemBuilder {
public:
    explicit SystemBuilder(std::string name)
        : m_system{.name = std::move(name), .isPerEntity = true, .archetypes = {0}}
    {}

    SystemBuilder& reads(const Resource& resource, Access::Route route = Access::Route::Parameter)
    {
        m_system.accesses.push_back({resource, Access::Mode::Read, route});
        return *this;
    }
    SystemBuilder& writes(const Resource& resource, Access::Route route = Access::Route::Parameter)
    {
        m_system.accesses.push_back({resource, Access::Mode::Write, route});
        return *this;
    }
    /// Says where the last access is written.
    SystemBuilder& at(SourceRange range)
    {
        m_system.accesses.back().range = range;
        return *this;
    }
    SystemBuilder& once()
    {
        m_system.isPerEntity = false;
        return on({});
    }
    SystemBuilder& on(std::vector<std::uint32_t> archetypes)
    {
        m_system.archetypes = std::move(archetypes);
        return *this;
    }
    SystemBuilder& spawns()
    {
        m_system.spawnsAt.emplace();
        return *this;
    }
    SystemBuilder& startsTasks()
    {
        m_system.startsTasksAt.emplace();
        return *this;
    }
    SystemBuilder& inScope(std::string scope)
    {
        m_system.scope = std::move(scope);
        return *this;
    }
    SystemBuilder& placed(Placement placement)
    {
        m_system.placement = std::move(placement);
        return *this;
    }

    operator SystemDescription() const { return m_system; }

private:
    SystemDescription m_system;
};

inline Placement before(std::variant<std::size_t, Phase> other)
{
    return {{{OrderRule::Side::Before, other}}};
}

inline Placement after(std::variant<std::size_t, Phase> other)
{
    return {{{OrderRule::Side::After, other}}};
}

inline Placement during(Phase phase, int offset = 0)
{
    return {{}, phase, offset};
}

namespace pond {

inline const Resource place{Resource::Kind::Component, 0, "Place"};
inline const Resource speed{Resource::Kind::Component, 1, "Speed"};
inline const Resource size{Resource::Kind::Component, 2, "Size"};
inline const Resource clock{Resource::Kind::Singleton, 0, "Clock"};
inline const Resource time{Resource::Kind::Singleton, 1, "Time"};

} // namespace pond

} // namespace tidepool
