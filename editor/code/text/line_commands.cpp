#include "editor/code/text/line_commands.h"

#include "editor/code/text/code_buffer.h"

#include <algorithm>

namespace tidepool {
namespace {

struct TouchedLine {
    int begin;
    QString text;
    int indentation;

    bool isBlank() const { return indentation == text.size(); }
    QStringView written() const { return QStringView(text).sliced(indentation); }
};

/// Without the last line end. A selection that ends where a line begins does not touch that line.
TextRange touchedRange(const CodeBuffer& buffer, const QTextCursor& cursor)
{
    const int last = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    return {lineAround(buffer.text(), cursor.selectionStart()).begin, lineAround(buffer.text(), last).end};
}

QString textIn(const CodeBuffer& buffer, TextRange range)
{
    return buffer.text().sliced(range.begin, range.size());
}

std::vector<TouchedLine> touchedLines(const CodeBuffer& buffer, const QTextCursor& cursor)
{
    const TextRange range = touchedRange(buffer, cursor);
    std::vector<TouchedLine> lines;
    int begin = range.begin;
    for (const QString& text : textIn(buffer, range).split('\n')) {
        lines.push_back({begin, text, static_cast<int>(indentationOf(text).size())});
        begin += static_cast<int>(text.size()) + 1;
    }
    return lines;
}

/// Makes the edits, and leaves the selection `shift` further on.
void changeAndShift(CodeBuffer& buffer, QTextCursor& cursor, const QString& title,
                    const std::vector<TextEdit>& edits, int shift)
{
    const int anchor = cursor.anchor() + shift;
    const int position = cursor.position() + shift;
    buffer.change(title, edits);
    const auto size = static_cast<int>(buffer.text().size());
    cursor.setPosition(std::min(anchor, size));
    cursor.setPosition(std::min(position, size), QTextCursor::KeepAnchor);
}

} // namespace

QString indentationOf(const QString& line)
{
    const auto word = std::ranges::find_if(line, [](QChar each) { return each != ' ' && each != '\t'; });
    return line.first(word - line.begin());
}

void indentLines(CodeBuffer& buffer, QTextCursor& cursor)
{
    const QString unit = buffer.indentUnit();
    std::vector<TextEdit> edits;
    for (const TouchedLine& line : touchedLines(buffer, cursor)) {
        if (!line.isBlank())
            edits.push_back({{line.begin, line.begin}, unit});
    }
    buffer.change("Indent", edits);
}

void outdentLines(CodeBuffer& buffer, QTextCursor& cursor)
{
    const auto unit = static_cast<int>(buffer.indentUnit().size());
    std::vector<TextEdit> edits;
    for (const TouchedLine& line : touchedLines(buffer, cursor)) {
        if (const int size = line.text.startsWith('\t') ? 1 : std::min(unit, line.indentation); size > 0)
            edits.push_back({{line.begin, line.begin + size}, {}});
    }
    buffer.change("Outdent", edits);
}

void toggleComment(CodeBuffer& buffer, QTextCursor& cursor)
{
    std::vector<TouchedLine> lines = touchedLines(buffer, cursor);
    if (!std::ranges::all_of(lines, &TouchedLine::isBlank))
        std::erase_if(lines, [](const TouchedLine& line) { return line.isBlank(); });
    const bool areComments =
        std::ranges::all_of(lines, [](const TouchedLine& line) { return line.written().startsWith(u"//"); });
    const int column = std::ranges::min_element(lines, {}, &TouchedLine::indentation)->indentation;

    std::vector<TextEdit> edits;
    for (const TouchedLine& line : lines) {
        const int at = line.begin + (areComments ? line.indentation : column);
        if (areComments)
            edits.push_back({{at, at + (line.written().startsWith(u"// ") ? 3 : 2)}, {}});
        else
            edits.push_back({{at, at}, "// "});
    }
    buffer.change(areComments ? "Uncomment" : "Comment", edits);
}

void duplicateLines(CodeBuffer& buffer, QTextCursor& cursor)
{
    const TextRange lines = touchedRange(buffer, cursor);
    changeAndShift(buffer, cursor, "Duplicate Lines",
                   {{{lines.end, lines.end}, '\n' + textIn(buffer, lines)}}, lines.size() + 1);
}

void deleteLines(CodeBuffer& buffer, QTextCursor& cursor)
{
    TextRange lines = touchedRange(buffer, cursor);
    if (lines.end < buffer.text().size())
        ++lines.end;
    else if (lines.begin > 0)
        --lines.begin;
    buffer.change("Delete Lines", {{lines, {}}});
}

void moveLinesUp(CodeBuffer& buffer, QTextCursor& cursor)
{
    const TextRange lines = touchedRange(buffer, cursor);
    if (lines.begin == 0)
        return;
    const TextRange above = lineAround(buffer.text(), lines.begin - 1);
    changeAndShift(buffer, cursor, "Move Lines",
                   {{{above.begin, lines.begin}, {}}, {{lines.end, lines.end}, '\n' + textIn(buffer, above)}},
                   -above.size() - 1);
}

void moveLinesDown(CodeBuffer& buffer, QTextCursor& cursor)
{
    const TextRange lines = touchedRange(buffer, cursor);
    if (lines.end == buffer.text().size())
        return;
    const TextRange below = lineAround(buffer.text(), lines.end + 1);
    changeAndShift(buffer, cursor, "Move Lines",
                   {{{lines.begin, lines.begin}, textIn(buffer, below) + '\n'}, {{lines.end, below.end}, {}}},
                   below.size() + 1);
}

} // namespace tidepool
