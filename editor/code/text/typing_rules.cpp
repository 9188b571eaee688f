#include "editor/code/text/typing_rules.h"

#include "editor/code/text/brackets.h"
#include "editor/code/text/code_buffer.h"
#include "editor/code/text/line_commands.h"

#include <QKeyEvent>
#include <QTextBlock>

namespace tidepool {
namespace {

constexpr QStringView openers = u"([{\"";
constexpr QStringView closers = u")]}\"";

/// The cursor's line, on either side of the selection.
struct Surroundings {
    Surroundings(const CodeBuffer& buffer, const QTextCursor& cursor)
    {
        const QString& text = buffer.text();
        const int lineBegin = lineAround(text, cursor.selectionStart()).begin;
        before = text.sliced(lineBegin, cursor.selectionStart() - lineBegin);
        after = text.sliced(cursor.selectionEnd(),
                            lineAround(text, cursor.selectionEnd()).end - cursor.selectionEnd());
    }

    bool isInEmptyPair() const
    {
        const qsizetype pair = before.isEmpty() ? -1 : openers.indexOf(before.back());
        return pair >= 0 && after.startsWith(closers[pair]);
    }

    QString before;
    QString after;
};

void replaceRange(QTextCursor& cursor, TextRange range, const QString& text)
{
    cursor.setPosition(range.begin);
    cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void breakLine(CodeBuffer& buffer, QTextCursor& cursor)
{
    const Surroundings line(buffer, cursor);
    const QString indentation = indentationOf(line.before);
    const QString written = line.before.trimmed();
    const auto trailing =
        static_cast<int>(line.before.size() - written.size() - (written.isEmpty() ? 0 : indentation.size()));
    const TextRange gap{cursor.selectionStart() - trailing,
                        cursor.selectionEnd() + static_cast<int>(indentationOf(line.after).size())};

    const qsizetype pair = written.isEmpty() ? -1 : openers.chopped(1).indexOf(written.back());
    const bool opens = pair >= 0 && isCodeAt(buffer, gap.begin - 1);
    const QString toCursor = '\n' + indentation + (opens ? buffer.indentUnit() : "");
    const bool closes = opens && line.after.trimmed().startsWith(closers[pair]);
    // Within the indentation, the line moves down as it is.
    if (written.isEmpty() && !line.after.trimmed().isEmpty())
        return replaceRange(cursor, {gap.begin, cursor.selectionEnd()}, toCursor);
    replaceRange(cursor, gap, closes ? toCursor + '\n' + indentation : toCursor);
    cursor.setPosition(gap.begin + static_cast<int>(toCursor.size()));
}

void insertIndent(CodeBuffer& buffer, QTextCursor& cursor)
{
    if (buffer.document()->findBlock(cursor.anchor()) != cursor.block())
        return indentLines(buffer, cursor);
    const QString unit = buffer.indentUnit();
    cursor.insertText(unit.sliced(Surroundings(buffer, cursor).before.size() % unit.size()));
}

bool eraseBackwards(CodeBuffer& buffer, QTextCursor& cursor)
{
    const Surroundings line(buffer, cursor);
    const int at = cursor.position();
    if (cursor.hasSelection() || line.before.isEmpty())
        return false;
    if (line.isInEmptyPair())
        replaceRange(cursor, {at - 1, at + 1}, {});
    else if (line.before.count(' ') == line.before.size())
        replaceRange(cursor,
                     {at - 1 - static_cast<int>((line.before.size() - 1) % buffer.indentUnit().size()), at},
                     {});
    else
        return false;
    return true;
}

void goHome(QTextCursor& cursor, bool selects)
{
    const QTextBlock line = cursor.block();
    const int firstWord = line.position() + static_cast<int>(indentationOf(line.text()).size());
    cursor.setPosition(cursor.position() == firstWord ? line.position() : firstWord,
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
}

bool typeCloser(CodeBuffer& buffer, QTextCursor& cursor, QChar closer)
{
    const Surroundings line(buffer, cursor);
    const int at = cursor.position();
    if (cursor.hasSelection())
        return false;
    if (line.after.startsWith(closer) && !line.before.endsWith('\\') &&
        (closer == '"' ? line.before.count('"') % 2 == 1 : line.isInEmptyPair() || partnerOf(buffer, at))) {
        cursor.setPosition(at + 1);
        return true;
    }
    const std::optional<int> opener =
        closer == '}' && line.before.trimmed().isEmpty() ? openBraceBefore(buffer, at) : std::nullopt;
    if (opener)
        replaceRange(cursor, {cursor.block().position(), at},
                     indentationOf(buffer.document()->findBlock(*opener).text()) + closer);
    return opener.has_value();
}

bool typeOpener(CodeBuffer& buffer, QTextCursor& cursor, QChar opener)
{
    const QChar closer = closers[openers.indexOf(opener)];
    const TextRange selected{cursor.selectionStart(), cursor.selectionEnd()};
    if (cursor.hasSelection()) {
        buffer.change("Typing",
                      {{{selected.begin, selected.begin}, opener}, {{selected.end, selected.end}, closer}});
        cursor.setPosition(selected.begin + 1);
        cursor.setPosition(selected.end + 1, QTextCursor::KeepAnchor);
        return true;
    }
    const Surroundings line(buffer, cursor);
    const bool hasRoom = line.after.isEmpty() || QStringView(u" \t)]};,").contains(line.after.front());
    const bool isInProse =
        line.before.count('"') % 2 == 1 ||
        (!line.before.isEmpty() && !line.before.endsWith('"') && !isCodeAt(buffer, selected.begin - 1));
    if (!hasRoom || isInProse)
        return false;
    cursor.insertText(QString(opener) + closer);
    cursor.setPosition(selected.begin + 1);
    return true;
}

} // namespace

bool applyTypingRules(CodeBuffer& buffer, QTextCursor& cursor, const QKeyEvent& key)
{
    const bool isPlain =
        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (key.key() == Qt::Key_Home && isPlain) {
        goHome(cursor, key.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    if (!buffer.isEditable() || !isPlain)
        return false;

    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: breakLine(buffer, cursor); return true;
    case Qt::Key_Tab: insertIndent(buffer, cursor); return true;
    case Qt::Key_Backtab: outdentLines(buffer, cursor); return true;
    case Qt::Key_Backspace: return eraseBackwards(buffer, cursor);
    default: break;
    }
    if (key.text().size() != 1)
        return false;
    const QChar typed = key.text().front();
    return (closers.contains(typed) && typeCloser(buffer, cursor, typed)) ||
           (openers.contains(typed) && typeOpener(buffer, cursor, typed));
}

} // namespace tidepool
