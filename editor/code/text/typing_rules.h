#pragma once

class QKeyEvent;
class QTextCursor;

namespace tidepool {

class CodeBuffer;

/// Does what a key means in code, where that is more than in plain text: Enter and `}` indent, Tab
/// and Backspace go by levels, brackets and quotes come in pairs, and Home stops at the first word.
/// Returns false for any other key.
bool applyTypingRules(CodeBuffer& buffer, QTextCursor& cursor, const QKeyEvent& key);

} // namespace tidepool
