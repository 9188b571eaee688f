#include "editor/code/text/brackets.h"

#include "editor/code/text/code_buffer.h"
#include "editor/widgets/highlighter.h"

#include <QTextBlock>

namespace tidepool {
namespace {

constexpr QStringView bracketPairs = u"()[]{}";
/// The search is made for each move of the cursor, so it must stay short in a large scene.
constexpr int farthestBracket = 100'000;

/// Walks away from `from` until the bracket of that index in `bracketPairs` is balanced.
std::optional<int> findBalance(CodeBuffer& buffer, int from, qsizetype index)
{
    const QStringView text = buffer.text();
    const QChar own = bracketPairs[index];
    const QChar other = bracketPairs[index ^ 1];
    const int direction = index % 2 == 0 ? 1 : -1;
    int depth = 1;
    for (int at = from + direction; at >= 0 && at < text.size() && std::abs(at - from) < farthestBracket;
         at += direction) {
        if ((text[at] != own && text[at] != other) || !isCodeAt(buffer, at))
            continue;
        depth += text[at] == own ? 1 : -1;
        if (depth == 0)
            return at;
    }
    return std::nullopt;
}

bool isBracketAt(CodeBuffer& buffer, int position)
{
    return position >= 0 && position < buffer.text().size() &&
           bracketPairs.contains(buffer.text()[position]) && isCodeAt(buffer, position);
}

} // namespace

bool isCodeAt(CodeBuffer& buffer, int position)
{
    const QTextBlock line = buffer.document()->findBlock(position);
    return !line.isValid() || !Highlighter::isProse(line, position - line.position());
}

std::optional<int> partnerOf(CodeBuffer& buffer, int position)
{
    if (!isBracketAt(buffer, position))
        return std::nullopt;
    return findBalance(buffer, position, bracketPairs.indexOf(buffer.text()[position]));
}

std::optional<int> openBraceBefore(CodeBuffer& buffer, int position)
{
    return findBalance(buffer, position, bracketPairs.indexOf('}'));
}

std::optional<int> bracketBeside(CodeBuffer& buffer, int cursor)
{
    for (const int position : {cursor, cursor - 1}) {
        if (isBracketAt(buffer, position))
            return position;
    }
    return std::nullopt;
}

} // namespace tidepool
