#pragma once

#include <stdexcept>

namespace tidepool {

/// Why a file cannot be an asset, in words that follow "cannot load 'ship.png': ".
struct AssetError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace tidepool
