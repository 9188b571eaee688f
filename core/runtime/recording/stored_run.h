#pragma once

#include "core/runtime/recording/byte_stream.h"
#include "core/runtime/recording/run_recording.h"

// The contents of a recording file, as they are before they are compressed.

namespace tidepool {

void writeRun(ByteWriter& out, const RunRecording& run);
RunRecording readRun(ByteReader& in);

} // namespace tidepool
