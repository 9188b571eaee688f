#pragma once

namespace tidepool {

/// From another program's save of a game of 1,000 lines to the editor's first report of the new code.
void timeSavesToRunningCode();

} // namespace tidepool
