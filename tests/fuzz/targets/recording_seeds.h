#pragma once

#include <string>
#include <vector>

namespace tidepool::fuzz {

/// Short runs of the yard, with every kind of edit: first as contents, and last as a whole file.
std::vector<std::string> recordingSeeds();

} // namespace tidepool::fuzz
