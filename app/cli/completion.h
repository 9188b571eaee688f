#pragma once

#include "app/cli/usage.h"

// Scripts that complete commands, options, their choices, and the files and folders that can be a game.

namespace tidepool {

std::string bashCompletion(const Usage& program);
std::string zshCompletion(const Usage& program);
std::string fishCompletion(const Usage& program);

} // namespace tidepool
