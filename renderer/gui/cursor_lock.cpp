#include "renderer/gui/cursor_lock.h"

namespace tidepool::gui {

void CursorLock::beginFrame(std::span<const InputEvent> events)
{
    m_isRequested = false;
    for (const InputEvent& event : events) {
        if (event == InputEvent{input::KeyChange{Key::Escape, true}} ||
            event == InputEvent{input::FocusLoss{}})
            m_isFreed = true;
        else if (event == InputEvent{input::MouseChange{MouseButton::Left, true}})
            m_isFreed = false;
    }
    m_isLocked = m_isLocked && !m_isFreed;
}

void CursorLock::endFrame(bool isBarred)
{
    m_isFreed = m_isFreed && m_isRequested;
    m_isLocked = m_isRequested && !m_isFreed && !isBarred;
}

} // namespace tidepool::gui
