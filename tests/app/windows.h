#pragma once

#include <string_view>

namespace tidepool {

/// Asks a window on the X display to close, as its close button would. False if there is none.
bool closeWindowTitled(std::string_view title);

} // namespace tidepool
