#pragma once

#include "core/runtime/input/input_event.h"

#include <span>

namespace tidepool::gui {

/// Whether the game holds the cursor. It has to ask in every frame, and the player has the last word.
class CursorLock {
public:
    void beginFrame(std::span<const InputEvent> events);
    void request() { m_isRequested = true; }
    void endFrame(bool isBarred);

    bool isLocked() const { return m_isLocked; }

private:
    bool m_isRequested = false;
    /// By the player, until a click or a frame in which the game does not ask.
    bool m_isFreed = false;
    bool m_isLocked = false;
};

} // namespace tidepool::gui
