#pragma once

namespace tidepool {

/// Opens games of 300 systems with 900 direct waits, and times the drawing of their graphs.
/// Throws if what it times goes wrong.
void timeLargeSchedules();

} // namespace tidepool
