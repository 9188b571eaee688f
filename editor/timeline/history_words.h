#pragma once

#include "core/runtime/live/game_report.h"

#include <QString>

namespace tidepool {

/// How many recorded ticks have yet to begin. One that is under way has had its input.
inline int ticksAhead(const HistoryStatus& history)
{
    return std::max(history.last - history.position - (history.systemsDone ? 1 : 0), 0);
}

inline int tickRateOf(const GameReport& report)
{
    return report.program ? report.program->settings.tickRate : Program::Settings().tickRate;
}

/// The time at which a tick begins: `1:05.25`, or `1:05` with no decimals.
QString clockText(int tick, int tickRate, int decimals = 2);
/// `3 ticks`, or for a second and more `2.5 s` and `1:05`.
QString spanText(int ticks, int tickRate);

} // namespace tidepool
