#pragma once

#include <string_view>

namespace tidepool::checker {

/// What to write instead of a name that other languages and engines have; empty if it is not one.
/// `owner` names the type or namespace before the dot, if there is one.
std::string_view adviceForForeignName(std::string_view owner, std::string_view name);

} // namespace tidepool::checker
