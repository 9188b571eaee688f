#pragma once

#include "core/lang/syntax/grammar/cursor.h"
#include "core/lang/syntax/tree.h"

/// The rules that the parts of the parser need from each other. Each starts at the cursor and
/// moves past what it gives, or throws Abandon.
namespace tidepool::syntax {

// types.cpp
QualifiedName parseQualifiedName(Cursor& cursor, std::string_view what = "a name");
TypeName parseType(Cursor& cursor);
/// Nothing for `var`.
std::optional<TypeName> parseTypeOrVar(Cursor& cursor);
/// Starts at '<'.
std::vector<TypeName> parseTypeArguments(Cursor& cursor);

// expressions.cpp
ExprPtr parseExpression(Cursor& cursor);
std::optional<Operator> binaryOperatorOf(TokenKind kind);
std::optional<Operator> unaryOperatorOf(TokenKind kind);

// operands.cpp
/// An operand with its calls, indexes and members.
ExprPtr parsePostfix(Cursor& cursor);
/// `name = value`.
Initializer parseInitializer(Cursor& cursor);
/// `{ a = 1, b = 2 }`.
std::vector<Initializer> parseInitializers(Cursor& cursor);

// statements.cpp
Block parseBlock(Cursor& cursor);

// signatures.cpp
enum class ParameterNames : std::uint8_t { Required, Optional };
std::vector<Parameter> parseParameters(Cursor& cursor, ParameterNames names = ParameterNames::Required);
std::vector<Attribute> parseAttributes(Cursor& cursor);
Modifiers parseModifiers(Cursor& cursor);
std::vector<Name> parseTypeParameters(Cursor& cursor);
std::vector<Generics::Constraint> parseConstraints(Cursor& cursor);
/// What follows a function's name.
void parseFunctionRest(Cursor& cursor, const Modifiers& modifiers, FunctionDecl& function);
/// A block, or the ';' of an `extern`.
std::optional<Block> parseBody(Cursor& cursor, const Modifiers& modifiers);

// records.cpp; each starts after its keyword.
RecordDecl parseRecord(Cursor& cursor, RecordDecl::Kind kind);
EnumDecl parseEnum(Cursor& cursor);
PrefabDecl parsePrefab(Cursor& cursor);

// declarations.cpp
File parseFile(Cursor& cursor);

/// An expression from `first` through the last token taken.
template <class Node>
ExprPtr makeExpr(const Cursor& cursor, SourceRange first, Node node)
{
    return std::make_unique<Expr>(Expr{cursor.since(first), std::move(node)});
}

enum class TrailingComma : std::uint8_t { Refused, Allowed };

/// Items with commas between them, and then `closing`.
template <class ParseItem>
auto parseList(Cursor& cursor, TokenKind closing, TrailingComma trailingComma, ParseItem parseItem)
{
    std::vector<decltype(parseItem(cursor))> items;
    if (cursor.accept(closing))
        return items;
    do {
        items.push_back(parseItem(cursor));
    } while (cursor.accept(TokenKind::Comma) &&
             !(trailingComma == TrailingComma::Allowed && cursor.at(closing)));
    if (!cursor.accept(closing))
        cursor.missClosing(fmt::format("',' or '{}'", spellingOf(closing)), closing);
    return items;
}

} // namespace tidepool::syntax
