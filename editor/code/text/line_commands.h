#pragma once

#include <QString>

class QTextCursor;

// Each acts on the lines that the cursor or its selection touches, as one step.

namespace tidepool {

class CodeBuffer;

QString indentationOf(const QString& line);

void indentLines(CodeBuffer& buffer, QTextCursor& cursor);
void outdentLines(CodeBuffer& buffer, QTextCursor& cursor);
/// Takes the `//` away if all have one.
void toggleComment(CodeBuffer& buffer, QTextCursor& cursor);
void duplicateLines(CodeBuffer& buffer, QTextCursor& cursor);
void deleteLines(CodeBuffer& buffer, QTextCursor& cursor);
void moveLinesUp(CodeBuffer& buffer, QTextCursor& cursor);
void moveLinesDown(CodeBuffer& buffer, QTextCursor& cursor);

} // namespace tidepool
