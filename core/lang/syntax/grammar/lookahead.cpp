#include "core/lang/syntax/grammar/lookahead.h"

#include "core/lang/syntax/parser.h"

#include <array>

namespace tidepool::syntax {
namespace {

std::optional<std::size_t> pastBrackets(const Cursor& cursor, std::size_t ahead)
{
    int depth = 0;
    do {
        switch (cursor.peek(ahead++).kind) {
        case TokenKind::LeftBracket: ++depth; break;
        case TokenKind::RightBracket: --depth; break;
        case TokenKind::Semicolon:
        case TokenKind::End: return std::nullopt;
        default: break;
        }
    } while (depth > 0 && depth <= maxNesting);
    return depth == 0 ? std::optional(ahead) : std::nullopt;
}

bool isAtAnyWord(const Cursor& cursor, std::size_t ahead, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return cursor.atWord(word, ahead); });
}

} // namespace

std::optional<std::size_t> pastTypeArguments(const Cursor& cursor, std::size_t ahead)
{
    int depth = 0;
    do {
        switch (cursor.peek(ahead).kind) {
        case TokenKind::Less: ++depth; break;
        case TokenKind::Greater: --depth; break;
        case TokenKind::GreaterGreater: depth -= 2; break;
        case TokenKind::Identifier:
        case TokenKind::Mut:
        case TokenKind::Dot:
        case TokenKind::Comma: break;
        case TokenKind::Question:
            // In `a < b ? c > (d) : e`, it makes no type optional.
            if (cursor.atName(ahead + 1) || cursor.at(TokenKind::Dot, ahead + 1) ||
                cursor.at(TokenKind::LeftBracket, ahead + 1))
                return std::nullopt;
            break;
        case TokenKind::LeftBracket:
            if (const auto past = pastBrackets(cursor, ahead)) {
                ahead = *past - 1;
                break;
            }
            return std::nullopt;
        default: return std::nullopt;
        }
        ++ahead;
    } while (depth > 0 && depth <= maxNesting);
    return depth == 0 ? std::optional(ahead) : std::nullopt;
}

std::optional<std::size_t> pastType(const Cursor& cursor, std::size_t ahead)
{
    if (!cursor.atName(ahead++))
        return std::nullopt;
    while (cursor.at(TokenKind::Dot, ahead) && cursor.atName(ahead + 1))
        ahead += 2;

    std::optional<std::size_t> past = ahead;
    if (cursor.at(TokenKind::Less, ahead))
        past = pastTypeArguments(cursor, ahead);
    while (past && cursor.at(TokenKind::LeftBracket, *past))
        past = pastBrackets(cursor, *past);
    if (past && cursor.at(TokenKind::Question, *past))
        ++*past;
    return past;
}

bool isAtTypedName(const Cursor& cursor, std::size_t ahead)
{
    const auto past = pastType(cursor, ahead);
    return past && cursor.atName(*past);
}

bool isAtRelationship(const Cursor& cursor, std::size_t ahead)
{
    if (!cursor.atWord("relationship", ahead) ||
        (!cursor.atName(ahead + 1) && !cursor.peek(ahead + 1).isReservedWord()))
        return false;
    return !cursor.at(TokenKind::LeftParen, ahead + 2) && !cursor.at(TokenKind::Less, ahead + 2) &&
           !cursor.at(TokenKind::Dot, ahead + 2);
}

bool isAtPayload(const Cursor& cursor)
{
    using enum TokenKind;
    if (!cursor.at(LeftBrace))
        return false;
    if (cursor.at(RightBrace, 1))
        return std::ranges::any_of(std::array{RightParen, RightBracket, Comma, Semicolon, Colon, Dot},
                                   [&](TokenKind next) { return cursor.at(next, 2); });
    if (!cursor.atName(1) || !(cursor.at(Equal, 2) || cursor.at(Colon, 2) || cursor.at(RightBrace, 2)))
        return false;
    int depth = 1;
    for (std::size_t ahead = 2; depth > 0 && depth <= maxNesting; ++ahead) {
        const TokenKind kind = cursor.peek(ahead).kind;
        if (kind == Semicolon || kind == End)
            return false;
        depth += (kind == LeftBrace ? 1 : 0) - (kind == RightBrace ? 1 : 0);
    }
    return depth == 0;
}

bool isAtKeywordDeclaration(const Cursor& cursor)
{
    std::size_t ahead = 0;
    if (cursor.at(TokenKind::LeftBracket))
        ahead = pastBrackets(cursor, 0).value_or(0);
    if (isAtAnyWord(cursor, ahead, {"local", "virtual", "override", "extern", "async"}))
        ++ahead;

    if (cursor.at(TokenKind::Component, ahead) || cursor.at(TokenKind::Singleton, ahead) ||
        cursor.at(TokenKind::System, ahead))
        return cursor.atName(ahead + 1);
    if (!cursor.atName(ahead))
        return false;
    // Inside a type, `relationship best { get ... }` is a property.
    if (isAtRelationship(cursor, ahead))
        return cursor.at(TokenKind::LeftBrace, ahead + 2) && !isAtAnyWord(cursor, ahead + 3, {"get", "set"});
    if (cursor.at(TokenKind::LeftParen, ahead + 1))
        return isAtAnyWord(cursor, ahead, {"event", "command"});
    if (cursor.at(TokenKind::LeftBrace, ahead + 1))
        return cursor.atWord("settings", ahead);
    return cursor.atName(ahead + 1) && isAtAnyWord(cursor, ahead,
                                                   {"struct", "enum", "const", "event", "command", "view",
                                                    "input", "scene", "namespace", "using", "prefab"});
}

bool isAtFunction(const Cursor& cursor)
{
    if (cursor.atWord("local") || cursor.atWord("defer"))
        return false;
    const auto past = pastType(cursor, 0);
    return past && cursor.atName(*past) && !cursor.peek(*past).startsLine() &&
           cursor.at(TokenKind::LeftParen, *past + 1);
}

} // namespace tidepool::syntax
