#include "core/runtime/history/keyframes.h"

namespace tidepool {
namespace {

/// A guess at the program and the machine code that an era keeps alive.
constexpr std::size_t bytesOfCode = std::size_t{4} << 20;
/// One keyframe in this many may stay in the far past, so that a seek there does not replay all of it.
constexpr std::size_t shareOfFarPast = 16;

} // namespace

const Keyframes::Snapshot& Keyframes::atOrBefore(int tick) const
{
    const auto after = m_byTick.upper_bound(tick);
    return (after == m_byTick.begin() ? after : std::prev(after))->second.snapshot;
}

std::vector<int> Keyframes::eraStarts() const
{
    std::vector<int> ticks;
    for (const auto& [tick, entry] : m_byTick) {
        if (entry.beginsEra)
            ticks.push_back(tick);
    }
    return ticks;
}

void Keyframes::add(const Match& match, bool beginsEra)
{
    const int tick = match.tickCount();
    auto snapshot =
        std::make_shared<const MatchSnapshot>(match.snapshot(isEmpty() ? nullptr : atOrBefore(tick).get()));
    const auto place = m_byTick.try_emplace(tick).first;
    place->second.snapshot = std::move(snapshot);
    place->second.beginsEra = beginsEra;
    measure(place);
    measure(std::next(place));
}

void Keyframes::dropAfter(int tick)
{
    while (!isEmpty() && m_byTick.rbegin()->first > tick)
        drop(std::prev(m_byTick.end()));
}

void Keyframes::thinTo(std::size_t budget, int recent)
{
    // Old eras must not crowd out the keyframes that make seeking quick.
    while (m_byteCount > budget && m_byTick.size() > 1)
        drop(bytesOfEras() > budget / 2 ? m_byTick.begin() : leastNeeded(recent));
}

std::size_t Keyframes::bytesOfEras() const
{
    std::size_t bytes = 0;
    for (auto place = std::next(m_byTick.begin()); place != m_byTick.end(); ++place)
        bytes += place->second.beginsEra ? place->second.byteCount : 0;
    return bytes;
}

void Keyframes::measure(Place place)
{
    if (place == m_byTick.end())
        return;
    Entry& entry = place->second;
    const WorldSnapshot& world = entry.snapshot->world;
    const WorldSnapshot* earlier =
        place == m_byTick.begin() ? nullptr : &std::prev(place)->second.snapshot->world;
    m_byteCount -= entry.byteCount;
    entry.byteCount =
        sizeof(MatchSnapshot) + world.bytesBeyond(earlier) + (entry.beginsEra && earlier ? bytesOfCode : 0);
    m_byteCount += entry.byteCount;
}

void Keyframes::drop(Place place)
{
    m_byteCount -= place->second.byteCount;
    measure(m_byTick.erase(place));
}

/// The one whose going leaves the smallest gap for its age. If only eras begin, the past is cut short.
Keyframes::Place Keyframes::leastNeeded(int recent)
{
    const auto newest = std::prev(m_byTick.end());
    const auto firstRecent = m_byTick.lower_bound(recent);
    const auto farCount = static_cast<std::size_t>(std::distance(m_byTick.begin(), firstRecent));
    const auto leastNeededBefore = [&](Place end) {
        auto least = m_byTick.begin();
        double leastNeed = std::numeric_limits<double>::infinity();
        for (auto place = std::next(m_byTick.begin()); place != end && place != newest; ++place) {
            const double gap = std::next(place)->first - std::prev(place)->first;
            if (const double need = gap / (newest->first - place->first);
                need < leastNeed && !place->second.beginsEra) {
                least = place;
                leastNeed = need;
            }
        }
        return least;
    };
    const auto inFarPast =
        farCount * shareOfFarPast > m_byTick.size() ? leastNeededBefore(firstRecent) : m_byTick.begin();
    return inFarPast != m_byTick.begin() ? inFarPast : leastNeededBefore(newest);
}

} // namespace tidepool
