#pragma once

#include <string_view>

namespace tidepool {

/// A file from assets/ that the build compiled into the program.
struct EmbeddedFile {
    std::string_view path;
    std::string_view contents;
};

} // namespace tidepool
