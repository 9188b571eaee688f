#pragma once

#include "core/lang/syntax/symbols.h"
#include "core/lang/syntax/tree.h"

namespace tidepool::syntax {

/// The text of a name that is not written yet.
inline constexpr std::string_view missingName = "?";

/// The word that someone is typing, if any.
struct Caret {
    FileId file = FileId::None;
    /// Where the word begins.
    std::uint32_t offset = 0;
    /// The parser adds those that could stand there.
    std::vector<std::string_view> keywords;
    /// Parsing a game sets these to the names that are true in `#if`.
    Symbols symbols;
};

/// Parses code as it is typed, and reports nothing. A missing name, operand, body or closing
/// bracket is taken as written, so what is around it stays in the tree. Sound code gives the tree
/// that `parse` does.
File parseUnfinished(const Sources& sources, FileId file, const Symbols& symbols, Caret& caret);

} // namespace tidepool::syntax
