#pragma once

#include "core/runtime/match/match.h"

namespace tidepool {

/// Goes through past ticks off stage: in a match of its own, on the code that first ran them, and
/// with nothing printed or heard.
class Understudy {
public:
    Understudy(bool keepsProvenance, Threading threading)
        : m_keepsProvenance(keepsProvenance), m_threading(threading)
    {}

    /// A match that stands between the keyframe and `tick`: the last one if that does, else a new one
    /// at the keyframe.
    Match& onTheWay(const MatchSnapshot& keyframe, int tick);
    /// For when the past has changed.
    void forgetMatch();

private:
    struct Stage {
        CodeHost host;
        Scheduler scheduler;
        std::optional<Match> match;
    };

    bool m_keepsProvenance;
    Threading m_threading;
    std::unique_ptr<Stage> m_stage;
};

} // namespace tidepool
