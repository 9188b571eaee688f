#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Web pages, word processors and input methods put characters in text that only look like those of code.
namespace tidepool {

struct Lookalike {
    std::size_t offset;
    std::size_t bytes;
    char32_t character;
    /// What was meant: one character of ASCII, or none.
    std::string plain;

    /// Whether it shows as a space, or not at all.
    bool isBlank() const { return plain.empty() || plain == " "; }
    /// What to do about it, as a hint.
    std::string advice() const;
};

/// The one that `text` starts with.
std::optional<Lookalike> leadingLookalike(std::string_view text);
/// The first one in `text`.
std::optional<Lookalike> findLookalike(std::string_view text);

bool isControlCharacter(char32_t character);
/// For messages: `'@'`, `'é' (U+00E9)`, `U+00A0 (a non-breaking space)` or `U+001B`.
std::string nameOfCharacter(char32_t character);

} // namespace tidepool
