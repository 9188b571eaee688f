#pragma once

#include <optional>

namespace tidepool {

class CodeBuffer;

/// Whether the character at a position is neither in a comment nor in quotes.
bool isCodeAt(CodeBuffer& buffer, int position);

/// The other half of the bracket at a position. Nothing if it has none, or is no bracket.
std::optional<int> partnerOf(CodeBuffer& buffer, int position);
/// The `{` that is still open at a position.
std::optional<int> openBraceBefore(CodeBuffer& buffer, int position);
/// The position of a bracket that touches the cursor, the one after it first.
std::optional<int> bracketBeside(CodeBuffer& buffer, int cursor);

} // namespace tidepool
