#include "core/lang/syntax/parser.h"

#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/lexer/lexer.h"
#include "core/lang/syntax/unfinished.h"

namespace tidepool::syntax {
namespace {

File parseWith(Caret* caret, const Sources& sources, FileId file, const Symbols& symbols,
               Diagnostics& diagnostics)
{
    const SourceFile& source = sources[file];
    ErrorLog errors(diagnostics);
    Tokens tokens = tokenize(file, source.text(), symbols, errors);
    std::vector<SourceRange> inactive = std::move(tokens.inactive);
    Cursor cursor(file, source, std::move(tokens), errors, caret);
    File tree = parseFile(cursor);
    tree.inactive = std::move(inactive);
    tree.id = file;
    tree.origin = source.origin();
    return tree;
}

} // namespace

File parse(const Sources& sources, FileId file, const Symbols& symbols, Diagnostics& diagnostics)
{
    return parseWith(nullptr, sources, file, symbols, diagnostics);
}

File parseUnfinished(const Sources& sources, FileId file, const Symbols& symbols, Caret& caret)
{
    Diagnostics unread;
    return parseWith(&caret, sources, file, symbols, unread);
}

ExprPtr parseLoneExpression(const Sources& sources, FileId file, Diagnostics& diagnostics)
try {
    const int errorsBefore = diagnostics.errorCount();
    ErrorLog errors(diagnostics);
    Cursor cursor(file, sources[file], tokenize(file, sources[file].text(), {}, errors), errors);
    ExprPtr expression = parseExpression(cursor);
    if (!cursor.isAtEnd())
        cursor.failExpecting("the end of the expression");
    return diagnostics.errorCount() == errorsBefore ? std::move(expression) : nullptr;
} catch (const Abandon&) {
    return nullptr;
}

} // namespace tidepool::syntax
