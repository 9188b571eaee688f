#pragma once

#include <algorithm>
#include <cmath>

namespace tidepool {

/// Turns the seconds of frames into ticks that are due.
class TickClock {
public:
    /// Time beyond this is dropped, so that a slow machine slows the match down instead of falling
    /// ever further behind.
    static constexpr int mostTicksPerFrame = 8;

    explicit TickClock(int tickRate) : m_tickRate(static_cast<float>(tickRate)) {}

    /// Returns the number of ticks that are due.
    int advance(float seconds, float speed = 1)
    {
        // Three frames of a third of a tick must make a whole one, however they were rounded.
        constexpr double tolerance = 1e-4;
        const float ticks = seconds * speed * m_tickRate;
        m_progress += ticks > 0 && std::isfinite(ticks) ? ticks : 0;
        const double due = std::floor(m_progress + tolerance);
        m_progress = m_progress - due < tolerance ? 0 : m_progress - due;
        return static_cast<int>(std::min<double>(due, mostTicksPerFrame * std::max(speed, 1.0F)));
    }

    /// Stands at the last tick exactly. The picture moves on from there without a jump.
    void hold() { m_progress = 1; }
    /// How far the picture is from the previous tick to the last, from 0 to 1.
    float progress() const { return static_cast<float>(m_progress); }

private:
    float m_tickRate;
    double m_progress = 0;
};

} // namespace tidepool
