#pragma once

#include "core/runtime/recording/run_recording.h"

namespace tidepool {

/// Takes a game through the matches of a recording, one straight after another, and no further.
/// The game must keep history.
class Replay {
public:
    /// The first tick that ended otherwise than recorded.
    struct Difference {
        /// Counted from 1.
        std::size_t match = 0;
        int tick = 0;
    };

    /// Throws GameError if the program lacks the scene of one of the matches.
    Replay(RunRecording recording, const Program& program);

    const RunRecording& recording() const { return *m_recording; }
    /// What to start the game with. Null if there is no match.
    std::shared_ptr<const MatchRecording> firstMatch() const;

    /// To be called between ticks or frames. Begins the next match once one has played out.
    void follow(Game& game);
    bool isOver() const { return m_isOver; }
    const std::optional<Difference>& difference() const { return m_difference; }

private:
    void noteDifference(Game& game);

    std::shared_ptr<RunRecording> m_recording;
    std::size_t m_match = 0;
    bool m_isOver = false;
    std::optional<Difference> m_difference;
};

} // namespace tidepool
