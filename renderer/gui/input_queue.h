#pragma once

#include "core/runtime/draw/geometry.h"
#include "core/runtime/input/input_event.h"

#include <array>
#include <bitset>
#include <deque>
#include <optional>
#include <span>

namespace tidepool::gui {

/// What a key or a gamepad asks of the GUI.
enum class Command : std::uint8_t { None, Next, Previous, Left, Right, Up, Down, Activate, Cancel };

/// The input of one frame of the GUI, which holds at most one press of anything.
struct FrameInput {
    /// Nothing while it is outside the window and not dragging.
    std::optional<Float2> pointer;
    bool isPointerDown = false;
    bool didPointerPress = false;
    /// In steps of the wheel; y is positive away from the user.
    Float2 scroll{0, 0};

    std::string typed;
    /// A key that navigates or edits text.
    std::optional<Key> key;
    Command command = Command::None;
    // As they were at the press.
    bool hasShift = false;
    bool hasCtrl = false;
};

/// Spreads input that comes in bursts over as many frames as it takes.
///
/// An immediate-mode GUI looks at the devices once a frame, and would miss a press and release that
/// both fall between two looks, or mix up the order of a click and a key.
class InputQueue {
public:
    FrameInput takeFrame(std::span<const InputEvent> newEvents, float dt);

private:
    // Each returns false, and changes nothing, if the event must wait for the next frame.
    bool take(const InputEvent& event);
    bool takePointer(std::optional<Float2> position);
    bool takeButton(bool isDown);
    bool takeKey(const input::KeyChange& change);
    bool takePad(Command command, bool isDown);
    bool takeStick(const input::PadMove& move);
    bool takeFocusLoss();

    void releasePad();
    void repeatPadDirection(float dt);
    void noteModifiers();
    bool hasShift() const { return m_keys[indexOf(Key::LeftShift)] || m_keys[indexOf(Key::RightShift)]; }
    bool hasCtrl() const { return m_keys[indexOf(Key::LeftCtrl)] || m_keys[indexOf(Key::RightCtrl)]; }
    bool hasPress() const
    {
        return m_frame.didPointerPress || m_frame.key || m_frame.command != Command::None;
    }
    bool hasPressOrTyping() const { return hasPress() || !m_frame.typed.empty(); }

    std::deque<InputEvent> m_waiting;
    FrameInput m_frame;
    bool m_didButtonChange = false;

    std::bitset<keyCount> m_keys;
    /// Where the left stick points, along x and y.
    std::array<Command, 2> m_stick{};
    /// A keyboard repeats by itself; a gamepad needs these.
    Command m_heldPadDirection = Command::None;
    float m_untilPadRepeat = 0;
};

} // namespace tidepool::gui
