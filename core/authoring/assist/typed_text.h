#pragma once

#include "core/base/source.h"
#include "core/lang/syntax/symbols.h"

#include <optional>

namespace tidepool::assist {

/// A call whose parentheses are open at some offset.
struct OpenCall {
    SourceRange callee;
    /// Counts from 0.
    std::size_t argument = 0;
    /// From `sides: 20`; else empty.
    std::string argumentName;
    /// At least `argument + 1`, unless the parentheses are empty.
    std::size_t argumentCount = 0;
};

/// What the tokens of one file tell about a place in it, before anything is parsed.
class TypedText {
public:
    /// The sources must outlive it. `symbols` are true in `#if`.
    TypedText(const Sources& sources, FileId file, syntax::Symbols symbols)
        : m_file(file), m_text(sources[file].text()), m_symbols(std::move(symbols))
    {}

    /// The letters and digits on both sides of the offset; it may be empty.
    SourceRange wordAt(std::uint32_t offset) const;
    /// The text with Inquiry::word in place of `word`. Nothing in a comment, in text or in a number.
    std::optional<std::string> askingAt(SourceRange word) const;
    std::optional<OpenCall> callAround(std::uint32_t offset) const;

private:
    FileId m_file;
    std::string_view m_text;
    syntax::Symbols m_symbols;
};

} // namespace tidepool::assist
