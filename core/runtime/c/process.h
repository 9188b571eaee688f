#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace tidepool {

struct CannotStart : std::system_error {
    using std::system_error::system_error;
};

struct ProcessResult {
    bool hasSucceeded = false;
    /// Both streams, in the C locale.
    std::string output;
};

/// Runs a program from the PATH to its end. No shell sees the arguments. Its output passes through
/// the file `log`, and it works in the folder `room`. Throws CannotStart if there is no such program.
ProcessResult runProcess(std::vector<std::string> arguments, const std::filesystem::path& log,
                         const std::filesystem::path& room);

} // namespace tidepool
