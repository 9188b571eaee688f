#pragma once

#include "core/base/diagnostic.h"

#include <string>

namespace tidepool {

/// What ended a game while it ran.
struct GameFault {
    enum class Kind : std::uint8_t {
        Stopped, ///< From outside: it ran over its time limit, or was closed.
        StackOverflow,
        EndlessEvents,
        Raised, ///< A failed assertion, or a built-in that was refused.
    };

    Kind kind = Kind::Raised;
    /// The game's innermost line, or else the name of the system, view or handler.
    SourceRange range;
    /// A whole message, such as "assertion failed: no fuel left".
    std::string reason;
    /// Where it happened, such as "in system Move, on tick 12".
    std::string circumstances;

    /// To be shown like a compile error.
    Diagnostic diagnostic() const;
};

} // namespace tidepool
