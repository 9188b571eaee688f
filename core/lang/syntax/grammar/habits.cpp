#include "core/lang/syntax/grammar/habits.h"

#include "core/lang/quick_fixes.h"
#include "core/lang/syntax/grammar/lookahead.h"

namespace tidepool::syntax {
namespace {

bool isAtWordOnSameLine(const Cursor& cursor, std::size_t ahead)
{
    const Token& token = cursor.peek(ahead);
    return (token.kind == TokenKind::Identifier || token.isReservedWord()) && !token.startsLine();
}

bool isAtCast(const Cursor& cursor)
{
    if (!cursor.at(TokenKind::LeftParen) || !cursor.atName(1) || !cursor.at(TokenKind::RightParen, 2))
        return false;
    if (cursor.atWord("int", 1) || cursor.atWord("float", 1) || cursor.atWord("long", 1))
        return true;
    if (cursor.peek(3).startsLine() || cursor.atWord("by", 3) || cursor.atWord("offset", 3))
        return false;
    return cursor.atName(3) || cursor.at(TokenKind::Literal, 3) || cursor.at(TokenKind::LeftParen, 3);
}

} // namespace

void refuse(Cursor& cursor, std::string_view feature, std::string_view advice)
{
    cursor.fail(problems::notInTide, cursor.here(), feature, advice);
}

void refuse(Cursor& cursor, std::string_view feature, std::string_view advice, std::string_view replacement)
{
    cursor.fail(diagnose(problems::notInTide, cursor.here(), feature, advice),
                replacement.empty() ? removingNext(cursor) : fixes::replacing(cursor.here(), replacement));
}

Diagnostic::Fix removingNext(const Cursor& cursor)
{
    return fixes::removingWord(cursor.file().text(), cursor.here());
}

void refuseAssignment(Cursor& cursor)
{
    if (!cursor.at(TokenKind::Equal))
        cursor.fail(problems::assignmentAsValue, cursor.here());
    cursor.fail(diagnose(problems::assignmentAsValue, cursor.here()), fixes::replacing(cursor.here(), "=="));
}

void refuseForeignOperand(Cursor& cursor)
{
    if (cursor.atWord("new") && cursor.atName(1) && !cursor.peek(1).startsLine())
        refuse(cursor, "'new'", "leave it out: write 'float2(1, 2)', 'Name { field = 1 }' or '[]'", "");
    if (isAtCast(cursor))
        refuse(cursor, "casts", fmt::format("write '{}(x)'", cursor.textOf(cursor.peek(1))));
    if (cursor.at(TokenKind::Plus))
        refuse(cursor, "unary '+'", "leave it out", "");
    if (cursor.at(TokenKind::LeftBrace) && cursor.previous().kind == TokenKind::Equal)
        refuse(cursor, "values in bare braces",
               "write '[1, 2]' for a list or an array, or 'Name { field = 1 }'");
}

void refuseForeignOperator(Cursor& cursor)
{
    if (cursor.atWord("and"))
        refuse(cursor, "'and'", "write '&&'", "&&");
    if (cursor.atWord("or"))
        refuse(cursor, "'or'", "write '||'", "||");
    if (cursor.at(TokenKind::Star) && cursor.at(TokenKind::Star, 1))
        refuse(cursor, "'**'", "write 'Math.Pow(x, y)'");
}

void refuseLengthAfterName(Cursor& cursor)
{
    if (cursor.at(TokenKind::LeftBracket) && !cursor.peek().startsLine())
        refuse(cursor, "lengths after a name", "the length is part of the type, as in 'int[4] name'");
}

void refuseForeignStatement(Cursor& cursor)
{
    if (cursor.atWord("do") && (cursor.at(TokenKind::LeftBrace, 1) || isAtWordOnSameLine(cursor, 1)))
        refuse(cursor, "'do' loops", "write 'while (true) { ... if (done) break; }'");
    if (cursor.atWord("goto") && isAtWordOnSameLine(cursor, 1))
        refuse(cursor, "'goto'", "use a loop, or a function that returns early");
    if ((cursor.at(TokenKind::Try) && cursor.at(TokenKind::LeftBrace, 1)) ||
        (cursor.atWord("throw") && isAtWordOnSameLine(cursor, 1)))
        refuse(cursor, "exceptions", "return a value that says what went wrong");
    if (cursor.atWord("let") && cursor.atName(1))
        refuse(cursor, "'let'", "write 'var', or 'mut var' for a local that changes", "var");
    if (cursor.atWord("new"))
        refuseForeignOperand(cursor);
}

void refuseForeignDeclaration(Cursor& cursor)
{
    if ((cursor.atWord("class") || cursor.atWord("interface")) && cursor.atName(1) && !isAtFunction(cursor))
        refuse(cursor, "classes or interfaces", "declare a 'component', a 'singleton' or a 'struct'");
}

bool skipForeignModifier(Cursor& cursor)
{
    if (!isAtWordOnSameLine(cursor, 1))
        return false;
    const std::string_view word = cursor.textOf(cursor.peek());
    std::string_view advice;
    if (word == "public" || word == "private" || word == "protected" || word == "internal")
        advice = "leave it out: every declaration is visible everywhere";
    else if (word == "static")
        advice = "use a function or a constant at the top level, or a singleton for state";
    else if (word == "readonly")
        advice = "leave it out: everything is read-only unless it is reached through 'mut'";
    else
        return false;
    cursor.report(diagnose(problems::notInTide, cursor.here(), fmt::format("'{}'", word), advice),
                  removingNext(cursor));
    cursor.advance();
    return true;
}

} // namespace tidepool::syntax
