#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"
#include "core/lang/syntax/grammar/recovery.h"

namespace tidepool::syntax {
namespace {

using MemberNode = decltype(RecordDecl::Member::node);

FunctionDecl parseOperator(Cursor& cursor, const Modifiers& modifiers, TypeName result)
{
    const Token& sign = cursor.peek();
    const std::optional<Operator> unary = unaryOperatorOf(sign.kind);
    const std::optional<Operator> binary = binaryOperatorOf(sign.kind);
    const bool isLazy =
        binary == Operator::LogicalAnd || binary == Operator::LogicalOr || binary == Operator::Coalesce;
    if ((!unary && !binary) || isLazy)
        cursor.failExpecting("an operator that a struct can declare");

    FunctionDecl function{.result = std::move(result),
                          .name = {std::string(cursor.textOf(sign)), cursor.here()}};
    cursor.advance();
    parseFunctionRest(cursor, modifiers, function);
    function.overloadedOperator = unary && (!binary || function.parameters.size() == 1) ? unary : binary;
    return function;
}

PropertyDecl parseProperty(Cursor& cursor, TypeName type, Name name)
{
    PropertyDecl property{std::move(type), std::move(name)};
    cursor.expect(TokenKind::LeftBrace);
    do {
        cursor.offer({"get", "set"});
        if (cursor.at(TokenKind::Semicolon, 1))
            refuse(cursor, "automatic properties", "declare a field");
        if (!property.getter && cursor.acceptWord("get"))
            property.getter = FunctionDecl{.name = property.name, .body = parseBlock(cursor)};
        else if (!property.setter && cursor.acceptWord("set"))
            property.setter = FunctionDecl{.name = property.name, .body = parseBlock(cursor)};
        else
            cursor.failExpecting("one 'get' and one 'set' at most");
    } while (!cursor.accept(TokenKind::RightBrace));
    return property;
}

FieldDecl parseField(Cursor& cursor, TypeName type, Name name)
{
    FieldDecl field{std::move(type), std::move(name)};
    refuseLengthAfterName(cursor);
    if (cursor.accept(TokenKind::Equal))
        field.defaultValue = parseExpression(cursor);
    if (cursor.at(TokenKind::Comma))
        refuse(cursor, "declarations of several names", "declare each field on its own, ending in ';'");
    cursor.expectSemicolon();
    return field;
}

MemberNode parseMemberNode(Cursor& cursor, const RecordDecl& record, const Modifiers& modifiers)
{
    if (isAtKeywordDeclaration(cursor))
        cursor.fail(problems::nestedDeclaration, cursor.here());

    FunctionDecl function;
    if (cursor.atName() && cursor.at(TokenKind::LeftParen, 1)) {
        if (cursor.atWord(record.name.text))
            refuse(cursor, "constructors",
                   fmt::format("make one with '{} {{ field = value }}'", record.name.text));
        if (record.kind != RecordDecl::Kind::Input)
            cursor.failExpecting("the method's result type or 'void'");
        function.name = cursor.expectName();
    } else {
        TypeName type = parseType(cursor);
        const bool isPlainName = cursor.at(TokenKind::Semicolon, 1) || cursor.at(TokenKind::Equal, 1);
        if (!isPlainName && cursor.acceptWord("operator"))
            return parseOperator(cursor, modifiers, std::move(type));
        Name name = cursor.expectName();
        if (cursor.at(TokenKind::LeftBrace))
            return parseProperty(cursor, std::move(type), std::move(name));
        if (!cursor.at(TokenKind::LeftParen) && !cursor.at(TokenKind::Less))
            return parseField(cursor, std::move(type), std::move(name));
        function.result = std::move(type);
        function.name = std::move(name);
    }
    parseFunctionRest(cursor, modifiers, function);
    return function;
}

RecordDecl::Member parseMember(Cursor& cursor, const RecordDecl& record)
{
    const SourceRange first = cursor.here();
    RecordDecl::Member member{cursor.documentation(), parseAttributes(cursor)};
    cursor.offer({"mut", "local"});
    if (record.kind == RecordDecl::Kind::Input)
        cursor.offer({"Sample", "Sanitize"});
    member.modifiers = parseModifiers(cursor);
    member.node = parseMemberNode(cursor, record, member.modifiers);
    member.range = cursor.since(first);
    return member;
}

EnumDecl::Member parseEnumMember(Cursor& cursor)
{
    EnumDecl::Member member{cursor.documentation(), cursor.expectName("a member's name")};
    if (cursor.accept(TokenKind::Equal))
        member.value = parseExpression(cursor);
    return member;
}

PrefabComponent::Target parsePrefabTarget(Cursor& cursor)
{
    const SourceRange opening = cursor.here();
    cursor.expect(TokenKind::LeftParen);
    if (!cursor.atName() && !cursor.at(TokenKind::This))
        cursor.failExpecting("the path of the edge's target, or 'this'");
    ExprPtr entity = parseExpression(cursor);
    if (!std::holds_alternative<ThisExpr>(entity->node) && !asQualifiedName(*entity))
        cursor.fail(problems::targetIsNoPath, entity->range);
    cursor.expect(TokenKind::RightParen);
    return {std::move(entity), cursor.since(opening)};
}

PrefabComponent parsePrefabComponent(Cursor& cursor)
{
    const SourceRange first = cursor.here();
    const bool isWithout = cursor.accept(TokenKind::Without);
    PrefabComponent component{.name = parseQualifiedName(cursor, "a component or 'entity'"),
                              .isWithout = isWithout};
    if (cursor.at(TokenKind::LeftParen))
        component.target = parsePrefabTarget(cursor);
    else if (isWithout)
        cursor.fail(problems::withoutLacksTarget, cursor.since(first));
    if (!isWithout && cursor.at(TokenKind::LeftBrace)) {
        const SourceRange opening = cursor.here();
        component.initializers = parseInitializers(cursor);
        component.braces = cursor.since(opening);
    }
    cursor.expectSemicolon();
    component.range = cursor.since(first);
    return component;
}

/// Starts after `prefab` or `entity`.
PrefabEntity parsePrefabEntity(Cursor& cursor, bool isRoot)
{
    const Nesting nesting(cursor);
    const SourceRange first = cursor.rangeOf(cursor.previous());
    PrefabEntity entity{.name = cursor.expectName()};
    if (!isRoot && cursor.accept(TokenKind::Colon))
        entity.base = parseQualifiedName(cursor, "a prefab");

    Braces braces(cursor, Braces::Holding::Members);
    braces.parseItems([&] {
        cursor.offer({"entity"});
        if (cursor.atName(1) && cursor.acceptWord("entity"))
            entity.children.push_back(parsePrefabEntity(cursor, false));
        else
            entity.components.push_back(parsePrefabComponent(cursor));
    });
    entity.braces = braces.range();
    entity.range = cursor.since(first);
    return entity;
}

} // namespace

RecordDecl parseRecord(Cursor& cursor, RecordDecl::Kind kind)
{
    RecordDecl record{kind, cursor.expectName(), {parseTypeParameters(cursor), parseConstraints(cursor)}};
    if (cursor.at(TokenKind::Colon))
        refuse(cursor, "inheritance", "hold the shared part in a field, or make it a component of its own");
    if (kind == RecordDecl::Kind::Scene && cursor.accept(TokenKind::Semicolon))
        return record;
    Braces(cursor, Braces::Holding::Members).parseItems([&] {
        record.members.push_back(parseMember(cursor, record));
    });
    return record;
}

EnumDecl parseEnum(Cursor& cursor)
{
    EnumDecl enumeration{.name = cursor.expectName()};
    if (cursor.accept(TokenKind::Colon))
        enumeration.storage = cursor.expectName("'byte', 'ushort' or 'int'");
    cursor.expect(TokenKind::LeftBrace);
    enumeration.members = parseList(cursor, TokenKind::RightBrace, TrailingComma::Allowed, parseEnumMember);
    return enumeration;
}

PrefabDecl parsePrefab(Cursor& cursor)
{
    return {parsePrefabEntity(cursor, true)};
}

} // namespace tidepool::syntax
