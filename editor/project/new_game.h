#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tidepool {

/// A game that comes with Tidepool.
struct Example {
    /// Its folder in assets/examples.
    std::string name;
    /// The first line of the comment that its code begins with.
    std::string summary;
};

std::vector<Example> bundledExamples();

// Both make `folder`, or fill it if it is empty, and never overwrite anything.
// They return why they failed, as a sentence, or nothing if they worked.

[[nodiscard]] std::optional<std::string> createGame(const std::filesystem::path& folder);
[[nodiscard]] std::optional<std::string> copyExample(const Example& example,
                                                     const std::filesystem::path& folder);

} // namespace tidepool
