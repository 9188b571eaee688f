#pragma once

#include "app/cli/usage.h"

#include <string_view>

namespace tidepool {

/// tidepool(1), in roff.
std::string manPage(const Usage& program, std::string_view version);

} // namespace tidepool
