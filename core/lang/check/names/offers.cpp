#include "core/lang/check/names/offers.h"

#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/names/collect_types.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::checker {
namespace {

/// Empty for a type that is not made by a call.
std::string constructorOf(const TypeSymbol& symbol)
{
    const Type& type = *symbol.type;
    if (symbol.isRelationship())
        return fmt::format("{}({} target)", type.name, symbol.isLocal ? "LocalEntity" : "Entity");
    if (type.kind > TypeKind::Bool && type.kind <= TypeKind::Enum)
        return type.name + "(value)";
    if (type.kind < TypeKind::Vector || type.kind > TypeKind::Rect)
        return {};
    std::vector<std::string> parameters;
    parameters.reserve(type.fields.size());
    for (const Field& field : type.fields)
        parameters.push_back(field.type->name + ' ' + field.name);
    return fmt::format("{}({})", type.name, fmt::join(parameters, ", "));
}

} // namespace

Sought soughtAs(Wanted wanted)
{
    const auto anyType = [](const TypeSymbol&) { return true; };
    switch (wanted) {
    case Wanted::Value:
    case Wanted::Callee: return {.values = true, .functions = true, .prefabs = true, .types = anyType};
    case Wanted::Routine:
        return {.routines = true, .types = [](const TypeSymbol& type) {
                    return type.role == TypeRole::Enum && !type.site.isPrelude();
                }};
    case Wanted::Prefab: return {.prefabs = true};
    case Wanted::Scene:
        return {.prefabs = true,
                .types = [](const TypeSymbol& type) { return type.role == TypeRole::Scene; }};
    case Wanted::Namespace: return {.namespaces = true};
    case Wanted::Type:
    case Wanted::Owner: break;
    }
    return {.types = anyType};
}

void Offers::addVariable(NameKind kind, std::string_view name, const code::Variable& variable)
{
    add({kind, std::string(name), variable.declaredAt, isInvalid(*variable.type) ? "" : variable.type->name});
}

void Offers::addFunctions(std::span<FunctionSymbol* const> functions)
{
    for (const FunctionSymbol* function : functions) {
        const syntax::FunctionDecl& written = *function->declaration;
        const NameKind kind = function->isProperty    ? NameKind::Property
                              : function->hasReceiver ? NameKind::Method
                                                      : NameKind::Function;
        if (!written.overloadedOperator && (!function->isHidden || m_site.isPrelude()))
            add({kind, written.name.text, written.name.range});
    }
}

void Offers::addFields(const Body& body, const Type& type)
{
    for (const Field& field : type.fields) {
        if (findVisibleField(body, type, field.name))
            add({NameKind::Field, field.name, field.declaredAt, field.type->name, {}, field.documentation});
    }
}

void Offers::addOwnMethods(const TypeSymbol& type)
{
    for (const auto& [name, overloads] : type.methods)
        addFunctions(overloads);
}

void Offers::addMethods(Body& body, const Type& type)
{
    const Symbols& symbols = body.context.symbols;
    const TypeSymbol* symbol = symbols.of(type);
    if (symbol)
        addOwnMethods(*symbol);
    const std::size_t first = m_offers.size();
    for (const auto& [name, overloads] : symbols.selfMethods) {
        if (!symbol || !symbol->methods.contains(name))
            addFunctions(findMethods(body, type, name));
    }
    sortFrom(first);
}

void Offers::addSwizzles(const Type& type)
{
    for (unsigned lanes = 1; lanes + 1 < 1U << type.length; ++lanes) {
        std::string letters;
        for (std::uint32_t lane = 0; lane < type.length; ++lane)
            letters += lanes >> lane & 1U ? type.fields[lane].name : "";
        addSwizzle(type, letters);
    }
    addSwizzle(type, type.fields[1].name + type.fields[0].name);
}

void Offers::addEnumMembers(const TypeSymbol* type)
{
    if (!type || type->role != TypeRole::Enum)
        return;
    for (const syntax::EnumDecl::Member& member : membersOf(*type))
        add({NameKind::EnumMember, member.name.text, member.name.range});
}

void Offers::addEntries(const Namespace& space, const Sought& sought)
{
    const std::size_t first = m_offers.size();
    for (const auto& [name, entry] : space.entries)
        addEntry(std::string(name), entry, sought);
    sortFrom(first);
}

void Offers::addDeclared(Context& context, Path path, const Sought& sought)
{
    if (path.size() == 1) {
        for (const Namespace* space : namespacesInSight(context, m_site))
            addEntries(*space, sought);
        return;
    }
    for (const Entry* owner : findEntries(context, m_site, path.first(path.size() - 1), Wanted::Namespace)) {
        if (owner->space)
            addEntries(*owner->space, sought);
    }
}

void Offers::addContainers()
{
    for (const std::string_view form : {"List<T>", "Map<K, V>", "Set<K>", "Grid2<T>", "Grid3<T>"})
        add({.kind = NameKind::Type,
             .name = std::string(form.substr(0, form.find('<'))),
             .type = std::string(form)});
}

void Offers::sortFrom(std::size_t first)
{
    std::ranges::stable_sort(std::span(m_offers).subspan(first), {}, &Inquiry::Offer::name);
}

void Offers::addSwizzle(const Type& type, const std::string& letters)
{
    if (letters.size() > 1) {
        const auto length = static_cast<std::uint32_t>(letters.size());
        add({NameKind::Field, letters, {}, builtin::vector(type.element->kind, length).name});
    }
}

void Offers::addEntry(const std::string& name, const Entry& entry, const Sought& sought)
{
    if (entry.isRefused || (!entry.isVisibleToGames && !m_site.isPrelude()))
        return;
    if (const TypeSymbol* type = entry.type; offers(entry, m_site, Wanted::Type) && sought.types(*type)) {
        add({NameKind::Type,
             name,
             type->declaration ? nameOf(*type).range : SourceRange(),
             {},
             type->type ? constructorOf(*type) : ""});
    }
    if (sought.values && entry.constant)
        add({NameKind::Constant, name, entry.constant->declaration->name.range});
    if (sought.functions || (sought.values && offers(entry, m_site, Wanted::Value)))
        addFunctions(entry.functions);
    if (sought.prefabs && entry.prefab)
        add({NameKind::Prefab, name, entry.prefab->root->name.range});
    for (const RoutineSymbol* routine : entry.routines) {
        if (sought.routines)
            add({NameKind::Routine, name, routine->name->range});
    }
    if (entry.space && (sought.namespaces ? !entry.type : holdsAny(*entry.space, sought)))
        add({NameKind::Namespace, name});
}

bool Offers::holdsAny(const Namespace& space, const Sought& sought)
{
    const std::size_t count = m_offers.size();
    const bool isFound = std::ranges::any_of(space.entries, [&](const auto& each) {
        addEntry(std::string(each.first), each.second, sought);
        return m_offers.size() > count;
    });
    m_offers.resize(count);
    return isFound;
}

} // namespace tidepool::checker
