#pragma once

#include <tidepool/ecs/detail/system.h>

#include <source_location>

namespace tidepool::ecs {

/// Says more of one system. It is valid for as long as its schedule. Names are looked up when the schedule
/// next ticks or reports, so they may be of what is added later.
class System {
public:
    /// `other` names a system or a phase.
    System before(std::string other, std::source_location place = std::source_location::current()) const;
    System after(std::string other, std::source_location place = std::source_location::current()) const;
    /// Within a phase, lower offsets go first.
    System inPhase(std::string phase, int offset = 0,
                   std::source_location place = std::source_location::current()) const;

    /// It runs only for entities with an edge to that target.
    template <Relation R>
    System with(Entity target) const
    {
        return targeting<R>(target, true);
    }

    template <Relation R>
    System without(Entity target) const
    {
        return targeting<R>(target, false);
    }

private:
    friend class Schedule;

    explicit System(detail::SystemEntry& entry) : m_entry(&entry) {}

    template <class R>
    System targeting(Entity target, bool isWanted) const
    {
        static_assert(!relationshipOf<R>->sparse, "only a dense relationship can be filtered by target");
        return narrow({&detail::typeOf<R>(), target, isWanted});
    }
    System narrow(const detail::Condition& condition) const;

    detail::SystemEntry* m_entry;
};

/// Functions that run once in each tick, or once for each entity that has what they take.
///
/// They run side by side wherever that gives the results of running them one by one: in the order they were
/// added, as far as `before`, `after` and phases allow. Only parameters count, so a system must not change
/// anything else that another uses, nor use the world directly.
class Schedule {
public:
    /// `threads` includes the calling one; 0 is one for each core. It changes no result.
    explicit Schedule(unsigned threads = 0);
    Schedule(Schedule&& other) noexcept;
    Schedule& operator=(Schedule&& other) noexcept;
    ~Schedule();

    /// The function may take, in any order: what BasicFilter::each gives, With and Without, any of which
    /// makes it run for entities; and Singleton, Lookup and `Commands&`. Throws if the name is taken.
    template <class Function>
    System add(std::string name, Function function,
               std::source_location place = std::source_location::current())
    {
        using Typed = detail::TypedSystem<Function, detail::ParametersOf<Function>>;
        return addSystem(std::move(name), std::make_unique<Typed>(std::move(function)), place);
    }

    /// Phases that follow each other. Those of another call are independent of these.
    void addPhases(const std::vector<std::string>& names);

    /// Runs the systems, and then makes the changes of their Commands, in the order of systems and entities.
    ///
    /// Throws Error, before anything runs, for an unknown name, a cycle of orderings, or a Singleton that not
    /// exactly one entity has. If systems throw, the exception that one thread would have met first comes out
    /// here: values that were written stay, and the tick's Commands are dropped.
    void tick(World& world);

    /// What each system touches and why it waits, as `tidepool schedule` prints it.
    std::string report(std::string_view title = "Schedule") const;
    /// As `tidepool schedule --json` has it, with the places where systems were added and ordered.
    std::string reportJson() const;

private:
    struct Parts;

    System addSystem(std::string name, std::unique_ptr<detail::SystemFunction> function,
                     std::source_location place);
    Parts& parts() const;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool::ecs
