#pragma once

#include "core/runtime/game_files.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

// What the commands share in talking to the user.

namespace tidepool {

/// To stdout. Throws if it cannot be written.
void printResult(std::string_view text);
void printJson(const nlohmann::ordered_json& json);

/// To stderr, as they are.
void printMessage(std::string_view lines);
/// To stderr, as one line with the program's name.
void printError(std::string_view problem);
void printDiagnostics(const Compilation& compilation);

/// In `--dump game.tide` the game has slipped into the place of the output, and would be lost. Throws
/// UsageError if `path` is named as a game's text is. `wanted` says what the option takes instead.
void refuseGameFileAsOutput(std::string_view option, const std::filesystem::path& path,
                            std::string_view wanted);

/// Throws UsageError unless there is a game at `path`, with or without errors.
void requireGame(const std::filesystem::path& path);
LoadedGame loadRequiredGame(const std::filesystem::path& path, const CompileOptions& options = {},
                            CCode cCode = CCode::Ignored);

} // namespace tidepool
