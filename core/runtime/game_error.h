#pragma once

#include <stdexcept>

namespace tidepool {

/// Why a game cannot be read or started, in one line for the user.
struct GameError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace tidepool
