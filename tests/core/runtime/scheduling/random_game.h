#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace tidepool {

/// A game made by chance, with its own account of what each system touches. That account comes
/// from writing the code, so it owes nothing to the compiler or the planner.
struct RandomGame {
    struct Touch {
        std::string type;
        bool isWrite = false;
        /// A component of the entity that the system runs for, as opposed to a singleton or any entity's.
        bool isOwn = false;
    };

    struct System {
        std::string name;
        std::set<std::string> needed;
        std::set<std::string> excluded;
        std::vector<Touch> touches;

        bool runsFor(const std::set<std::string>& components) const;
    };

    explicit RandomGame(std::uint32_t seed);

    std::string code;
    std::vector<System> systems;
};

} // namespace tidepool
