#pragma once

#include "core/runtime/recording/run_recording.h"

#include <filesystem>

// The file that a recording is handed over in. docs/recordings.md gives the format.

namespace tidepool {

/// Without its dot.
inline constexpr std::string_view recordingExtension = "tiderec";

/// The bytes of the file. Throws GameError for what could not be read again: too much, or nested too deeply.
std::string encodeRecording(const RunRecording& recording);
/// The file that holds what `writeRun` wrote.
std::string packRecording(std::string_view contents);

// Both throw a GameError that names the file and the cause. No bytes can make them crash, or take memory or
// time out of proportion to the size of the file.

RunRecording decodeRecording(std::string_view bytes, const std::string& fileName);
RunRecording readRecording(const std::filesystem::path& path);

} // namespace tidepool
