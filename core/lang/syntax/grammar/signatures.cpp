#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"

#include <utility>

namespace tidepool::syntax {
namespace {

/// A contextual word is a modifier only where more of the declaration follows it.
bool isAtModifier(const Cursor& cursor, std::string_view word)
{
    if (word == "mut")
        return cursor.at(TokenKind::Mut);
    return cursor.atWord(word) && (cursor.atName(1) || cursor.peek(1).isReservedWord());
}

/// Takes one modifier of `table`. `mark` notes its member, and tells whether that is new.
template <class Table, class Mark>
bool acceptModifier(Cursor& cursor, const Table& table, Mark mark)
{
    for (const auto& [word, member] : table) {
        if (!isAtModifier(cursor, word))
            continue;
        if (!mark(member))
            cursor.report(diagnose(problems::repeatedModifier, cursor.here(), word), removingNext(cursor));
        cursor.advance();
        return true;
    }
    return false;
}

void parseParameterModifiers(Cursor& cursor, Parameter& parameter)
{
    static constexpr std::pair<std::string_view, bool Parameter::*> words[] = {
        {"mut", &Parameter::isMutable},
        {"out", &Parameter::isOut},
        {"in", &Parameter::isIn},
        {"local", &Parameter::isLocal},
        {"verified", &Parameter::isVerified},
        {"previous", &Parameter::isPrevious},
        {"scene", &Parameter::isScene},
    };
    if (cursor.atWord("ref") && isAtTypedName(cursor, 1))
        refuse(cursor, "'ref'", "write 'mut'", "mut");
    while (
        acceptModifier(cursor, words, [&](auto member) { return !std::exchange(parameter.*member, true); })) {
    }
}

void parseFilter(Cursor& cursor, Parameter& parameter)
{
    const bool isWith = cursor.advance().kind == TokenKind::With;
    cursor.offer({"ownership", "scene", "local"});
    if (cursor.acceptWord("ownership")) {
        parameter.kind = isWith ? Parameter::Kind::WithOwnership : Parameter::Kind::WithoutOwnership;
        return;
    }
    parameter.kind = isWith ? Parameter::Kind::With : Parameter::Kind::Without;
    parseParameterModifiers(cursor, parameter);
    parameter.type = parseType(cursor);
    if (cursor.accept(TokenKind::LeftParen)) {
        parameter.target = parseExpression(cursor);
        cursor.expect(TokenKind::RightParen);
    }
    if (cursor.atName() && !cursor.peek().startsLine() && !isAtTypedName(cursor))
        refuse(cursor, "names for filters",
               isWith ? "drop the name, or drop 'with' to read the component" : "drop the name");
}

Parameter parseParameter(Cursor& cursor, ParameterNames names)
{
    const Nesting nesting(cursor);
    const SourceRange first = cursor.here();
    Parameter parameter;
    cursor.offer({"mut"});
    parseParameterModifiers(cursor, parameter);

    if (cursor.at(TokenKind::With) || cursor.at(TokenKind::Without)) {
        parseFilter(cursor, parameter);
    } else {
        if (cursor.at(TokenKind::LeftParen, 1) && cursor.acceptWord("query")) {
            parameter.kind = Parameter::Kind::Query;
            parameter.query = parseParameters(cursor, names);
        } else {
            parameter.type = parseType(cursor);
        }
        if (names == ParameterNames::Required || cursor.atName())
            parameter.name = cursor.expectName("the parameter's name");
        if (cursor.accept(TokenKind::Equal))
            parameter.defaultValue = parseExpression(cursor);
    }
    parameter.range = cursor.since(first);
    return parameter;
}

Attribute::Argument parseAttributeArgument(Cursor& cursor, bool namesRoutines)
{
    const SourceRange first = cursor.here();
    Attribute::Argument argument;
    if (cursor.atName() && (cursor.at(TokenKind::Colon, 1) || cursor.at(TokenKind::Equal, 1))) {
        argument.name = cursor.expectName();
        cursor.advance();
    }
    const auto past = namesRoutines ? pastType(cursor, 0) : std::nullopt;
    if (past && cursor.at(TokenKind::LeftParen, *past))
        argument.signature =
            Signature{parseQualifiedName(cursor), parseParameters(cursor, ParameterNames::Optional)};
    else
        argument.value = parseExpression(cursor);
    argument.range = cursor.since(first);
    return argument;
}

Attribute parseAttribute(Cursor& cursor)
{
    Attribute attribute{.name = cursor.expectName("an attribute")};
    const bool namesRoutines = attribute.name.text == "Before" || attribute.name.text == "After";
    if (cursor.accept(TokenKind::LeftParen)) {
        attribute.arguments =
            parseList(cursor, TokenKind::RightParen, TrailingComma::Refused,
                      [&](Cursor& at) { return parseAttributeArgument(at, namesRoutines); });
    }
    attribute.range = cursor.since(attribute.name.range);
    return attribute;
}

std::vector<Name> parseNames(Cursor& cursor)
{
    std::vector<Name> names;
    do {
        names.push_back(cursor.expectName());
    } while (cursor.accept(TokenKind::Comma));
    return names;
}

} // namespace

std::vector<Parameter> parseParameters(Cursor& cursor, ParameterNames names)
{
    if (!cursor.at(TokenKind::LeftParen) && cursor.forgives())
        return {};
    cursor.expect(TokenKind::LeftParen);
    return parseList(cursor, TokenKind::RightParen, TrailingComma::Refused,
                     [&](Cursor& at) { return parseParameter(at, names); });
}

std::vector<Attribute> parseAttributes(Cursor& cursor)
{
    std::vector<Attribute> attributes;
    while (cursor.accept(TokenKind::LeftBracket)) {
        do {
            attributes.push_back(parseAttribute(cursor));
        } while (cursor.accept(TokenKind::Comma));
        cursor.expect(TokenKind::RightBracket);
    }
    return attributes;
}

Modifiers parseModifiers(Cursor& cursor)
{
    static constexpr std::pair<std::string_view, std::optional<SourceRange> Modifiers::*> words[] = {
        {"local", &Modifiers::isLocal},     {"mut", &Modifiers::isMutable},
        {"virtual", &Modifiers::isVirtual}, {"override", &Modifiers::isOverride},
        {"extern", &Modifiers::isExtern},   {"async", &Modifiers::isAsync},
        {"cached", &Modifiers::isCached},
    };
    Modifiers modifiers;
    const auto mark = [&](auto member) { return !std::exchange(modifiers.*member, cursor.here()); };
    while (acceptModifier(cursor, words, mark) || skipForeignModifier(cursor)) {
    }
    return modifiers;
}

std::vector<Name> parseTypeParameters(Cursor& cursor)
{
    if (!cursor.accept(TokenKind::Less))
        return {};
    std::vector<Name> names = parseNames(cursor);
    cursor.expectClosingAngle();
    return names;
}

std::vector<Generics::Constraint> parseConstraints(Cursor& cursor)
{
    std::vector<Generics::Constraint> constraints;
    while (cursor.acceptWord("where")) {
        Name parameter = cursor.expectName();
        cursor.expect(TokenKind::Colon);
        constraints.push_back({std::move(parameter), parseNames(cursor)});
    }
    return constraints;
}

void parseFunctionRest(Cursor& cursor, const Modifiers& modifiers, FunctionDecl& function)
{
    function.generics.parameters = parseTypeParameters(cursor);
    function.parameters = parseParameters(cursor);
    cursor.offer({"fails"});
    if (cursor.acceptWord("fails"))
        function.error = parseType(cursor);
    function.generics.constraints = parseConstraints(cursor);
    function.body = parseBody(cursor, modifiers);
}

std::optional<Block> parseBody(Cursor& cursor, const Modifiers& modifiers)
{
    if (cursor.at(TokenKind::Arrow))
        refuse(cursor, "'=>' bodies", "write '{ return value; }'");
    if (!modifiers.isExtern)
        return parseBlock(cursor);
    if (cursor.at(TokenKind::LeftBrace))
        cursor.failExpecting("';', since an 'extern' has no body");
    cursor.expectSemicolon();
    return std::nullopt;
}

} // namespace tidepool::syntax
