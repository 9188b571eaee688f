#pragma once

#include <string>
#include <vector>

namespace tidepool {

class World;

/// Checks what must always be true of a world's storage. Gives a line for each thing that is not.
std::vector<std::string> validate(const World& world);

} // namespace tidepool
