#include "editor/timeline/tick_scale.h"

#include <algorithm>
#include <cmath>

namespace tidepool {

void TickScale::setRecorded(int first, int last)
{
    m_first = first;
    m_last = std::max(first, last);
    if (m_zoom)
        show(from(), span());
}

int TickScale::tickAt(double place) const
{
    return static_cast<int>(std::clamp<double>(std::round(from() + place * span()), m_first, m_last));
}

int TickScale::roundStride(double least, int tickRate)
{
    for (const int ticks : {1, 2, 5, 10, 15, 20, 25, 30, 50, 100, 250, 500}) {
        if (ticks >= least && tickRate % ticks == 0)
            return ticks;
    }
    for (const int seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (seconds * tickRate >= least)
            return seconds * tickRate;
    }
    const int hour = 3600 * tickRate;
    return static_cast<int>(std::ceil(least / hour)) * hour;
}

void TickScale::zoom(double factor, double place)
{
    const double length = std::max(span() / factor, shortestSpan);
    show(from() + place * (span() - length), length);
}

void TickScale::reveal(int tick)
{
    const double place = placeOf(tick);
    pan(place - std::clamp(place, 0.0, 1.0));
}

double TickScale::wholeSpan() const
{
    return std::max<double>(m_last - m_first, shortestSpan);
}

void TickScale::show(double start, double length)
{
    if (length >= wholeSpan())
        m_zoom.reset();
    else
        m_zoom = Zoom{std::clamp<double>(start, m_first, m_last - length), length};
}

} // namespace tidepool
