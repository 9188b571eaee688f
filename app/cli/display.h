#pragma once

namespace tidepool {

/// Call before making a QApplication, which aborts when it finds no display.
/// Throws if none is set. If one is set but cannot be used, the program later ends with a plain line.
void requireDisplay();

} // namespace tidepool
