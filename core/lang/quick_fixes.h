#pragma once

#include "core/base/diagnostic.h"

/// The shapes that quick fixes come in. `file` is the whole text that the range is in.
namespace tidepool::fixes {

using Fix = Diagnostic::Fix;

Fix replacing(SourceRange range, std::string_view code);
Fix addingBefore(SourceRange range, std::string_view code);
Fix addingAfter(SourceRange range, std::string_view code);
Fix wrapping(std::string title, SourceRange range, std::string before, std::string after);
/// The blanks after it go too.
Fix removingWord(std::string_view file, SourceRange word);
/// One item of a list in parentheses, with its comma.
Fix removingItem(std::string title, std::string_view file, SourceRange item);
/// Below the line where `range` ends, or first in the file if it ends at 0.
Fix addingLine(std::string_view file, SourceRange range, std::string_view line);

} // namespace tidepool::fixes
