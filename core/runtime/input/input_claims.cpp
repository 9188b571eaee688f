#include "core/runtime/input/input_claims.h"

#include <algorithm>
#include <array>

namespace tidepool {

namespace {

constexpr std::array navigationKeys{Key::Tab,         Key::LeftArrow, Key::RightArrow,
                                    Key::UpArrow,     Key::DownArrow, Key::Enter,
                                    Key::NumpadEnter, Key::Space,     Key::Escape};
constexpr std::array navigationPadButtons{PadButton::DpadLeft, PadButton::DpadRight, PadButton::DpadUp,
                                          PadButton::DpadDown, PadButton::South,     PadButton::East};

template <class Items, class Item>
bool isAmong(const Items& items, Item item)
{
    return std::ranges::find(items, item) != items.end();
}

bool isInAny(const std::vector<Bounds>& places, Float2 position)
{
    return std::ranges::any_of(places, [&](const Bounds& place) { return place.contains(position); });
}

} // namespace

bool InputClaims::givesKeysTo(ViewId view) const
{
    return controlView ? controlView == view : isAmong(keyboardViews, view);
}

bool InputClaims::givesPointerTo(ViewId view) const
{
    return isAmong(pointerViews, view);
}

bool HiddenInput::has(Key key) const
{
    return hasTyping() || isUsedByGui(isAmong(navigationKeys, key));
}

bool HiddenInput::has(PadButton button) const
{
    return isUsedByGui(isAmong(navigationPadButtons, button));
}

bool HiddenInput::has(PadAxis axis) const
{
    return isUsedByGui(axis == PadAxis::LeftX || axis == PadAxis::LeftY);
}

bool HiddenInput::hasTyping() const
{
    return isUsedByGui(false) || (m_isFromOthers && !m_claims.keyboardViews.empty());
}

bool HiddenInput::hasPointerAt(Float2 position) const
{
    return m_claims.isModal || (!m_claims.isCursorLocked && isInAny(m_claims.places, position)) ||
           (m_isFromOthers && isInAny(m_claims.claimedPlaces, position));
}

bool HiddenInput::isUsedByGui(bool navigates) const
{
    return (m_claims.hasFocus || m_claims.isModal) && (navigates || m_isFromOthers || !m_claims.controlView);
}

} // namespace tidepool
