#include "renderer/gui/animations.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tidepool::gui {

namespace {

/// The share of its way that an easing number has left when its time is up.
constexpr float easingRemainder = 0.01F;
/// A number with less of its way left has arrived.
constexpr float arrivalRemainder = 0.0005F;

} // namespace

void Animations::beginFrame(float dt)
{
    m_dt = dt > 0 ? dt : 0;
    std::swap(m_motions, m_lastMotions);
    m_motions.clear();
}

float Animations::advance(WidgetId id, const Animation& animation)
{
    const auto last = m_lastMotions.find(id);
    Motion motion = last == m_lastMotions.end() ? Motion{.value = animation.from} : last->second;
    const float way = animation.target - motion.value;
    motion.span = std::max(motion.span, std::abs(way));

    float left = 0;
    if (animation.seconds > 0 && std::isfinite(way)) {
        const float progress = last == m_lastMotions.end() ? 0 : m_dt / animation.seconds;
        left = animation.pace == Animation::Pace::Easing ? std::abs(way) * std::pow(easingRemainder, progress)
                                                         : std::abs(way) - motion.span * progress;
    }
    if (left <= motion.span * arrivalRemainder)
        motion = {.value = animation.target};
    else if (left < std::abs(way))
        motion.value = animation.target - std::copysign(left, way);
    m_motions[id] = motion;
    return motion.value;
}

} // namespace tidepool::gui
