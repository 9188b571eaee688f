#include "core/lang/check/names/collect_types.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/modifiers.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/names/collect.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/declaration_problems.h"

namespace tidepool::checker {
namespace {

TypeRole roleOf(syntax::RecordDecl::Kind kind)
{
    using Kind = syntax::RecordDecl::Kind;
    switch (kind) {
    case Kind::Struct: return TypeRole::Struct;
    case Kind::Component: return TypeRole::Component;
    case Kind::Singleton: return TypeRole::Singleton;
    case Kind::Event: return TypeRole::Event;
    case Kind::Command: return TypeRole::Command;
    case Kind::Input: return TypeRole::Input;
    case Kind::Scene: return TypeRole::Scene;
    case Kind::Relationship: return TypeRole::Relationship;
    }
    return TypeRole::Struct;
}

/// `Declaration` is a syntax::Decl or a member of a record.
template <class Declaration>
FunctionSymbol& makeFunctionSymbol(Context& context, const Site& site, const Declaration& declaration,
                                   const syntax::FunctionDecl& function, std::string&& name)
{
    const auto isMarked = [&](std::string_view attribute) {
        return site.isPrelude() && hasAttribute(declaration.attributes, attribute);
    };
    return context.symbols.functions.emplace_back(FunctionSymbol{
        .name = std::move(name),
        .site = site,
        .declaration = &function,
        .attributes = &declaration.attributes,
        .modifiers = &declaration.modifiers,
        .documentation = declaration.documentation,
        .isHidden = isMarked("Hidden"),
        .isProperty = isMarked("Property"),
        .isComponentwise = isMarked("Componentwise"),
        .isUnsupported = !checkFunctionIsSupported(context, site, function),
    });
}

template <class Declaration>
std::uint32_t appendForId(std::vector<Declaration>& declarations, Declaration declaration)
{
    declarations.push_back(std::move(declaration));
    return static_cast<std::uint32_t>(declarations.size() - 1);
}

void enterInProgram(Context& context, TypeSymbol& symbol)
{
    Program& program = context.program;
    const std::vector<syntax::Attribute>& attributes = symbol.declaration->attributes;
    if (symbol.isComponent()) {
        symbol.id = appendForId(program.components, {.type = symbol.type,
                                                     .isScene = symbol.role == TypeRole::Scene,
                                                     .isLocal = symbol.isLocal,
                                                     .isMarkedDense = hasAttribute(attributes, "Dense"),
                                                     .isSparse = hasAttribute(attributes, "Sparse")});
        if (symbol.isRelationship())
            declareRelationship(context, symbol);
    } else if (symbol.role == TypeRole::Singleton) {
        const auto world = symbol.isLocal ? code::WorldKind::Local : code::WorldKind::Match;
        symbol.id = appendForId(program.singletons, {symbol.type, world});
    } else if (symbol.isMessage()) {
        symbol.id =
            appendForId(program.events, {symbol.type, symbol.role == TypeRole::Command, symbol.isLocal});
    } else if (symbol.role == TypeRole::Input && program.input) {
        context.report(problem::secondInput, symbol.type->declaredAt, program.input->type->name);
    } else if (symbol.role == TypeRole::Input) {
        program.input = {.type = symbol.type, .history = nullptr};
    }
}

/// `Sample`, `Sanitize` or `Predict`.
void declareInputRoutine(Context& context, TypeSymbol& input, const syntax::FunctionDecl& method)
{
    if (method.name.text == "Predict") {
        context.reportUnsupported(method.name.range, "'Predict'");
        return;
    }
    using Kind = code::Routine::Kind;
    context.symbols.routines.push_back({.kind = method.name.text == "Sample" ? Kind::Sample : Kind::Sanitize,
                                        .site = input.site,
                                        .name = &method.name,
                                        .parameters = &method.parameters,
                                        .body = method.body ? &*method.body : nullptr,
                                        .input = &input});
}

void declareMethod(Context& context, TypeSymbol& owner, const syntax::RecordDecl::Member& member,
                   const syntax::FunctionDecl& method)
{
    if (!method.result) {
        declareInputRoutine(context, owner, method);
        return;
    }
    FunctionSymbol& symbol =
        makeFunctionSymbol(context, owner.site, member, method, owner.type->name + '.' + method.name.text);
    symbol.owner = &owner;
    // Only the engine calls `Interpolate`.
    if (method.name.text == "Interpolate")
        return;
    symbol.hasReceiver = !method.overloadedOperator;
    owner.methods[method.name.text].push_back(&symbol);
}

void declareProperty(Context& context, TypeSymbol& owner, const syntax::RecordDecl::Member& member,
                     const syntax::PropertyDecl& property)
{
    const syntax::Name& name = property.name;
    if (owner.role > TypeRole::Singleton && !owner.site.isPrelude())
        context.report(problem::misplacedProperty, name.range, describe(owner.role));
    for (const auto* accessor : {&property.getter, &property.setter}) {
        if (!*accessor)
            continue;
        FunctionSymbol& symbol =
            makeFunctionSymbol(context, owner.site, member, **accessor, owner.type->name + '.' + name.text);
        symbol.owner = &owner;
        symbol.hasReceiver = symbol.isProperty = true;
        symbol.propertyType = &property.type;
        symbol.isSetter = accessor == &property.setter;
        owner.methods[name.text].push_back(&symbol);
    }
}

void declareMembers(Context& context, TypeSymbol& owner, const syntax::RecordDecl& record)
{
    struct Taken {
        SourceRange range;
        bool isMethod;
    };
    std::unordered_map<std::string_view, Taken> taken;
    const auto take = [&](const syntax::Name& name, bool isMethod) {
        checkDeclaredName(context, name);
        if (refuseMemberNamedTarget(context, owner, name))
            return false;
        const auto [earlier, isNew] = taken.try_emplace(name.text, Taken{name.range, isMethod});
        if (isNew || (isMethod && earlier->second.isMethod))
            return true;
        reportDuplicate(context, name, earlier->second.range);
        return false;
    };

    for (const syntax::RecordDecl::Member& member : record.members) {
        checkAttributes(context, owner.site, member);
        checkModifiers(context, owner.site, member);
        if (const auto* field = std::get_if<syntax::FieldDecl>(&member.node)) {
            if (take(field->name, false)) {
                owner.memberIndexes[field->name.text] = owner.fields.size();
                owner.fields.push_back(&member);
            }
        } else if (const auto* method = std::get_if<syntax::FunctionDecl>(&member.node)) {
            if (take(method->name, true) || !owner.methods.contains(method->name.text))
                declareMethod(context, owner, member, *method);
        } else if (const auto& property = std::get<syntax::PropertyDecl>(member.node);
                   take(property.name, false)) {
            declareProperty(context, owner, member, property);
        }
    }
}

void declareEnum(Context& context, TypeSymbol& symbol, const syntax::EnumDecl& declaration)
{
    for (std::size_t index = 0; index < declaration.members.size(); ++index) {
        const syntax::Name& name = declaration.members[index].name;
        checkDeclaredName(context, name);
        if (const auto [earlier, isNew] = symbol.memberIndexes.try_emplace(name.text, index); !isNew)
            reportDuplicate(context, name, declaration.members[earlier->second].name.range);
    }
    Type& type = *symbol.draft;
    if (const auto& storage = declaration.storage) {
        if (storage->text == "byte")
            type.size = 1;
        else if (storage->text == "ushort")
            type.size = 2;
        else if (storage->text != "int")
            context.report(problem::badEnumStorage, storage->range, storage->text);
    }
    TypeTable::layOut(type);
}

} // namespace

void declareBuiltInTypes(Context& context)
{
    static const syntax::File nowhere{.origin = SourceOrigin::Prelude};
    Symbols& symbols = context.symbols;
    const auto enter = [&](const Type& type) {
        TypeSymbol& symbol = symbols.types.emplace_back(TypeSymbol{.site = {&symbols.prelude, &nowhere},
                                                                   .type = &type,
                                                                   .shape = Progress::Done,
                                                                   .defaults = Progress::Done});
        symbols.typeSymbols[&type] = &symbol;
        symbols.prelude.entries[type.name] = {.type = &symbol, .isVisibleToGames = true};
    };
    for (const Type* type : builtin::all())
        enter(*type);
    enter(worldType());
    enter(actionType());
}

TypeSymbol& declareType(Context& context, const Site& site, const syntax::Decl& declaration, std::string name)
{
    TypeSymbol& symbol = context.symbols.types.emplace_back(TypeSymbol{
        .role = TypeRole::Alias,
        .site = site,
        .declaration = &declaration,
        .isLocal = declaration.modifiers.isLocal.has_value(),
        .isReadOnly = site.isPrelude() && hasAttribute(declaration.attributes, "ReadOnly"),
        .isHidden = site.isPrelude() && hasAttribute(declaration.attributes, "Hidden"),
    });
    if (std::holds_alternative<syntax::AliasDecl>(declaration.node))
        return symbol;

    const auto* record = std::get_if<syntax::RecordDecl>(&declaration.node);
    Type& type = context.program.types.declare(record ? TypeKind::Struct : TypeKind::Enum, std::move(name));
    type.documentation = declaration.documentation;
    type.declaredAt = nameOf(symbol).range;
    symbol.type = symbol.draft = &type;
    symbol.role = record ? roleOf(record->kind) : TypeRole::Enum;
    context.symbols.typeSymbols[&type] = &symbol;
    if (record) {
        enterInProgram(context, symbol);
        declareMembers(context, symbol, *record);
    } else {
        declareEnum(context, symbol, std::get<syntax::EnumDecl>(declaration.node));
    }
    return symbol;
}

const syntax::Name& nameOf(const TypeSymbol& symbol)
{
    const auto& node = symbol.declaration->node;
    if (const auto* record = std::get_if<syntax::RecordDecl>(&node))
        return record->name;
    if (const auto* enumeration = std::get_if<syntax::EnumDecl>(&node))
        return enumeration->name;
    return std::get<syntax::AliasDecl>(node).name;
}

FunctionSymbol& declareFunction(Context& context, const Site& site, const syntax::Decl& declaration,
                                const syntax::FunctionDecl& function, std::string name)
{
    return makeFunctionSymbol(context, site, declaration, function, std::move(name));
}

} // namespace tidepool::checker
