#include "core/lang/quick_fixes.h"
#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"

namespace tidepool::syntax {
namespace {

InterpolatedExpr parseInterpolation(Cursor& cursor)
{
    InterpolatedExpr text;
    cursor.advance();
    while (!cursor.accept(TokenKind::TextEnd)) {
        InterpolatedExpr::Part& part = text.parts.emplace_back();
        if (!cursor.accept(TokenKind::HoleStart)) {
            part.text = std::get<std::string>(cursor.takeLiteral().value);
            continue;
        }
        part.value = parseExpression(cursor);
        if (cursor.accept(TokenKind::HoleFormat))
            part.format =
                Name{std::string(cursor.textOf(cursor.previous())), cursor.rangeOf(cursor.previous())};
        if (cursor.at(TokenKind::Comma))
            refuse(cursor, "alignment in text", "pad a number with zeros instead, as in '{n:D3}'");
        if (!cursor.accept(TokenKind::HoleEnd))
            cursor.failExpecting("'}'");
    }
    return text;
}

bool isAtLambda(const Cursor& cursor)
{
    if (cursor.at(TokenKind::RightParen, 1))
        return cursor.at(TokenKind::Arrow, 2);
    if (cursor.at(TokenKind::Mut, 1))
        return true;
    const auto name = pastType(cursor, 1);
    if (!name || !cursor.atName(*name))
        return false;
    return cursor.at(TokenKind::Comma, *name + 1) ||
           (cursor.at(TokenKind::RightParen, *name + 1) && cursor.at(TokenKind::Arrow, *name + 2));
}

LambdaExpr parseLambda(Cursor& cursor)
{
    cursor.advance();
    auto parameters = parseList(cursor, TokenKind::RightParen, TrailingComma::Refused, [](Cursor& at) {
        return LambdaExpr::Parameter{at.accept(TokenKind::Mut), parseType(at), at.expectName()};
    });
    cursor.expect(TokenKind::Arrow);
    return {std::move(parameters), parseExpression(cursor)};
}

ExprPtr parseParenthesized(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    if (isAtLambda(cursor))
        return makeExpr(cursor, first, parseLambda(cursor));
    cursor.advance();
    ExprPtr inner = parseExpression(cursor);
    if (cursor.at(TokenKind::Comma))
        refuse(cursor, "tuples", "name the type, as in 'float2(1, 2)'");
    if (cursor.at(TokenKind::Equal) && !cursor.forgives())
        refuseAssignment(cursor);
    cursor.expect(TokenKind::RightParen);
    inner->range = cursor.since(first);
    return inner;
}

Argument parseArgument(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    Argument argument;
    if (cursor.atName() && cursor.at(TokenKind::Colon, 1)) {
        argument.name = cursor.expectName();
        cursor.advance();
    }
    if (cursor.at(TokenKind::Mut) || (cursor.atWord("ref") && cursor.atName(1)))
        cursor.fail(diagnose(problems::markedArgument, cursor.here(), cursor.textOf(cursor.peek())),
                    removingNext(cursor));
    if (cursor.atName() && cursor.at(TokenKind::Arrow, 1))
        refuse(cursor, "lambdas without types", "write the parameter in full, as in '(int n) => n + 1'");

    argument.isOut = (cursor.atName(1) || cursor.at(TokenKind::Var, 1) || cursor.at(TokenKind::Mut, 1)) &&
                     cursor.acceptWord("out");
    cursor.offer({argument.isOut ? "var" : "out"});
    if (argument.isOut && (!cursor.atName() || isAtTypedName(cursor))) {
        argument.declared = std::make_unique<OutVariable>(
            OutVariable{cursor.accept(TokenKind::Mut), parseTypeOrVar(cursor), cursor.expectName()});
    } else {
        argument.value = parseExpression(cursor);
    }
    argument.range = cursor.since(first);
    return argument;
}

CallExpr parseCall(Cursor& cursor, ExprPtr callee)
{
    CallExpr call{.callee = std::move(callee)};
    if (cursor.at(TokenKind::Less))
        call.typeArguments = parseTypeArguments(cursor);
    cursor.expect(TokenKind::LeftParen);
    call.arguments = parseList(cursor, TokenKind::RightParen, TrailingComma::Refused, parseArgument);
    return call;
}

ExprPtr parseLocalSpawn(Cursor& cursor)
{
    const SourceRange first = cursor.rangeOf(cursor.advance());
    Name name = cursor.expectName();
    CallExpr call = parseCall(cursor, makeExpr(cursor, name.range, NameExpr{std::move(name.text)}));
    call.isLocal = true;
    return makeExpr(cursor, first, std::move(call));
}

/// Whether a name, perhaps dotted or generic, and then a '{' start here.
bool isAtRecord(const Cursor& cursor)
{
    std::optional<std::size_t> past = 1;
    while (cursor.at(TokenKind::Dot, *past) && cursor.atName(*past + 1))
        *past += 2;
    if (cursor.at(TokenKind::Less, *past))
        past = pastTypeArguments(cursor, *past);
    return past && cursor.at(TokenKind::LeftBrace, *past);
}

ExprPtr parseNamed(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    if (cursor.atWord("local") && cursor.atWord("Spawn", 1))
        return parseLocalSpawn(cursor);
    if (isAtRecord(cursor))
        return makeExpr(cursor, first,
                        RecordExpr{std::make_unique<TypeName>(parseType(cursor)), parseInitializers(cursor)});
    return makeExpr(cursor, first, NameExpr{cursor.expectName().text});
}

ExprPtr parsePrimary(Cursor& cursor)
{
    refuseForeignOperand(cursor);
    cursor.offer({"true", "false", "null", "default"});
    const SourceRange first = cursor.here();
    const auto word = [&](auto node) {
        cursor.advance();
        return makeExpr(cursor, first, std::move(node));
    };

    switch (cursor.peek().kind) {
    case TokenKind::Identifier: return parseNamed(cursor);
    case TokenKind::Literal: return makeExpr(cursor, first, cursor.takeLiteral());
    case TokenKind::TextStart: return makeExpr(cursor, first, parseInterpolation(cursor));
    case TokenKind::LeftParen: return parseParenthesized(cursor);
    case TokenKind::True: return word(LiteralExpr{true});
    case TokenKind::False: return word(LiteralExpr{false});
    case TokenKind::This: return word(ThisExpr{});
    case TokenKind::Default: return word(DefaultExpr{});
    case TokenKind::Null: return word(NullExpr{});
    case TokenKind::Invalid: return word(ErrorExpr{});
    case TokenKind::Dot:
        cursor.advance();
        return makeExpr(cursor, first, ImplicitMemberExpr{cursor.expectName()});
    case TokenKind::LeftBracket:
        cursor.advance();
        return makeExpr(cursor, first,
                        CollectionExpr{parseList(cursor, TokenKind::RightBracket, TrailingComma::Allowed,
                                                 parseExpression)});
    default:
        if (!cursor.forgives())
            cursor.failExpecting("an expression");
        return makeExpr(cursor, first, ErrorExpr{});
    }
}

bool isAtCall(const Cursor& cursor)
{
    if (cursor.at(TokenKind::LeftParen))
        return cursor.previous().kind == TokenKind::Identifier || !cursor.peek().startsLine();
    if (!cursor.at(TokenKind::Less) || cursor.previous().kind != TokenKind::Identifier)
        return false;
    const auto past = pastTypeArguments(cursor, 0);
    return past && cursor.at(TokenKind::LeftParen, *past);
}

/// A call that starts a statement takes a block, never a payload.
bool mayStartStatement(const Token& before)
{
    using enum TokenKind;
    return before.kind == Semicolon || before.kind == LeftBrace || before.kind == RightBrace ||
           before.kind == RightParen || before.kind == Else;
}

/// Makes an edge of `Follows(leader)` if a payload follows it.
ExprPtr parseCallOrEdge(Cursor& cursor, SourceRange first, ExprPtr callee, bool mayBeEdge)
{
    CallExpr call = parseCall(cursor, std::move(callee));
    const bool hasTarget = call.arguments.size() == 1 && call.typeArguments.empty() &&
                           !call.arguments.front().name && !call.arguments.front().isOut;
    std::optional<QualifiedName> name =
        mayBeEdge && hasTarget && isAtPayload(cursor) ? asQualifiedName(*call.callee) : std::nullopt;
    if (!name)
        return makeExpr(cursor, first, std::move(call));
    auto type = std::make_unique<TypeName>(TypeName{.name = std::move(*name), .range = call.callee->range});
    return makeExpr(
        cursor, first,
        RecordExpr{std::move(type), parseInitializers(cursor), std::move(call.arguments.front().value)});
}

IndexExpr parseIndexes(Cursor& cursor, ExprPtr base)
{
    if (cursor.at(TokenKind::RightBracket))
        cursor.failExpecting("an index");
    return {std::move(base),
            parseList(cursor, TokenKind::RightBracket, TrailingComma::Refused, parseExpression)};
}

} // namespace

ExprPtr parsePostfix(Cursor& cursor)
{
    Chain chain(cursor);
    const SourceRange first = cursor.here();
    const bool mayBeEdge = !mayStartStatement(cursor.previous());
    ExprPtr operand = parsePrimary(cursor);
    while (true) {
        if (cursor.accept(TokenKind::Dot))
            operand =
                makeExpr(cursor, first, MemberExpr{std::move(operand), cursor.expectName("a member's name")});
        else if (isAtCall(cursor))
            operand = parseCallOrEdge(cursor, first, std::move(operand), mayBeEdge);
        else if (cursor.accept(TokenKind::LeftBracket))
            operand = makeExpr(cursor, first, parseIndexes(cursor, std::move(operand)));
        else if (cursor.accept(TokenKind::Bang))
            operand = makeExpr(cursor, first, UnwrapExpr{std::move(operand)});
        else if (cursor.accept(TokenKind::PlusPlus))
            operand = makeExpr(cursor, first, IncrementExpr{Operator::Add, false, std::move(operand)});
        else if (cursor.accept(TokenKind::MinusMinus))
            operand = makeExpr(cursor, first, IncrementExpr{Operator::Subtract, false, std::move(operand)});
        else
            return operand;
        chain.link();
    }
}

Initializer parseInitializer(Cursor& cursor)
{
    Initializer initializer{.name = cursor.expectName("a name, as in 'name = value'")};
    if (cursor.at(TokenKind::Colon))
        refuse(cursor, "':' before a field's value", fmt::format("write '{} = ...'", initializer.name.text),
               " =");
    cursor.expect(TokenKind::Equal);
    initializer.value = parseExpression(cursor);
    initializer.range = cursor.since(initializer.name.range);
    return initializer;
}

std::vector<Initializer> parseInitializers(Cursor& cursor)
{
    cursor.expect(TokenKind::LeftBrace);
    return parseList(cursor, TokenKind::RightBrace, TrailingComma::Allowed, parseInitializer);
}

} // namespace tidepool::syntax
