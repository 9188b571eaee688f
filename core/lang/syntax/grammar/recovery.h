#pragma once

#include "core/lang/syntax/grammar/cursor.h"

/// How the parser finds its feet after a mistake. Layout means nothing in Tide, but once the
/// brackets cannot be trusted, it is the best guide to what the author meant.
namespace tidepool::syntax {

/// Moves past the statement or member that began at the position `first`.
void skipItem(Cursor& cursor, std::size_t first);
/// Moves past the declaration that began at `first`, in a list whose lines start at `indentation`.
void skipDeclaration(Cursor& cursor, std::size_t first, std::uint32_t indentation);

/// Whether the next line is still part of a body, which a mistake has closed too early.
bool isAtLeftovers(const Cursor& cursor, std::uint32_t indentation);

/// The items between a '{' and its '}'.
class Braces {
public:
    enum class Holding : std::uint8_t { Statements, Members, Declarations };

    /// Takes the '{'.
    Braces(Cursor& cursor, Holding holding);

    /// Takes the '}' if it is next. Also true, with a report, where it is plainly missing.
    bool close();
    /// Once closed.
    SourceRange range() const { return m_cursor.since(m_cursor.rangeOf(m_cursor.tokenAt(m_opening))); }

    /// Calls `parseItem` until the braces close, skipping each item that it abandons.
    template <class ParseItem>
    void parseItems(ParseItem parseItem)
    {
        while (!close()) {
            const std::size_t first = m_cursor.position();
            try {
                parseItem();
                m_cursor.requireProgress(first);
            } catch (const Abandon&) {
                skipItem(m_cursor, first);
            }
        }
    }

private:
    bool isAtOrphanedBrace() const;
    bool isPastEnd() const;
    std::size_t findUnclosed() const;
    Diagnostic::Fix closingFix(std::size_t opening) const;

    Cursor& m_cursor;
    std::size_t m_opening;
    Holding m_holding;
    /// Unfinished code may have no braces yet.
    bool m_areMissing;
};

} // namespace tidepool::syntax
