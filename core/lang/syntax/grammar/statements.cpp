#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"
#include "core/lang/syntax/grammar/recovery.h"

namespace tidepool::syntax {
namespace {

using StmtNode = decltype(Stmt::node);

Stmt parseStatement(Cursor& cursor);

StmtPtr parseBranch(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    try {
        return std::make_unique<Stmt>(parseStatement(cursor));
    } catch (const Abandon&) {
        if (!cursor.forgives())
            throw;
        return std::make_unique<Stmt>(Stmt{cursor.since(first), ErrorStmt{}});
    }
}

std::optional<Operator> compoundOperatorOf(TokenKind kind)
{
    switch (kind) {
    case TokenKind::PlusEqual: return Operator::Add;
    case TokenKind::MinusEqual: return Operator::Subtract;
    case TokenKind::StarEqual: return Operator::Multiply;
    case TokenKind::SlashEqual: return Operator::Divide;
    case TokenKind::PercentEqual: return Operator::Remainder;
    case TokenKind::AmpersandEqual: return Operator::BitAnd;
    case TokenKind::PipeEqual: return Operator::BitOr;
    case TokenKind::CaretEqual: return Operator::BitXor;
    case TokenKind::LessLessEqual: return Operator::ShiftLeft;
    case TokenKind::GreaterGreaterEqual: return Operator::ShiftRight;
    default: return std::nullopt;
    }
}

bool isAtAssignment(const Cursor& cursor)
{
    return cursor.at(TokenKind::Equal) || compoundOperatorOf(cursor.peek().kind);
}

/// An expression that no assignment may follow.
ExprPtr parseValue(Cursor& cursor)
{
    ExprPtr value = parseExpression(cursor);
    if (isAtAssignment(cursor) && !cursor.forgives())
        refuseAssignment(cursor);
    return value;
}

ExprPtr parseCondition(Cursor& cursor)
{
    cursor.expect(TokenKind::LeftParen);
    ExprPtr condition = parseValue(cursor);
    cursor.expect(TokenKind::RightParen);
    return condition;
}

bool isAtLocal(const Cursor& cursor)
{
    if (cursor.at(TokenKind::Mut) || cursor.at(TokenKind::Var))
        return true;
    if (cursor.atWord("local"))
        return false;
    const auto name = pastType(cursor, 0);
    return name && (cursor.atName(*name) ||
                    (cursor.peek(*name).isReservedWord() && cursor.at(TokenKind::Equal, *name + 1)));
}

LocalStmt parseLocal(Cursor& cursor)
{
    LocalStmt local{.isMutable = cursor.accept(TokenKind::Mut)};
    if (cursor.atName() && cursor.at(TokenKind::Equal, 1))
        cursor.failExpecting("'var' or a type");
    local.type = parseTypeOrVar(cursor);
    if (cursor.at(TokenKind::Mut) && cursor.atName(1))
        refuse(cursor, "'mut' after a type", "write it first, as in 'mut var name'");
    local.name = cursor.expectName();
    refuseLengthAfterName(cursor);
    if (cursor.accept(TokenKind::Equal))
        local.value = parseValue(cursor);
    else if (!local.type)
        cursor.fail(problems::varWithoutValue, local.name.range, local.name.text);
    if (cursor.at(TokenKind::Comma))
        refuse(cursor, "declarations of several names", "declare each in a statement of its own");
    return local;
}

bool doesSomething(const Expr& expression)
{
    const auto& node = expression.node;
    return std::holds_alternative<CallExpr>(node) || std::holds_alternative<IncrementExpr>(node) ||
           std::holds_alternative<TryExpr>(node) || std::holds_alternative<AwaitExpr>(node) ||
           std::holds_alternative<UnwrapExpr>(node) || std::holds_alternative<ErrorExpr>(node);
}

/// A local, an assignment or a call, without its ';'.
StmtNode parseSimple(Cursor& cursor)
{
    cursor.offer({"var", "mut"});
    if (isAtLocal(cursor))
        return parseLocal(cursor);
    if (cursor.at(TokenKind::Equal, 1) && cursor.acceptWord("_")) {
        cursor.advance();
        return DiscardStmt{parseValue(cursor)};
    }

    ExprPtr first = parseExpression(cursor);
    if (isAtAssignment(cursor)) {
        const Token& sign = cursor.advance();
        return AssignStmt{std::move(first), compoundOperatorOf(sign.kind), cursor.rangeOf(sign),
                          parseValue(cursor)};
    }
    if (!doesSomething(*first) && !cursor.forgives())
        cursor.fail(problems::notAStatement, first->range);
    return ExprStmt{std::move(first)};
}

StmtPtr parseForPart(Cursor& cursor, TokenKind end)
{
    StmtPtr part;
    if (!cursor.at(end)) {
        const SourceRange first = cursor.here();
        StmtNode node = parseSimple(cursor);
        part = std::make_unique<Stmt>(Stmt{cursor.since(first), std::move(node)});
    }
    cursor.expect(end);
    return part;
}

BlockCallStmt parseBlockCall(Cursor& cursor, ExprPtr firstCall)
{
    BlockCallStmt statement;
    statement.calls.push_back(std::move(firstCall));
    Chain chain(cursor);
    while (cursor.accept(TokenKind::Comma)) {
        statement.calls.push_back(parsePostfix(cursor));
        if (!std::holds_alternative<CallExpr>(statement.calls.back()->node))
            cursor.failExpecting("'('");
        chain.link();
    }
    statement.block = parseBlock(cursor);
    return statement;
}

StmtNode parseSimpleOrBlockCall(Cursor& cursor)
{
    StmtNode node = parseSimple(cursor);
    auto* lone = std::get_if<ExprStmt>(&node);
    if (lone && std::holds_alternative<CallExpr>(lone->expression->node) &&
        (cursor.at(TokenKind::LeftBrace) || cursor.at(TokenKind::Comma)))
        return parseBlockCall(cursor, std::move(lone->expression));
    cursor.expectSemicolon();
    return node;
}

/// A ladder of `else if` is read in a loop, so that only the limit on chains bounds it.
IfStmt parseIf(Cursor& cursor)
{
    Chain chain(cursor);
    IfStmt ladder{parseCondition(cursor), parseBranch(cursor)};
    IfStmt* last = &ladder;
    std::vector<Stmt*> rungs;
    while (!last->whenFalse) {
        cursor.offer({"else"});
        if (!cursor.accept(TokenKind::Else))
            break;
        const SourceRange first = cursor.here();
        if (cursor.accept(TokenKind::If)) {
            last->whenFalse =
                std::make_unique<Stmt>(Stmt{first, IfStmt{parseCondition(cursor), parseBranch(cursor)}});
            rungs.push_back(last->whenFalse.get());
            last = &std::get<IfStmt>(rungs.back()->node);
        } else {
            last->whenFalse = parseBranch(cursor);
        }
        chain.link();
    }
    for (Stmt* rung : rungs)
        rung->range = cursor.since(rung->range);
    return ladder;
}

ForStmt parseFor(Cursor& cursor)
{
    cursor.expect(TokenKind::LeftParen);
    if (cursor.atName(1) && cursor.atWord("in", 2))
        refuse(cursor, "'for' over a collection", "write 'foreach'");
    ForStmt loop{.start = parseForPart(cursor, TokenKind::Semicolon)};
    if (!cursor.at(TokenKind::Semicolon))
        loop.condition = parseValue(cursor);
    cursor.expect(TokenKind::Semicolon);
    if (!isAtLocal(cursor))
        loop.step = parseForPart(cursor, TokenKind::RightParen);
    else if (!cursor.forgives())
        cursor.failExpecting("an assignment or a call");
    loop.body = parseBranch(cursor);
    return loop;
}

ForEachStmt parseForEach(Cursor& cursor)
{
    ForEachStmt loop;
    cursor.acceptWord("indexed"); // A hint that changes nothing.
    loop.isParallel = cursor.advance().kind == TokenKind::Parallel;
    cursor.expect(TokenKind::LeftParen);
    if (cursor.at(TokenKind::Mut))
        refuse(cursor, "'mut' items in a loop",
               "each item is a copy; count with 'for', and write 'items[i]'");
    if (cursor.atWord("in", 1) && !cursor.at(TokenKind::Var))
        cursor.failExpecting("'var' or a type");
    loop.type = parseTypeOrVar(cursor);
    loop.name = cursor.expectName();
    cursor.expectWord("in");
    loop.source = parseExpression(cursor);
    if (loop.isParallel && cursor.acceptWord("by"))
        loop.by = parseExpression(cursor);
    if (loop.isParallel && cursor.acceptWord("offset"))
        loop.offset = parseExpression(cursor);
    cursor.expect(TokenKind::RightParen);
    loop.body = parseBranch(cursor);
    return loop;
}

void parseStatementInto(Cursor& cursor, std::vector<Stmt>& statements)
{
    const std::size_t first = cursor.position();
    const SourceRange start = cursor.here();
    try {
        Stmt statement = parseStatement(cursor);
        cursor.requireProgress(first);
        statements.push_back(std::move(statement));
    } catch (const Abandon&) {
        skipItem(cursor, first);
        statements.push_back({cursor.since(start), ErrorStmt{}});
    }
}

SwitchStmt::Label parseLabel(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    ExprPtr value = cursor.advance().kind == TokenKind::Case ? parseExpression(cursor) : nullptr;
    if (cursor.at(TokenKind::Comma))
        refuse(cursor, "lists of labels", "write 'case 1: case 2:'");
    cursor.expect(TokenKind::Colon);
    return {std::move(value), cursor.since(first)};
}

SwitchStmt parseSwitch(Cursor& cursor)
{
    SwitchStmt statement{.subject = parseCondition(cursor)};
    auto& sections = statement.sections;
    Braces(cursor, Braces::Holding::Statements).parseItems([&] {
        cursor.offer({"case", "default"});
        if (cursor.at(TokenKind::Case) || cursor.at(TokenKind::Default)) {
            if (sections.empty() || !sections.back().statements.empty())
                sections.emplace_back();
            sections.back().labels.push_back(parseLabel(cursor));
        } else if (sections.empty()) {
            sections.emplace_back();
            cursor.failExpecting("'case' or 'default'");
        } else {
            parseStatementInto(cursor, sections.back().statements);
        }
    });
    // A label with a mistake leaves an error node, so that every section has one.
    for (SwitchStmt::Section& section : sections) {
        const SourceRange range = statement.subject->range;
        if (section.labels.empty())
            section.labels.push_back({makeExpr(cursor, range, ErrorExpr{}), range});
    }
    return statement;
}

template <class Node>
Node terminated(Cursor& cursor, Node node)
{
    cursor.expectSemicolon();
    return node;
}

void refuseNestedDeclaration(Cursor& cursor)
{
    if (cursor.atWord("const") && (cursor.atName(1) || cursor.at(TokenKind::Var, 1)))
        cursor.fail(diagnose(problems::localConstant, cursor.here()), removingNext(cursor));
    if (isAtKeywordDeclaration(cursor) || isAtFunction(cursor))
        cursor.fail(problems::nestedDeclaration, cursor.here());
}

StmtNode parseStatementNode(Cursor& cursor)
{
    cursor.offer(
        {"if", "for", "foreach", "while", "switch", "return", "break", "continue", "parallel", "fail"});
    if (cursor.at(TokenKind::LeftBrace))
        return parseBlock(cursor);
    if (cursor.accept(TokenKind::If))
        return parseIf(cursor);
    if (cursor.accept(TokenKind::While))
        return WhileStmt{parseCondition(cursor), parseBranch(cursor)};
    if (cursor.accept(TokenKind::For))
        return parseFor(cursor);
    if (const std::size_t loop = cursor.atWord("indexed") ? 1 : 0;
        cursor.at(TokenKind::Foreach, loop) || cursor.at(TokenKind::Parallel, loop))
        return parseForEach(cursor);
    if (cursor.accept(TokenKind::Switch))
        return parseSwitch(cursor);
    if (cursor.accept(TokenKind::Break))
        return terminated(cursor, BreakStmt{});
    if (cursor.accept(TokenKind::Continue))
        return terminated(cursor, ContinueStmt{});
    if (cursor.accept(TokenKind::Return)) {
        const bool isBare = cursor.at(TokenKind::Semicolon) || cursor.at(TokenKind::RightBrace);
        return terminated(cursor, ReturnStmt{isBare ? nullptr : parseValue(cursor)});
    }
    if (cursor.accept(TokenKind::Fail))
        return terminated(cursor, FailStmt{parseValue(cursor)});
    if (cursor.file().origin() == SourceOrigin::Prelude && cursor.acceptWord("defer"))
        return terminated(cursor, DeferStmt{parseExpression(cursor)});
    if (cursor.at(TokenKind::Semicolon) || cursor.at(TokenKind::Else) || cursor.at(TokenKind::Case))
        cursor.failExpecting("a statement");

    refuseForeignStatement(cursor);
    refuseNestedDeclaration(cursor);
    return parseSimpleOrBlockCall(cursor);
}

Stmt parseStatement(Cursor& cursor)
{
    const Nesting nesting(cursor);
    const SourceRange first = cursor.here();
    StmtNode node = parseStatementNode(cursor);
    return {cursor.since(first), std::move(node)};
}

} // namespace

Block parseBlock(Cursor& cursor)
{
    Block block;
    Braces braces(cursor, Braces::Holding::Statements);
    while (!braces.close())
        parseStatementInto(cursor, block.statements);
    block.range = braces.range();
    return block;
}

} // namespace tidepool::syntax
