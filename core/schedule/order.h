#pragma once

#include "core/base/source.h"

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace tidepool {

/// A named part of the tick. The phases of one group follow each other, with or without members.
/// Groups are independent.
struct Phase {
    std::uint32_t group = 0;
    std::uint32_t index = 0;
    bool operator==(const Phase&) const = default;
};

/// One `Before` or `After`.
struct OrderRule {
    enum class Side : std::uint8_t { Before, After };

    Side side;
    /// A phase, or another item by its index in the list that holds both.
    std::variant<std::size_t, Phase> other;
    SourceRange range;
};

/// All that one system, view or handler says about its place.
struct Placement {
    std::vector<OrderRule> rules;
    std::optional<Phase> phase;
    /// Within the phase, lower offsets go first.
    int offset = 0;
    /// Where the phase is assigned.
    SourceRange phaseRange;
};

/// Why one item must come before another.
struct Precedence {
    enum class Cause : std::uint8_t {
        After,  ///< The later one names the earlier.
        Before, ///< The earlier one names the later.
        Phases,
    };

    Cause cause;
    /// What each side says. Nowhere for a side that says nothing.
    SourceRange earlierRange;
    SourceRange laterRange;
};

/// One step of a loop: `item` must come before the next step's, and the last before the first.
struct LoopStep {
    std::size_t item;
    Precedence why;
};

struct Order {
    /// Every index once. If there is a loop, the items that it holds up come last, in default order.
    std::vector<std::size_t> items;
    /// Empty unless the rules contradict each other. Starts at its earliest item.
    std::vector<LoopStep> loop;
};

/// Orders items that are listed in their default order: of those whose rules are met, the
/// earliest goes next.
Order findOrder(std::span<const Placement> items);

/// What directly puts the item at `earlier` before the one at `later`, in the order of Cause.
std::vector<Precedence> findPrecedences(std::size_t earlier, const Placement& earlierPlacement,
                                        std::size_t later, const Placement& laterPlacement);

} // namespace tidepool
