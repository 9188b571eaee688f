#pragma once

#include "core/schedule/system_description.h"

namespace tidepool {

/// One cause of a later system's wait for an earlier one.
struct Reason {
    enum class Kind : std::uint8_t {
        BothSpawn,
        Tasks,
        BothWrite,
        ReadThenWrite, ///< The earlier reads what the later writes.
        WriteThenRead,
        After,
        Before,
        Phases,
    };

    /// What one of the two systems does to cause it.
    struct Side {
        /// Null unless the reason is a conflict over data. Points into the plan.
        const Access* access = nullptr;
        /// Nowhere for the silent side of a `Before` or an `After`.
        SourceRange range;
    };

    Kind kind;
    Side earlier;
    Side later;

    /// Whether the user asked for this order, as opposed to the data demanding it.
    bool isRequested() const { return kind >= Kind::After; }
};

/// Two systems of one plan, with their places in the tick.
struct SystemPair {
    const SystemDescription& earlier;
    const SystemDescription& later;
    std::size_t earlierIndex;
    std::size_t laterIndex;
    bool shareArchetype;
};

/// The rules of waiting. Replaces the contents of `reasons`, in the order of Reason::Kind.
void findReasons(const SystemPair& pair, std::vector<Reason>& reasons);

} // namespace tidepool
