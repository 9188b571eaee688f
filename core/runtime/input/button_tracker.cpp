#include "core/runtime/input/button_tracker.h"

#include <utility>

namespace tidepool {

void ButtonTracker::change(bool isDown, bool isTaken)
{
    if (!isDown) {
        m_wentUp |= m_holder == Holder::Game;
        m_holder = Holder::Nobody;
    } else if (m_holder == Holder::Nobody) {
        m_holder = isTaken ? Holder::Gui : Holder::Game;
        m_wentDown |= !isTaken;
    }
}

Devices::Button ButtonTracker::takeFrame(bool isHidden)
{
    return {.pressed = m_holder == Holder::Game && !isHidden,
            .down = std::exchange(m_wentDown, false),
            .up = std::exchange(m_wentUp, false)};
}

} // namespace tidepool
