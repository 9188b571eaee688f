#include "core/lang/syntax/grammar/grammar.h"

namespace tidepool::syntax {

QualifiedName parseQualifiedName(Cursor& cursor, std::string_view what)
{
    QualifiedName name;
    name.parts.push_back(cursor.expectName(what));
    Chain chain(cursor);
    while (cursor.accept(TokenKind::Dot)) {
        name.parts.push_back(cursor.expectName());
        chain.link();
    }
    name.range = cursor.since(name.parts.front().range);
    return name;
}

TypeName parseType(Cursor& cursor)
{
    const Nesting nesting(cursor);
    if (!cursor.atName() && !cursor.forgives())
        cursor.failExpecting("a type");
    TypeName type{.name = parseQualifiedName(cursor)};
    if (cursor.at(TokenKind::Less))
        type.arguments = parseTypeArguments(cursor);

    Chain chain(cursor);
    while (cursor.accept(TokenKind::LeftBracket)) {
        if (cursor.accept(TokenKind::RightBracket))
            cursor.fail(problems::arrayWithoutLength, cursor.since(type.name.range), type.name.text());
        type.lengths.push_back(parseExpression(cursor));
        cursor.expect(TokenKind::RightBracket);
        chain.link();
    }
    type.isOptional = cursor.accept(TokenKind::Question);
    type.range = cursor.since(type.name.range);
    return type;
}

std::optional<TypeName> parseTypeOrVar(Cursor& cursor)
{
    cursor.offer({"var"});
    if (cursor.accept(TokenKind::Var))
        return std::nullopt;
    return parseType(cursor);
}

std::vector<TypeName> parseTypeArguments(Cursor& cursor)
{
    std::vector<TypeName> arguments;
    cursor.expect(TokenKind::Less);
    do {
        const bool isMutable = cursor.accept(TokenKind::Mut);
        arguments.push_back(parseType(cursor));
        arguments.back().isMutable = isMutable;
    } while (cursor.accept(TokenKind::Comma));
    cursor.expectClosingAngle();
    return arguments;
}

} // namespace tidepool::syntax
