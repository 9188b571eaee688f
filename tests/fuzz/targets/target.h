#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool::fuzz {

/// One kind of file that anyone may hand to Tidepool.
struct Target {
    std::string_view name;
    /// Does with the input what the product would, and returns false if that refuses it. Throws
    /// if a promise is broken on the way.
    bool (*run)(std::string_view input);
    /// Inputs to start from. The first is accepted.
    std::vector<std::string> (*seeds)();
    /// What a mutation may put in.
    std::vector<std::string> (*words)();
    /// Whether it is made of words and lines.
    bool isText = true;
};

extern const Target codeTarget;
extern const Target scenesTarget;
extern const Target recordingsTarget;
extern const Target scriptsTarget;

std::span<const Target* const> allTargets();

/// Throws std::logic_error unless the promise holds.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

/// The text that a file of these bytes is read as; nothing if it is refused.
std::optional<std::string> textOfFile(std::string_view bytes);

} // namespace tidepool::fuzz
