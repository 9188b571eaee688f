#pragma once

#include <QString>

#include <chrono>

namespace tidepool {

/// "12.5 µs", "1.25 ms".
inline QString durationText(std::chrono::duration<double, std::micro> time)
{
    return time.count() < 1000 ? QString::number(time.count(), 'f', 1) + " µs"
                               : QString::number(time.count() / 1000, 'f', 2) + " ms";
}

} // namespace tidepool
