#pragma once

#include "app/cli/commands.h"

#include <string>
#include <vector>

namespace tidepool {

/// Takes the arguments after the program's name. Throws UsageError.
Invocation parseCommandLine(std::vector<std::string> arguments);

} // namespace tidepool
