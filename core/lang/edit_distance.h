#pragma once

#include <string_view>

namespace tidepool {

/// How many letters must be inserted, dropped, changed or swapped, whatever their case.
std::size_t editDistance(std::string_view a, std::string_view b);

} // namespace tidepool
