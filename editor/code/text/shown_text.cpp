#include "editor/code/text/shown_text.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool {
namespace {

/// A QTextDocument would start a new line at these.
bool breaksLinesInQt(char32_t character)
{
    return character == QChar::LineSeparator || character == QChar::ParagraphSeparator ||
           character == 0xFDD0 || character == 0xFDD1;
}

QString lineEndOf(std::string_view file)
{
    const std::size_t first = file.find_first_of("\r\n");
    if (first == std::string_view::npos || file[first] == '\n')
        return "\n";
    return file.substr(first).starts_with("\r\n") ? "\r\n" : "\r";
}

} // namespace

TextWalker::TextWalker(std::string_view file)
    : m_file(file), m_offset(file.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)
{}

int TextWalker::positionOf(std::size_t offset)
{
    if (offset < m_offset)
        *this = TextWalker(m_file);
    for (const std::size_t end = std::min(offset, m_file.size()); m_offset < end;)
        step();
    return m_position;
}

std::size_t TextWalker::offsetOf(int position)
{
    if (position < m_position)
        *this = TextWalker(m_file);
    for (const std::size_t end = m_file.size(); m_position < position && m_offset < end;)
        step();
    return m_offset;
}

QString TextWalker::rest()
{
    QString text;
    text.reserve(std::ssize(m_file));
    while (m_offset < m_file.size()) {
        for (const char16_t unit : QChar::fromUcs4(step()))
            text += QChar(unit);
    }
    return text;
}

char32_t TextWalker::step()
{
    ++m_position;
    const auto byte = static_cast<unsigned char>(m_file[m_offset]);
    if (byte == '\r') {
        m_offset += m_file.substr(m_offset).starts_with("\r\n") ? 2 : 1;
        return '\n';
    }
    if (byte < 0x80) {
        ++m_offset;
        return byte;
    }
    const std::optional<DecodedCodePoint> decoded = decodeCodePoint(m_file.substr(m_offset));
    m_offset += decoded ? decoded->bytes : 1;
    if (!decoded || breaksLinesInQt(decoded->value))
        return QChar::ReplacementCharacter;
    m_position += QChar::requiresSurrogates(decoded->value) ? 1 : 0;
    return decoded->value;
}

QString shownText(std::string_view file)
{
    return TextWalker(file).rest();
}

authoring::Splices splicesOf(std::string_view file, std::span<const TextEdit> edits)
{
    const QString lineEnd = lineEndOf(file);
    TextWalker walker(file);
    authoring::Splices splices;
    for (const TextEdit& edit : edits) {
        const authoring::Span span{walker.offsetOf(edit.range.begin), walker.offsetOf(edit.range.end)};
        splices.replace(file, span, QString(edit.text).replace('\n', lineEnd).toStdString());
    }
    return splices;
}

TextEdit differenceOf(QStringView before, QStringView after)
{
    qsizetype head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    // The halves of a surrogate pair are one character of the file.
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {{static_cast<int>(head), static_cast<int>(head + before.size() - tail)},
            after.chopped(tail).toString()};
}

TextDrift::TextDrift(QString before, QString after)
    : m_before(std::move(before)), m_after(std::move(after)), m_changed(differenceOf(m_before, m_after).range)
{}

int TextDrift::carry(int position) const
{
    if (position <= m_changed.begin && (position < m_changed.begin || m_changed.size() > 0))
        return position;
    if (position >= m_changed.end)
        return position + static_cast<int>(m_after.size() - m_before.size());

    // There were changes on both sides. The line may be whole between them.
    const TextRange line = lineAround(m_before, position);
    const int column = position - line.begin;
    const QString whole = '\n' + m_before.sliced(line.begin, line.size()) + '\n';
    const qsizetype from = std::min<qsizetype>(line.begin, m_after.size());
    const qsizetype later = m_after.indexOf(whole, from);
    const qsizetype earlier = m_after.lastIndexOf(whole, from);
    const bool isEarlierNearer = earlier >= 0 && earlier + line.size() + 1 >= m_changed.begin &&
                                 (later < 0 || from - earlier < later - from);
    if (isEarlierNearer || later >= 0)
        return static_cast<int>(isEarlierNearer ? earlier : later) + 1 + column;

    TextRange same = lineAround(m_after, m_changed.begin);
    for (qsizetype lines = QStringView(m_before).first(position).sliced(m_changed.begin).count('\n');
         lines > 0 && same.end < m_after.size(); --lines)
        same = lineAround(m_after, same.end + 1);
    return std::min(same.begin + column, same.end);
}

TextRange lineAround(QStringView text, int position)
{
    const qsizetype end = text.indexOf('\n', position);
    return {static_cast<int>(text.first(position).lastIndexOf('\n') + 1),
            static_cast<int>(end < 0 ? text.size() : end)};
}

TextRange wordAround(QStringView text, int position)
{
    TextRange word{position, position};
    while (word.begin > 0 && isWordCharacter(text[word.begin - 1]))
        --word.begin;
    while (word.end < text.size() && isWordCharacter(text[word.end]))
        ++word.end;
    return word;
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == '_';
}

} // namespace tidepool
