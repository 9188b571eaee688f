#include "core/base/file_names.h"
#include "core/lang/syntax/grammar/grammar.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"
#include "core/lang/syntax/grammar/recovery.h"

namespace tidepool::syntax {
namespace {

using DeclNode = decltype(Decl::node);

void parseDeclarationInto(Cursor& cursor, std::uint32_t indentation, std::vector<Decl>& declarations);

/// An override names its target with dots.
template <class Declaration>
void parseDeclaredName(Cursor& cursor, const Modifiers& modifiers, Declaration& declaration)
{
    if (!modifiers.isOverride) {
        declaration.name = cursor.expectName();
        return;
    }
    QualifiedName name = parseQualifiedName(cursor);
    declaration.name = std::move(name.parts.back());
    name.parts.pop_back();
    if (name.parts.empty())
        return;
    name.range = name.range.through(name.parts.back().range);
    declaration.qualifier = std::move(name);
}

RoutineDecl parseRoutine(Cursor& cursor, const Modifiers& modifiers, RoutineDecl routine)
{
    parseDeclaredName(cursor, modifiers, routine);
    routine.parameters = parseParameters(cursor);
    routine.body = parseBody(cursor, modifiers);
    return routine;
}

std::vector<Parameter> parseTrigger(Cursor& cursor, RoutineDecl::Kind kind)
{
    const SourceRange first = cursor.here();
    std::vector<Parameter> trigger = parseParameters(cursor, ParameterNames::Optional);
    const bool isEvent = kind == RoutineDecl::Kind::EventHandler;
    const auto fits = [&](const Parameter& each) {
        return each.kind == Parameter::Kind::Value && (isEvent || !each.name.text.empty());
    };
    if (trigger.size() == (isEvent ? 1 : 2) && std::ranges::all_of(trigger, fits))
        return trigger;
    if (trigger.size() == 1 && cursor.forgives())
        return trigger;
    if (isEvent)
        cursor.fail(problems::malformedTrigger, cursor.since(first), "one event",
                    "event(Hit hit) OnHit(...)");
    cursor.fail(problems::malformedTrigger, cursor.since(first),
                "the command and its sender, each with a name",
                "command(Jump jump, PlayerID sender) OnJump(...)");
}

ConstantDecl parseConstant(Cursor& cursor, bool isAsset)
{
    if (const bool isVar = cursor.at(TokenKind::Var); isVar || cursor.at(TokenKind::Equal, 1))
        cursor.fail(problems::untypedConstant, cursor.here(), cursor.textOf(cursor.peek(isVar ? 1 : 0)));
    ConstantDecl constant{isAsset, parseType(cursor), cursor.expectName()};
    cursor.expect(TokenKind::Equal);
    constant.value = parseExpression(cursor);
    cursor.expectSemicolon();
    return constant;
}

SettingsDecl parseSettings(Cursor& cursor)
{
    SettingsDecl block;
    Braces(cursor, Braces::Holding::Members).parseItems([&] {
        block.settings.push_back(parseInitializer(cursor));
        cursor.expectSemicolon();
    });
    return block;
}

AliasDecl parseAlias(Cursor& cursor)
{
    if (!cursor.at(TokenKind::Equal, 1))
        cursor.fail(problems::misplacedHeader, cursor.rangeOf(cursor.previous()), "using");
    AliasDecl alias{.name = cursor.expectName()};
    cursor.advance();
    alias.type = parseType(cursor);
    cursor.expectSemicolon();
    return alias;
}

NamespaceDecl parseNamespace(Cursor& cursor)
{
    const Nesting nesting(cursor);
    const SourceRange keyword = cursor.rangeOf(cursor.previous());
    NamespaceDecl block{.name = parseQualifiedName(cursor)};
    if (cursor.at(TokenKind::Semicolon))
        cursor.fail(problems::misplacedHeader, cursor.since(keyword), "namespace");

    Braces braces(cursor, Braces::Holding::Declarations);
    const std::uint32_t indentation = cursor.peek().startsLine() ? cursor.peek().indentation : 0;
    while (!braces.close())
        parseDeclarationInto(cursor, indentation, block.declarations);
    return block;
}

void requireFunction(Cursor& cursor)
{
    refuseForeignDeclaration(cursor);
    const auto name = cursor.at(TokenKind::Var) ? std::optional<std::size_t>(1) : pastType(cursor, 0);
    if (!name || (!cursor.atName(*name) && !cursor.peek(*name).isReservedWord()))
        cursor.failExpecting("a declaration");
    if (cursor.at(TokenKind::Equal, *name + 1) || cursor.at(TokenKind::Semicolon, *name + 1))
        refuse(cursor, "global variables", "make it a 'const', or a field of a singleton");
    if (cursor.at(TokenKind::LeftBrace, *name + 1))
        cursor.failExpecting("a declaration, such as 'component' or 'struct'");
}

FunctionDecl parseFunction(Cursor& cursor, const Modifiers& modifiers)
{
    // The word being typed may become a result type.
    if (!cursor.isAtCaret())
        requireFunction(cursor);
    FunctionDecl function{.result = parseType(cursor)};
    parseDeclaredName(cursor, modifiers, function);
    parseFunctionRest(cursor, modifiers, function);
    return function;
}

/// Takes a contextual word if a name, or a reserved word in its stead, follows.
bool acceptKeyword(Cursor& cursor, std::string_view word)
{
    return (cursor.atName(1) || cursor.peek(1).isReservedWord()) && cursor.acceptWord(word);
}

std::optional<RecordDecl::Kind> acceptRecordKeyword(Cursor& cursor)
{
    using Kind = RecordDecl::Kind;
    static constexpr std::pair<std::string_view, Kind> words[] = {
        {"struct", Kind::Struct}, {"event", Kind::Event}, {"command", Kind::Command},
        {"input", Kind::Input},   {"scene", Kind::Scene},
    };
    if (cursor.accept(TokenKind::Component))
        return Kind::Component;
    if (cursor.accept(TokenKind::Singleton))
        return Kind::Singleton;
    // `relationship Find()` is a function whose result has a type of that name.
    if (isAtRelationship(cursor) && cursor.acceptWord("relationship"))
        return Kind::Relationship;
    for (const auto& [word, kind] : words) {
        if (acceptKeyword(cursor, word))
            return kind;
    }
    return std::nullopt;
}

/// All that comes before a routine's name.
std::optional<RoutineDecl> acceptRoutineHead(Cursor& cursor)
{
    using Kind = RoutineDecl::Kind;
    static constexpr std::pair<std::string_view, Kind> words[] = {
        {"view", Kind::View}, {"vert", Kind::Vertex}, {"frag", Kind::Fragment}, {"audio", Kind::Audio}};
    if (cursor.accept(TokenKind::System))
        return RoutineDecl{Kind::System};
    if (cursor.acceptWord("event"))
        return RoutineDecl{Kind::EventHandler, parseTrigger(cursor, Kind::EventHandler)};
    if (cursor.acceptWord("command"))
        return RoutineDecl{Kind::CommandHandler, parseTrigger(cursor, Kind::CommandHandler)};
    for (const auto& [word, kind] : words) {
        if (acceptKeyword(cursor, word))
            return RoutineDecl{kind};
    }
    return std::nullopt;
}

DeclNode parseDeclarationNode(Cursor& cursor, const Modifiers& modifiers)
{
    cursor.offer({"prefab", "namespace", "using"});
    if (acceptKeyword(cursor, "namespace"))
        return parseNamespace(cursor);
    if (acceptKeyword(cursor, "prefab"))
        return parsePrefab(cursor);
    if (hasExtension(cursor.file().name(), ".tprefab"))
        cursor.fail(problems::codeInSceneFile, cursor.here());

    cursor.offer({"system", "component", "singleton", "view", "event", "command", "struct", "enum", "const",
                  "asset", "scene", "input", "relationship", "settings", "local", "async", "virtual",
                  "override", "extern"});
    if (const auto kind = acceptRecordKeyword(cursor))
        return parseRecord(cursor, *kind);
    if (auto routine = acceptRoutineHead(cursor))
        return parseRoutine(cursor, modifiers, std::move(*routine));
    if (acceptKeyword(cursor, "enum"))
        return parseEnum(cursor);
    if (acceptKeyword(cursor, "const"))
        return parseConstant(cursor, false);
    if (acceptKeyword(cursor, "asset"))
        return parseConstant(cursor, true);
    if (acceptKeyword(cursor, "using"))
        return parseAlias(cursor);
    if (cursor.acceptWord("settings"))
        return parseSettings(cursor);
    return parseFunction(cursor, modifiers);
}

void parseDeclarationInto(Cursor& cursor, std::uint32_t indentation, std::vector<Decl>& declarations)
{
    const std::size_t first = cursor.position();
    const SourceRange start = cursor.here();
    Decl declaration{.documentation = cursor.documentation()};
    try {
        if (cursor.at(TokenKind::Semicolon))
            cursor.fail(diagnose(problems::straySemicolon, start), removingNext(cursor));
        declaration.attributes = parseAttributes(cursor);
        if (declaration.documentation.empty())
            declaration.documentation = cursor.documentation();
        declaration.modifiers = parseModifiers(cursor);
        declaration.node = parseDeclarationNode(cursor, declaration.modifiers);

        cursor.requireProgress(first);
        if (cursor.hasErredSince(first) && isAtLeftovers(cursor, indentation))
            skipDeclaration(cursor, first, indentation);
    } catch (const Abandon&) {
        skipDeclaration(cursor, first, indentation);
    }
    declaration.range = cursor.since(start);
    declarations.push_back(std::move(declaration));
}

/// Whether `word A.B` starts here, as a line of its own and not an alias or a block.
bool isAtHeader(const Cursor& cursor, std::string_view word)
{
    const auto past = cursor.atWord(word) ? pastType(cursor, 1) : std::nullopt;
    return past && !cursor.at(TokenKind::Equal, *past) && !cursor.at(TokenKind::LeftBrace, *past);
}

void parseHeader(Cursor& cursor, File& file)
{
    const bool isImport = cursor.textOf(cursor.advance()) == "using";
    QualifiedName name = parseQualifiedName(cursor);
    cursor.expectSemicolon();
    if (isImport)
        file.imports.push_back(std::move(name));
    else if (file.fileNamespace)
        cursor.report(problems::secondNamespace, name.range, file.fileNamespace->text());
    else
        file.fileNamespace = std::move(name);
}

} // namespace

File parseFile(Cursor& cursor)
{
    File file;
    const std::uint32_t indentation = cursor.peek().indentation;
    while (isAtHeader(cursor, "using") || isAtHeader(cursor, "namespace")) {
        const std::size_t first = cursor.position();
        try {
            parseHeader(cursor, file);
        } catch (const Abandon&) {
            skipItem(cursor, first);
        }
    }
    while (!cursor.isAtEnd())
        parseDeclarationInto(cursor, indentation, file.declarations);
    return file;
}

} // namespace tidepool::syntax
