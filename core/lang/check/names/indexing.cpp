#include "core/lang/check/names/indexing.h"

#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/references.h"

namespace tidepool::checker {
namespace {

using Declared = Declaration::Kind;

/// The range of a name in an expression includes any parentheses around it. Nowhere for a name
/// that the checker made up.
SourceRange spellingOfName(const Sources& sources, const syntax::Name& name)
{
    if (!name.range.isSomewhere() || name.text.empty())
        return {};
    const std::string_view text = sources.textOf(name.range);
    std::size_t at = 0;
    while ((at = text.find_first_not_of("( \t\r\n", at)) < text.size() && text[at] == '/')
        at = text.substr(at).starts_with("/*") ? text.find("*/", at + 2) + 2 : text.find_first_of("\r\n", at);
    if (at >= text.size() || !text.substr(at).starts_with(name.text) || (at == 0 && text != name.text))
        return {};
    const std::uint32_t begin = name.range.begin + static_cast<std::uint32_t>(at);
    return {name.range.file, begin, begin + static_cast<std::uint32_t>(name.text.size())};
}

SourceRange declaredNameOf(const Entry& entry, Wanted wanted)
{
    const SourceRange type =
        entry.type && entry.type->declaration ? nameOf(*entry.type).range : SourceRange();
    const SourceRange function =
        entry.functions.size() == 1 ? entry.functions.front()->declaration->name.range : SourceRange();
    switch (wanted) {
    case Wanted::Type:
    case Wanted::Owner: return type;
    case Wanted::Value: return entry.constant ? entry.constant->declaration->name.range : function;
    case Wanted::Callee: return entry.functions.empty() ? type : function;
    case Wanted::Routine:
        return entry.routines.size() == 1 ? entry.routines.front()->name->range : SourceRange();
    case Wanted::Prefab:
    case Wanted::Scene: return entry.prefab ? entry.prefab->root->name.range : type;
    case Wanted::Namespace: break;
    }
    return {};
}

void noteType(ReferenceIndex& index, const TypeSymbol& symbol)
{
    const std::string name = symbol.site.space->qualify(nameOf(symbol).text);
    index.add({Declared::Type,
               name,
               nameOf(symbol).range,
               describe(symbol.role),
               {},
               symbol.declaration->documentation});
    if (symbol.role == TypeRole::Enum) {
        for (const syntax::EnumDecl::Member& member : membersOf(symbol))
            index.add({Declared::EnumMember, name + '.' + member.name.text, member.name.range,
                       "an enum member", name, member.documentation});
    } else if (symbol.role != TypeRole::Alias) {
        // A relationship's `target` is written nowhere.
        for (const Field& field : std::span(symbol.type->fields).subspan(symbol.isRelationship() ? 1 : 0))
            index.add({Declared::Field, name + '.' + field.name, field.declaredAt, "a field",
                       field.type->name, field.documentation});
    }
}

void noteConstant(ReferenceIndex& index, const ConstantSymbol& symbol)
{
    const syntax::ConstantDecl& written = *symbol.declaration;
    index.add({written.isAsset ? Declared::Asset : Declared::Constant,
               symbol.site.space->qualify(written.name.text), written.name.range,
               written.isAsset ? "an asset" : "a constant",
               symbol.value.type() ? symbol.value.type()->name : std::string()});
}

void noteFunction(ReferenceIndex& index, const FunctionSymbol& symbol)
{
    const syntax::FunctionDecl& written = *symbol.declaration;
    index.add({Declared::Function,
               symbol.name,
               written.name.range,
               symbol.isProperty ? "a property"
               : symbol.owner    ? "a method"
                                 : "a function",
               {},
               std::string(symbol.documentation)});
}

void noteRoutine(ReferenceIndex& index, const RoutineSymbol& symbol)
{
    using Kind = code::Routine::Kind;
    const RoutineSymbol& original = symbol.original();
    if (original.declaration) {
        index.add({Declared::Routine,
                   original.site.space->qualify(original.name->text),
                   original.name->range,
                   symbol.kind == Kind::System ? "a system"
                   : symbol.kind == Kind::View ? "a view"
                                               : "a handler",
                   {},
                   original.declaration->documentation});
    }
}

} // namespace

void noteUse(Context& context, const syntax::Name& name, SourceRange declaration)
{
    ReferenceIndex* index = context.options.references;
    if (!index)
        return;
    if (const SourceRange spelling = spellingOfName(*context.program.sources, name); spelling.isSomewhere())
        index->add(ReferenceIndex::Reference{spelling, declaration});
}

void noteUse(Context& context, const syntax::Name& name, const Entry& entry, Wanted wanted)
{
    if (context.options.references)
        noteUse(context, name, declaredNameOf(entry, wanted));
}

void noteEnumMember(Context& context, const syntax::Name& name, const TypeSymbol& enumeration,
                    std::size_t member)
{
    noteUse(context, name, membersOf(enumeration)[member].name.range);
}

void noteVariable(Context& context, const code::Variable& variable)
{
    ReferenceIndex* index = context.options.references;
    if (index && variable.declaredAt.isSomewhere() &&
        context.program.sources->textOf(variable.declaredAt) == variable.name)
        index->add(
            {Declared::Variable, variable.name, variable.declaredAt, "a variable", variable.type->name});
}

void noteDeclarations(Context& context, const syntax::Trees& files)
{
    if (!context.options.references)
        return;
    ReferenceIndex& index = *context.options.references;
    const Symbols& symbols = context.symbols;
    for (const TypeSymbol& symbol : symbols.types) {
        if (symbol.declaration)
            noteType(index, symbol);
    }
    for (const ConstantSymbol& symbol : symbols.constants)
        noteConstant(index, symbol);
    for (const PrefabSymbol& symbol : symbols.prefabs)
        index.add({Declared::Prefab, symbol.site.space->qualify(symbol.root->name.text),
                   symbol.root->name.range, "a prefab"});
    for (const FunctionSymbol& symbol : symbols.functions)
        noteFunction(index, symbol);
    for (const RoutineSymbol& symbol : symbols.routines)
        noteRoutine(index, symbol);
    for (const auto& file : files) {
        for (const SourceRange range : file->inactive)
            index.addInactiveLine(range);
    }
}

} // namespace tidepool::checker
