#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"

namespace tidepool::syntax {
namespace {

/// Loosest first.
enum class Precedence : std::uint8_t {
    Coalesce,
    LogicalOr,
    LogicalAnd,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Comparison,
    Shift,
    Sum,
    Product,
    Switch,
};

struct Infix {
    Operator op;
    Precedence precedence;
};

std::optional<Infix> infixOf(TokenKind kind)
{
    switch (kind) {
    case TokenKind::QuestionQuestion: return Infix{Operator::Coalesce, Precedence::Coalesce};
    case TokenKind::PipePipe: return Infix{Operator::LogicalOr, Precedence::LogicalOr};
    case TokenKind::AmpersandAmpersand: return Infix{Operator::LogicalAnd, Precedence::LogicalAnd};
    case TokenKind::Pipe: return Infix{Operator::BitOr, Precedence::BitOr};
    case TokenKind::Caret: return Infix{Operator::BitXor, Precedence::BitXor};
    case TokenKind::Ampersand: return Infix{Operator::BitAnd, Precedence::BitAnd};
    case TokenKind::EqualEqual: return Infix{Operator::Equal, Precedence::Equality};
    case TokenKind::BangEqual: return Infix{Operator::NotEqual, Precedence::Equality};
    case TokenKind::Less: return Infix{Operator::Less, Precedence::Comparison};
    case TokenKind::LessEqual: return Infix{Operator::LessEqual, Precedence::Comparison};
    case TokenKind::Greater: return Infix{Operator::Greater, Precedence::Comparison};
    case TokenKind::GreaterEqual: return Infix{Operator::GreaterEqual, Precedence::Comparison};
    case TokenKind::LessLess: return Infix{Operator::ShiftLeft, Precedence::Shift};
    case TokenKind::GreaterGreater: return Infix{Operator::ShiftRight, Precedence::Shift};
    case TokenKind::Plus: return Infix{Operator::Add, Precedence::Sum};
    case TokenKind::Minus: return Infix{Operator::Subtract, Precedence::Sum};
    case TokenKind::Star: return Infix{Operator::Multiply, Precedence::Product};
    case TokenKind::Slash: return Infix{Operator::Divide, Precedence::Product};
    case TokenKind::Percent: return Infix{Operator::Remainder, Precedence::Product};
    default: return std::nullopt;
    }
}

ExprPtr parseUnary(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    const auto operand = [&] {
        const Nesting nesting(cursor);
        cursor.advance();
        return parseUnary(cursor);
    };

    if (const auto op = unaryOperatorOf(cursor.peek().kind))
        return makeExpr(cursor, first, UnaryExpr{*op, operand()});
    switch (cursor.peek().kind) {
    case TokenKind::PlusPlus: return makeExpr(cursor, first, IncrementExpr{Operator::Add, true, operand()});
    case TokenKind::MinusMinus:
        return makeExpr(cursor, first, IncrementExpr{Operator::Subtract, true, operand()});
    case TokenKind::Try: return makeExpr(cursor, first, TryExpr{operand()});
    case TokenKind::Await: return makeExpr(cursor, first, AwaitExpr{operand()});
    default: return parsePostfix(cursor);
    }
}

SwitchExpr::Arm parseSwitchArm(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    SwitchExpr::Arm arm;
    if (!cursor.acceptWord("_"))
        arm.label = parseExpression(cursor);
    cursor.expect(TokenKind::Arrow);
    arm.value = parseExpression(cursor);
    arm.range = cursor.since(first);
    return arm;
}

SwitchExpr parseSwitchArms(Cursor& cursor, ExprPtr subject)
{
    cursor.expect(TokenKind::LeftBrace);
    return {std::move(subject),
            parseList(cursor, TokenKind::RightBrace, TrailingComma::Allowed, parseSwitchArm)};
}

IsExpr parseIsPattern(Cursor& cursor, ExprPtr operand)
{
    if (cursor.atWord("not") || cursor.at(TokenKind::Null))
        refuse(cursor, "'is not' or 'is null'", "write '!(x is T)', 'x == null' or 'x != null'");
    IsExpr test{std::move(operand), std::make_unique<TypeName>()};
    // In `x is Why.Locked ? a : b`, the '?' is no part of the pattern.
    const auto past = pastType(cursor, 0);
    if (past && cursor.at(TokenKind::Question, *past - 1)) {
        test.pattern->name = parseQualifiedName(cursor);
        test.pattern->range = test.pattern->name.range;
        return test;
    }
    *test.pattern = parseType(cursor);
    if (cursor.atName() && !cursor.peek().startsLine())
        test.binding = cursor.expectName();
    return test;
}

/// Operands joined by operators that bind at least as tightly as `loosest`.
ExprPtr parseBinary(Cursor& cursor, Precedence loosest);

BinaryExpr parseRightOperand(Cursor& cursor, Infix infix, ExprPtr left)
{
    if (infix.op == Operator::Coalesce && cursor.at(TokenKind::Equal, 1))
        refuse(cursor, "'?\?='", "write 'x = x ?? y'");
    BinaryExpr binary{infix.op, cursor.rangeOf(cursor.advance()), std::move(left)};
    if (infix.op == Operator::Coalesce) {
        const Nesting nesting(cursor);
        binary.right = parseBinary(cursor, Precedence::Coalesce);
    } else {
        binary.right = parseBinary(cursor, static_cast<Precedence>(static_cast<int>(infix.precedence) + 1));
    }
    return binary;
}

ExprPtr parseBinary(Cursor& cursor, Precedence loosest)
{
    Chain chain(cursor);
    const SourceRange first = cursor.here();
    const bool takesComparison = loosest <= Precedence::Comparison;
    ExprPtr left = parseUnary(cursor);
    while (true) {
        refuseForeignOperator(cursor);
        if (const auto infix = infixOf(cursor.peek().kind); infix && infix->precedence >= loosest) {
            left = makeExpr(cursor, first, parseRightOperand(cursor, *infix, std::move(left)));
        } else if (cursor.at(TokenKind::LeftBrace, 1) && cursor.accept(TokenKind::Switch)) {
            left = makeExpr(cursor, first, parseSwitchArms(cursor, std::move(left)));
        } else if (takesComparison && cursor.accept(TokenKind::Is)) {
            left = makeExpr(cursor, first, parseIsPattern(cursor, std::move(left)));
        } else if (takesComparison && cursor.atName(1) && cursor.acceptWord("has")) {
            left = makeExpr(cursor, first,
                            HasFieldExpr{std::move(left), std::make_unique<TypeName>(parseType(cursor)),
                                         cursor.expectName()});
        } else {
            return left;
        }
        chain.link();
    }
}

ConditionalExpr parseBranches(Cursor& cursor, ExprPtr condition)
{
    const SourceRange question = cursor.here();
    const bool looksLikeMember = cursor.at(TokenKind::Dot, 1) && cursor.peek(1).begin == question.end;
    cursor.advance();
    ExprPtr whenTrue = parseExpression(cursor);

    if (cursor.at(TokenKind::HoleFormat))
        cursor.fail(problems::conditionalInHole, cursor.since(condition->range));
    if (looksLikeMember && !cursor.at(TokenKind::Colon))
        cursor.fail(problems::notInTide, question, "'?.'", "use '.': only an optional can be null");
    cursor.expect(TokenKind::Colon);
    return {std::move(condition), std::move(whenTrue), parseExpression(cursor)};
}

} // namespace

ExprPtr parseExpression(Cursor& cursor)
{
    const Nesting nesting(cursor);
    const SourceRange first = cursor.here();
    ExprPtr condition = parseBinary(cursor, Precedence::Coalesce);
    if (!cursor.at(TokenKind::Question))
        return condition;
    return makeExpr(cursor, first, parseBranches(cursor, std::move(condition)));
}

std::optional<Operator> binaryOperatorOf(TokenKind kind)
{
    const auto infix = infixOf(kind);
    return infix ? std::optional(infix->op) : std::nullopt;
}

std::optional<Operator> unaryOperatorOf(TokenKind kind)
{
    switch (kind) {
    case TokenKind::Minus: return Operator::Negate;
    case TokenKind::Bang: return Operator::LogicalNot;
    case TokenKind::Tilde: return Operator::BitNot;
    default: return std::nullopt;
    }
}

} // namespace tidepool::syntax
