#pragma once

#include "core/schedule/order.h"

#include <tidepool/ecs/schedule.h>

#include <deque>
#include <map>

namespace tidepool::ecs::detail {

struct SystemList;

struct SystemEntry {
    struct Rule {
        OrderRule::Side side;
        std::string other;
        std::source_location place;
    };

    struct Membership {
        std::string phase;
        int offset = 0;
        std::source_location place;
    };

    SystemList* list = nullptr;
    std::string name;
    std::source_location place;
    std::unique_ptr<SystemFunction> function;
    Signature signature;
    std::vector<Rule> rules;
    std::optional<Membership> membership;
};

/// All that a schedule has been told.
struct SystemList {
    /// A system by its index, or a phase.
    using Named = std::variant<std::size_t, Phase>;

    /// Throws while a tick runs.
    void requireIdle() const;
    /// Comes before each change.
    void beginChange();
    /// Throws if a system or a phase has it already.
    void requireFree(std::string_view name) const;

    /// In the order they were added.
    std::deque<SystemEntry> entries;
    std::map<std::string, Named, std::less<>> names;
    std::uint32_t phaseGroups = 0;
    std::uint64_t changeCount = 0;
    bool isRunning = false;
};

/// `file:line`
std::string describePlace(std::source_location place);

} // namespace tidepool::ecs::detail
