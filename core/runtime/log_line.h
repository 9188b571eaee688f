#pragma once

#include "core/base/source.h"

#include <functional>
#include <optional>
#include <string>

namespace tidepool {

/// What one `Debug.Log` printed.
struct LogLine {
    std::string text;
    /// The name of the system, view or handler that printed it.
    SourceRange origin;
    /// Nothing for local code.
    std::optional<int> tick;
};

/// Gets the lines in one-thread order, on the thread that drives the game.
using LogSink = std::function<void(LogLine)>;

} // namespace tidepool
