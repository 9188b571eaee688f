#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <string_view>

namespace tidepool {

/// Replaces the last line of a terminal; an empty text clears it. Elsewhere the rows of results must do.
inline void showProgress(std::string_view text)
{
    if (isatty(STDERR_FILENO))
        fmt::print(stderr, "\r\x1b[K{}", text);
}

} // namespace tidepool
