#pragma once

#include "core/runtime/history/match_recording.h"

#include <atomic>
#include <stop_token>

namespace tidepool {

/// Replays a match in a game of its own, on the calling thread, and gives each tick the digest that this
/// code reaches. Ticks from a fault or a stop onwards get none, and nor does any in a game that calls C,
/// which must not run twice at once. `ticksDone` is for other threads to read.
void takeDigests(MatchRecording& recording, const std::shared_ptr<const Program>& program,
                 const std::stop_token& stop, std::atomic<int>& ticksDone);

} // namespace tidepool
