#include "tests/core/lang/syntax/parsed.h"

namespace tidepool::syntax {

Parsed::Parsed(std::string text, const Symbols& symbols, std::string name)
{
    file = parse(sources, sources.add(std::move(name), std::move(text)), symbols, diagnostics);
}

QStringList Parsed::errors() const
{
    QStringList lines;
    for (const Diagnostic& found : diagnostics.sorted())
        lines << QString::fromStdString(fmt::format("{}: {}", sources.locate(found.range).line, found.code));
    return lines;
}

QString Parsed::textOf(SourceRange range) const
{
    return QString::fromStdString(std::string(sources.textOf(range)));
}

Parsed parsedAsValue(const QString& expression)
{
    return Parsed("const int X = " + expression.toStdString() + ";");
}

} // namespace tidepool::syntax
