#pragma once

#include <filesystem>

namespace tidepool {

/// Writes a game of a little over `thousands` thousand lines into `folder`, and returns how many.
///
/// The code is real: copies of the Sandcastle example, with its sprites, each in its own namespace.
int writeLargeGame(const std::filesystem::path& folder, int thousands);

} // namespace tidepool
