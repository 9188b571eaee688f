#pragma once

namespace tidepool {

/// Keeps Qt from remarking on XDG_RUNTIME_DIR as it starts, which it does in containers and over
/// SSH. Nothing here uses that folder, and a clean run prints only the game's log.
void muteRuntimeFolderWarning();

} // namespace tidepool
