#pragma once

#include "core/ecs/change_queue.h"
#include "core/runtime/world/change_tally.h"

#include <string>
#include <vector>

namespace tidepool {

/// What running code has asked for and printed, kept until its turn comes.
struct Outbox {
    /// More than this at once is taken for a loop without end, before it takes all memory.
    static constexpr std::size_t lineByteLimit = std::size_t{128} << 20;

    ChangeQueue changes;
    ChangeTally tally;

    std::vector<std::string> lines;
    std::size_t lineBytes = 0;

    /// Set for a system that can split: `Spawn` then gives temporary handles, counted from 0.
    bool givesTemporaries = false;
    std::uint32_t temporaryCount = 0;
};

} // namespace tidepool
