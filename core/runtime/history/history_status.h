#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace tidepool {

/// What a timeline shows. Every place on it is a number of ticks that have run.
struct HistoryStatus {
    /// Counts the matches that have begun, from 1.
    std::uint64_t serial = 0;
    /// What can be reached.
    int first = 0;
    int last = 0;
    /// Where the match stands, or stood when it ended.
    int position = 0;
    /// Where a seek that is under way is heading.
    std::optional<int> goal;
    /// How many systems of the tick at `position` have run, while that is taken a system at a time.
    std::optional<std::size_t> systemsDone;

    /// Where there were edits, and where new code took over. Both are in order.
    std::vector<int> edits;
    std::vector<int> reloads;
    /// The first tick that gave another result than the recording says.
    std::optional<int> firstDifference;

    std::size_t byteCount = 0;
    std::size_t budget = 0;

    /// Whether the next tick takes recorded input, and not the player's.
    bool isRewound() const { return position < last; }
};

} // namespace tidepool
