#include "editor/widgets/highlighter.h"

#include "editor/theme/switching.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace tidepool {
namespace {

constexpr int insideComment = 1;

QColor colorOfWord(const QString& word, QStringView rest)
{
    static const QStringList reserved =
        QString(
            "await break case component continue default else fail false for foreach if in is mut null out "
            "parallel return singleton switch system this true try var while with without")
            .split(' ');
    // These are ordinary names too, except in front of what they declare.
    static const QStringList declaring =
        QString("asset async command const entity enum event extern input local namespace operator override "
                "prefab query relationship scene settings struct using view virtual")
            .split(' ');
    static const QRegularExpression declared(R"(^\s*[\w({])");
    static const QRegularExpression builtInType(
        R"(^(bool|byte|char|long|quaternion|string|void|(int|float|double)([2-4](x[2-4])?)?)$)");

    if (reserved.contains(word) ||
        (declaring.contains(word) && declared.match(rest.left(8).toString()).hasMatch()))
        return colors().keyword;
    if (builtInType.match(word).hasMatch())
        return colors().typeName;
    if (rest.startsWith('('))
        return colors().call;
    return word.front().isUpper() ? colors().typeName : colors().text;
}

QColor colorOfToken(const QString& token, QStringView rest)
{
    if (token.startsWith("//"))
        return colors().comment;
    if (token.front() == '#')
        return colors().keyword;
    if (QStringView(u"$\"'").contains(token.front()))
        return colors().string;
    if (token.front().isDigit() || token.front() == '.')
        return colors().number;
    return colorOfWord(token, rest);
}

} // namespace

Highlighter::Highlighter(QTextDocument* document) : QSyntaxHighlighter(document)
{
    connect(ThemeNews::instance(), &ThemeNews::changed, this, &Highlighter::rehighlight);
}

bool Highlighter::isProse(const QTextBlock& line, int column)
{
    for (const QTextLayout::FormatRange& run : line.layout()->formats()) {
        if (column >= run.start && column < run.start + run.length) {
            const QColor color = run.format.foreground().color();
            return color == colors().comment || color == colors().string;
        }
    }
    return false;
}

void Highlighter::highlightBlock(const QString& line)
{
    static const QRegularExpression token(
        R"(//.*|/\*|\$?"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'|#?[A-Za-z_]\w*|\.?\d(?:[eE][+-]|\.\d|\w)*)");

    setCurrentBlockState(0);
    int at = previousBlockState() == insideComment ? highlightComment(line, 0, 0) : 0;
    for (auto match = token.match(line, at); match.hasMatch(); match = token.match(line, at)) {
        const auto start = static_cast<int>(match.capturedStart());
        at = static_cast<int>(match.capturedEnd());
        if (match.captured() == "/*")
            at = highlightComment(line, start, at);
        else
            setFormat(start, at - start, colorOfToken(match.captured(), QStringView(line).mid(at)));
    }
}

int Highlighter::highlightComment(const QString& line, int start, int searchFrom)
{
    const qsizetype close = line.indexOf("*/", searchFrom);
    if (close < 0)
        setCurrentBlockState(insideComment);
    const auto end = static_cast<int>(close < 0 ? line.size() : close + 2);
    setFormat(start, end - start, colors().comment);
    return end;
}

} // namespace tidepool
