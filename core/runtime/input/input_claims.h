#pragma once

#include "core/runtime/draw/geometry.h"
#include "core/runtime/input/controls.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tidepool {

/// A view's place in the order in which they run.
enum class ViewId : std::uint32_t {};

/// The input that the GUI uses or a view claimed, and that the rest of the game therefore reads as idle.
struct InputClaims {
    /// Where widgets and areas are, on the screen.
    std::vector<Bounds> places;
    /// A widget has the focus, and with it the keyboard and the gamepad.
    bool hasFocus = false;
    /// A modal is up, and takes everything but the pointer's position.
    bool isModal = false;
    /// Whose `GUI.Control` has the focus. That view loses only what moves the focus or activates.
    std::optional<ViewId> controlView;
    /// The pointer stays where it is, and is over no widget.
    bool isCursorLocked = false;

    /// Those that called `GUI.ClaimKeyboard`.
    std::vector<ViewId> keyboardViews;
    /// Those that called `GUI.ClaimPointer`, and where.
    std::vector<ViewId> pointerViews;
    std::vector<Bounds> claimedPlaces;

    bool givesKeysTo(ViewId view) const;
    bool givesPointerTo(ViewId view) const;
};

/// Tells what the claims hide from one part of the game.
class HiddenInput {
public:
    enum class From : std::uint8_t {
        Others,    ///< The match, and the views that have no claim.
        Claimants, ///< The views that the claims give a device to.
    };

    HiddenInput(const InputClaims& claims, From from) : m_claims(claims), m_isFromOthers(from == From::Others)
    {}

    bool has(Key key) const;
    bool has(PadButton button) const;
    bool has(PadAxis axis) const;
    bool hasTyping() const;
    bool hasMotion() const { return m_claims.isModal; }
    bool hasNewPositions() const { return m_claims.isCursorLocked; }
    bool hasPointerAt(Float2 position) const;

private:
    /// Of a key, a button or an axis.
    bool isUsedByGui(bool navigates) const;

    const InputClaims& m_claims;
    bool m_isFromOthers;
};

} // namespace tidepool
