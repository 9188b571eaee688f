#pragma once

#include "core/authoring/text/splice.h"

namespace tidepool::authoring {

/// How a text is laid out in lines, so that what is put into it looks like the rest.
///
/// A *passage* is text on its way from one place to another: it has no indentation of its own, four
/// spaces to a level, and LF between its lines.
class Layout {
public:
    /// The text must outlive the layout.
    explicit Layout(std::string_view text);

    std::string_view text() const { return m_text; }
    std::string_view lineEnd() const { return m_lineEnd; }
    /// One level of indentation.
    std::string_view step() const { return m_step; }

    /// Whether only blanks come before `offset` on its line.
    bool startsLine(std::size_t offset) const;
    /// Whether only blanks or a `//` comment come after `offset` on its line.
    bool endsLine(std::size_t offset) const;
    bool isOnOneLine(Span span) const;
    std::size_t lineStart(std::size_t offset) const;
    std::size_t nextLineStart(std::size_t offset) const;
    /// Of the line that holds `offset`.
    std::string_view indentationAt(std::size_t offset) const;
    /// The blanks that end at `offset`.
    Span blanksBefore(std::size_t offset) const;
    /// The first offset from here on that is neither white space nor in a comment.
    std::size_t skipTrivia(std::size_t offset) const;

    /// An item with what belongs to it. One that has its lines to itself has them whole, with the
    /// comment lines directly above. Any other has the blanks before it.
    Span extentOf(Span item) const;
    /// As extentOf, and the blank line before it if that would be left doubled or dangling.
    Span removalOf(Span item) const;

    /// A passage as whole lines of this text.
    std::string asLines(std::string_view passage, std::string_view indentation) const;
    /// The reverse of asLines. Blanks around the whole are dropped.
    std::string asPassage(std::string_view lines, std::string_view indentation) const;

    // Each puts a passage on lines of its own if its neighbour has them, or else beside it.
    void insertAfter(Splices& splices, std::size_t offset, std::string_view passage,
                     std::string_view indentation) const;
    void insertBefore(Splices& splices, Span item, std::string_view passage,
                      std::string_view indentation) const;

private:
    std::string_view lineAt(std::size_t start) const;
    std::string amidLine(std::string_view passage, std::string_view indentation) const;

    std::string_view m_text;
    std::string_view m_lineEnd = "\n";
    std::string_view m_step = "    ";
};

/// A passage, one level further in.
std::string indented(std::string_view passage);

} // namespace tidepool::authoring
