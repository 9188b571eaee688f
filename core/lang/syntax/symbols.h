#pragma once

#include <set>
#include <string>
#include <string_view>

namespace tidepool::syntax {

/// The names that are true in `#if`.
using Symbols = std::set<std::string, std::less<>>;

/// Whether `#define` and `--define` take it: a plain name, and none of those that we define.
bool isDefinable(std::string_view name);

} // namespace tidepool::syntax
