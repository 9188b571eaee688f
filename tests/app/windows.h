#pragma once

#include <cstdint>
#include <string_view>

namespace tidepool {

/// As X has them in its events.
enum class HeldKey : std::uint8_t { None = 0, Control = 4, Alt = 8 };

// Each looks on the X display for a window whose title starts so, and gives false if there is none.

bool hasWindowTitled(std::string_view title);
/// Gives it the focus first. The keysym of a letter is the letter.
bool pressInWindowTitled(std::string_view title, std::uint32_t keysym, HeldKey held = HeldKey::None);
/// Asks it to close, as its close button would.
bool closeWindowTitled(std::string_view title);

} // namespace tidepool
