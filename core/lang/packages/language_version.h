#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tidepool {

/// Major, minor and patch.
using LanguageVersion = std::array<int, 3>;

/// The version of Tide that Tidepool follows.
inline constexpr LanguageVersion languageVersion{0, 3, 0};

/// From two or three numbers with `separator` between them.
std::optional<LanguageVersion> parseLanguageVersion(std::string_view text, char separator);

/// Whether it is a name like `TIDE_0_2_OR_NEWER`, of a version that we have reached.
bool namesReachedVersion(std::string_view symbol);

} // namespace tidepool
