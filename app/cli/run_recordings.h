#pragma once

#include "app/cli/commands.h"
#include "core/runtime/recording/replay.h"

// What `run` does for --record and --replay.

namespace tidepool {

/// Throws now if the recording could not be saved, rather than after an hour of play.
void checkRecordingOptions(const RunCommand& command);

/// Throws UsageError if the call asks for another seed or scene than the recording has, and GameError if the
/// file is refused or does not fit the game.
Replay openReplay(const RunCommand& command, const Program& program);
/// Prints where the replay parted from the recording. Returns false if it did.
bool reportReplay(const RunCommand& command, const Replay& replay);

void saveRecording(const RunCommand& command, const RunRecording& recording);

} // namespace tidepool
