#include "core/authoring/text/layout.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view lineEnds = "\r\n";
constexpr std::string_view whiteSpace = " \t\r\n";
constexpr std::string_view passageStep = "    ";
constexpr auto npos = std::string_view::npos;

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(whiteSpace);
    return first == npos ? std::string_view() : Span{first, text.find_last_not_of(whiteSpace) + 1}.in(text);
}

/// The same lines with other line ends, another margin, and another step of indentation.
std::string relaid(std::string_view text, std::string_view oldMargin, std::string_view oldStep,
                   std::string_view margin, std::string_view step, std::string_view lineEnd)
{
    std::string result;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of(lineEnds));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));

        if (line.starts_with(oldMargin))
            line.remove_prefix(oldMargin.size());
        if (!line.empty())
            result += margin;
        for (; line.starts_with(oldStep); line.remove_prefix(oldStep.size()))
            result += step;
        result.append(line).append(lineEnd);
    }
    return result;
}

} // namespace

Layout::Layout(std::string_view text) : m_text(text)
{
    if (const std::size_t end = text.find_first_of(lineEnds); end != npos)
        m_lineEnd = text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
    for (std::size_t start = 0; start < text.size(); start = nextLineStart(start)) {
        // The lines of a block comment are often set in by one space.
        const std::string_view content = lineAt(start);
        if (!indentationAt(start).empty() && !content.empty() && !content.starts_with('*')) {
            m_step = indentationAt(start);
            break;
        }
    }
}

std::size_t Layout::lineStart(std::size_t offset) const
{
    return m_text.substr(0, offset).find_last_of(lineEnds) + 1;
}

std::size_t Layout::nextLineStart(std::size_t offset) const
{
    const std::size_t end = m_text.find_first_of(lineEnds, offset);
    return end == npos ? m_text.size() : end + (m_text.substr(end).starts_with("\r\n") ? 2 : 1);
}

std::string_view Layout::lineAt(std::size_t start) const
{
    return trimmed(Span{start, nextLineStart(start)}.in(m_text));
}

Span Layout::blanksBefore(std::size_t offset) const
{
    return {m_text.substr(0, offset).find_last_not_of(blanks) + 1, offset};
}

bool Layout::startsLine(std::size_t offset) const
{
    const std::size_t start = blanksBefore(offset).begin;
    return start == 0 || lineEnds.find(m_text[start - 1]) != npos;
}

bool Layout::endsLine(std::size_t offset) const
{
    const std::size_t next = m_text.find_first_not_of(blanks, offset);
    return next == npos || lineEnds.find(m_text[next]) != npos || m_text.substr(next).starts_with("//");
}

bool Layout::isOnOneLine(Span span) const
{
    return span.in(m_text).find_first_of(lineEnds) == npos;
}

std::string_view Layout::indentationAt(std::size_t offset) const
{
    const std::string_view line = m_text.substr(lineStart(offset));
    return line.substr(0, line.find_first_not_of(blanks));
}

std::size_t Layout::skipTrivia(std::size_t offset) const
{
    while (true) {
        offset = std::min(m_text.find_first_not_of(whiteSpace, offset), m_text.size());
        if (m_text.substr(offset).starts_with("//"))
            offset = nextLineStart(offset);
        else if (m_text.substr(offset).starts_with("/*"))
            offset = std::min(m_text.find("*/", offset + 2), m_text.size() - 2) + 2;
        else
            return offset;
    }
}

Span Layout::extentOf(Span item) const
{
    if (!startsLine(item.begin))
        return {blanksBefore(item.begin).begin, item.end};
    if (!endsLine(item.end))
        return item;

    std::size_t begin = lineStart(item.begin);
    while (begin >= m_lineEnd.size()) {
        const std::size_t above = lineStart(begin - m_lineEnd.size());
        // Such a line may also be the last of a block comment.
        if (!lineAt(above).starts_with("//") || lineAt(above).find("*/") != npos)
            break;
        begin = above;
    }
    return {begin, nextLineStart(item.end)};
}

Span Layout::removalOf(Span item) const
{
    Span extent = extentOf(item);
    if (extent.end == item.end || extent.begin < m_lineEnd.size())
        return extent;
    const std::size_t above = lineStart(extent.begin - m_lineEnd.size());
    const std::string_view below = lineAt(extent.end);
    if (lineAt(above).empty() && (below.empty() || below.starts_with('}')))
        extent.begin = above;
    return extent;
}

std::string Layout::asLines(std::string_view passage, std::string_view indentation) const
{
    return relaid(passage, {}, passageStep, indentation, m_step, m_lineEnd);
}

std::string Layout::asPassage(std::string_view lines, std::string_view indentation) const
{
    return std::string(trimmed(relaid(lines, indentation, m_step, {}, passageStep, "\n")));
}

std::string Layout::amidLine(std::string_view passage, std::string_view indentation) const
{
    // A comment at its end would swallow the rest of the line.
    if (passage.find('\n') == npos && passage.find("//") == npos)
        return std::string(passage);
    return std::string(trimmed(asLines(passage, indentation))).append(m_lineEnd).append(indentation);
}

void Layout::insertAfter(Splices& splices, std::size_t offset, std::string_view passage,
                         std::string_view indentation) const
{
    if (!endsLine(offset)) {
        splices.insert(offset, ' ' + amidLine(passage, indentation));
        return;
    }
    const std::size_t next = nextLineStart(offset);
    splices.insert(next, std::string(startsLine(next) ? "" : m_lineEnd) + asLines(passage, indentation));
}

void Layout::insertBefore(Splices& splices, Span item, std::string_view passage,
                          std::string_view indentation) const
{
    if (startsLine(item.begin))
        splices.insert(lineStart(extentOf(item).begin), asLines(passage, indentation));
    else
        splices.insert(item.begin, amidLine(passage, indentation) + ' ');
}

std::string indented(std::string_view passage)
{
    std::string lines = relaid(passage, {}, passageStep, passageStep, passageStep, "\n");
    if (!lines.empty())
        lines.pop_back();
    return lines;
}

} // namespace tidepool::authoring
