#pragma once

#include "core/runtime/game_error.h"
#include "core/runtime/input/input_event.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace tidepool {

/// What is wrong with a script, as `file:line: message`.
struct InputScriptError : GameError {
    using GameError::GameError;
};

/// Input for a run with no window, read from lines of `<frame> <action>`. docs/input.md has the actions.
struct InputScript {
    struct Frame {
        /// What happens before the frame.
        std::vector<InputEvent> events;
        /// Where its picture is to be saved.
        std::vector<std::filesystem::path> captures;
    };

    /// The frames in which something happens, counted from 1.
    std::map<int, Frame> frames;
    /// The frame of the first `quit`.
    std::optional<int> lastFrame;
};

/// `path` names the script in messages, and its captures go beside it. Throws InputScriptError.
InputScript parseInputScript(std::string_view text, const std::filesystem::path& path);
/// Throws InputScriptError, also if the file cannot be read.
InputScript readInputScript(const std::filesystem::path& path);

} // namespace tidepool
