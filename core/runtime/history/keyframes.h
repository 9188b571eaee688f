#pragma once

#include "core/runtime/match/match.h"

#include <map>

namespace tidepool {

/// The snapshots of a match that seeking starts from.
///
/// An era is a stretch of ticks that ran on one compilation of the code. The keyframe that begins one
/// cannot be worked out from those before it, so it goes only with all of those.
class Keyframes {
public:
    using Snapshot = std::shared_ptr<const MatchSnapshot>;

    bool isEmpty() const { return m_byTick.empty(); }
    bool has(int tick) const { return m_byTick.contains(tick); }
    std::size_t byteCount() const { return m_byteCount; }

    // There must be one.
    int firstTick() const { return m_byTick.begin()->first; }
    /// The first, for a tick before that.
    const Snapshot& atOrBefore(int tick) const;

    /// In order.
    std::vector<int> eraStarts() const;

    /// Takes the place of one of the same tick.
    void add(const Match& match, bool beginsEra);
    void dropAfter(int tick);
    /// Drops keyframes until the rest fit, and always keeps the newest. Those before the tick `recent` go
    /// first, and the older ones are, the further apart they end up.
    void thinTo(std::size_t budget, int recent);

private:
    struct Entry {
        Snapshot snapshot;
        bool beginsEra = false;
        /// What it does not share with the one before.
        std::size_t byteCount = 0;
    };
    using Place = std::map<int, Entry>::iterator;

    /// Does nothing at the end.
    void measure(Place place);
    void drop(Place place);
    Place leastNeeded(int recent);
    /// Of the keyframes that begin one, without the first.
    std::size_t bytesOfEras() const;

    std::map<int, Entry> m_byTick;
    std::size_t m_byteCount = 0;
};

} // namespace tidepool
