#include "core/lang/check/names/answers.h"

#include "core/lang/check/calls/ecs_calls.h"
#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/expressions/input_members.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/names/built_in_forms.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/check/names/older_spellings.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::checker {
namespace {

/// Which declarations a place can take. A namespace is offered if it leads to one.
struct Sought {
    /// Constants and properties.
    bool values = false;
    bool functions = false;
    bool prefabs = false;
    bool routines = false;
    bool namespaces = false;
    TypeTest types = [](const TypeSymbol&) { return false; };
};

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

/// Empty for a type that is not made by a call.
std::string constructorOf(const Type& type)
{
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

/// Gathers the offers for code at one site.
class Offers {
public:
    Offers(Inquiry& inquiry, const Site& site) : m_offers(inquiry.offers), m_site(site) {}

    void add(Inquiry::Offer offer) { m_offers.push_back(std::move(offer)); }
    void addKeyword(std::string_view word) { add({NameKind::Keyword, std::string(word)}); }

    void addVariable(NameKind kind, std::string_view name, const code::Variable& variable)
    {
        add({kind, std::string(name), variable.declaredAt,
             isInvalid(*variable.type) ? "" : variable.type->name});
    }

    void addFunctions(std::span<FunctionSymbol* const> functions)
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

    void addFields(const Body& body, const Type& type)
    {
        for (const Field& field : type.fields) {
            if (findVisibleField(body, type, field.name))
                add({NameKind::Field, field.name, field.declaredAt, field.type->name});
        }
    }

    void addOwnMethods(const TypeSymbol& type)
    {
        for (const auto& [name, overloads] : type.methods)
            addFunctions(overloads);
    }

    void addMethods(Body& body, const Type& type)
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

    /// Those whose lanes are in order: there are too many others to read.
    void addSwizzles(const Type& type)
    {
        for (unsigned lanes = 1; lanes + 1 < 1U << type.length; ++lanes) {
            std::string letters;
            for (std::uint32_t lane = 0; lane < type.length; ++lane)
                letters += lanes >> lane & 1U ? type.fields[lane].name : "";
            addSwizzle(type, letters);
        }
        addSwizzle(type, type.fields[1].name + type.fields[0].name);
    }

    template <class Test>
    void addForms(BuiltInForm::Place place, Test isThere)
    {
        for (const BuiltInForm& form : builtInForms()) {
            if (form.place == place && isThere(form.name))
                add(form.offer());
        }
    }

    void addEnumMembers(const TypeSymbol* type)
    {
        if (!type || type->role != TypeRole::Enum)
            return;
        for (const syntax::EnumDecl::Member& member : membersOf(*type))
            add({NameKind::EnumMember, member.name.text, member.name.range});
    }

    void addEntries(const Namespace& space, const Sought& sought)
    {
        const std::size_t first = m_offers.size();
        for (const auto& [name, entry] : space.entries)
            addEntry(std::string(name), entry, sought);
        sortFrom(first);
    }

    void addDeclared(Context& context, Path path, const Sought& sought)
    {
        if (path.size() == 1) {
            for (const Namespace* space : namespacesInSight(context, m_site))
                addEntries(*space, sought);
            return;
        }
        for (const Entry* owner :
             findEntries(context, m_site, path.first(path.size() - 1), Wanted::Namespace)) {
            if (owner->space)
                addEntries(*owner->space, sought);
        }
    }

    void addContainers()
    {
        for (const std::string_view form : {"List<T>", "Map<K, V>", "Set<K>", "Grid2<T>", "Grid3<T>"})
            add({.kind = NameKind::Type,
                 .name = std::string(form.substr(0, form.find('<'))),
                 .type = std::string(form)});
    }

private:
    void sortFrom(std::size_t first)
    {
        std::ranges::stable_sort(std::span(m_offers).subspan(first), {}, &Inquiry::Offer::name);
    }

    void addSwizzle(const Type& type, const std::string& letters)
    {
        if (letters.size() > 1) {
            const auto length = static_cast<std::uint32_t>(letters.size());
            add({NameKind::Field, letters, {}, builtin::vector(type.element->kind, length).name});
        }
    }

    void addEntry(const std::string& name, const Entry& entry, const Sought& sought)
    {
        if (entry.isRefused || (!entry.isVisibleToGames && !m_site.isPrelude()))
            return;
        if (const TypeSymbol* type = entry.type; offers(entry, m_site, Wanted::Type) && sought.types(*type)) {
            add({NameKind::Type,
                 name,
                 type->declaration ? nameOf(*type).range : SourceRange(),
                 {},
                 type->type ? constructorOf(*type->type) : ""});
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

    bool holdsAny(const Namespace& space, const Sought& sought)
    {
        const std::size_t count = m_offers.size();
        const bool isFound = std::ranges::any_of(space.entries, [&](const auto& each) {
            addEntry(std::string(each.first), each.second, sought);
            return m_offers.size() > count;
        });
        m_offers.resize(count);
        return isFound;
    }

    std::vector<Inquiry::Offer>& m_offers;
    Site m_site;
};

std::optional<Offers> offersFor(const Context& context, const Site& site, std::string_view name)
{
    Inquiry* inquiry = takeInquiry(context, name);
    return inquiry ? std::optional(Offers(*inquiry, site)) : std::nullopt;
}

} // namespace

Inquiry* takeInquiry(const Context& context, std::string_view name)
{
    Inquiry* inquiry = context.options.inquiry;
    return inquiry && name == Inquiry::word && !std::exchange(inquiry->isAnswered, true) ? inquiry : nullptr;
}

void answerDeclared(Context& context, const Site& site, Path path, Wanted wanted)
{
    if (std::optional<Offers> offers = offersFor(context, site, path.back().text)) {
        offers->addDeclared(context, path, soughtAs(wanted));
        if (wanted == Wanted::Type && path.size() == 1)
            offers->addContainers();
    }
}

void answerType(Context& context, const Site& site, Path path, const TypeTest& fits,
                std::initializer_list<std::string_view> keywords)
{
    std::optional<Offers> offers = offersFor(context, site, path.back().text);
    if (!offers)
        return;
    offers->addDeclared(context, path, {.types = [&](const TypeSymbol& type) {
                            const TypeSymbol* meant = type.role == TypeRole::Alias && type.type
                                                          ? context.symbols.of(*type.type)
                                                          : &type;
                            return meant && meant->type && fits(*meant);
                        }});
    for (const std::string_view keyword : keywords) {
        if (path.size() == 1)
            offers->addKeyword(keyword);
    }
}

void answerPlainName(Body& body, std::string_view name)
{
    std::optional<Offers> offers = offersFor(body.context, body.site, name);
    if (!offers)
        return;
    for (const code::Variable* variable : body.locals.inSight())
        offers->addVariable(NameKind::Variable, variable->name, *variable);
    if (body.receiver) {
        offers->addFields(body, *body.owner->type);
        offers->addOwnMethods(*body.owner);
    }
    const syntax::Name word{std::string(name)};
    offers->addDeclared(body.context, {&word, 1}, soughtAs(Wanted::Value));
    if (!body.constantPurpose.empty())
        return;
    offers->addForms(BuiltInForm::Place::Alone, [](std::string_view) { return true; });
    offers->addContainers();
    if (body.thisType)
        offers->add(
            {NameKind::Keyword, "this", {}, body.thisType->name, {}, "The entity that this code runs for."});
    offers->addKeyword("await");
    offers->addKeyword("try");
}

void answerMember(Body& body, const code::Expr& base, std::string_view name)
{
    std::optional<Offers> offers = offersFor(body.context, body.site, name);
    if (!offers)
        return;
    const Type& type = *base.type;
    offers->addFields(body, type);
    if (type.kind == TypeKind::Vector || type.kind == TypeKind::Color)
        offers->addSwizzles(type);
    if (const std::string_view count = countNameOf(type); !count.empty())
        offers->add({NameKind::Property, std::string(count), {}, "int"});
    for (const char* edge : {"pressed", "down", "up"}) {
        if (isInputEdge(body, base, edge))
            offers->add({NameKind::Property, edge, {}, "bool"});
    }
    offers->addMethods(body, type);
    const TypeSymbol* symbol = body.context.symbols.of(type);
    offers->addForms(BuiltInForm::Place::OnValue, [&](std::string_view method) {
        if (method == "Snap")
            return symbol && symbol->role == TypeRole::Singleton && !symbol->isReadOnly && !symbol->isLocal;
        return method == "Sort" ? type.kind == TypeKind::List : isEcsMethod(body.context, type, method);
    });
}

void answerPart(Body& body, const Local& row, std::string_view name)
{
    if (std::optional<Offers> offers = offersFor(body.context, body.site, name)) {
        for (const auto& [part, variable] : row.parts)
            offers->addVariable(NameKind::Field, part, *variable);
    }
}

void answerStatic(Body& body, const Owner& owner, std::string_view name)
{
    std::optional<Offers> offers = offersFor(body.context, body.site, name);
    if (!offers)
        return;
    const TypeSymbol* symbol = owner.type ? body.context.symbols.of(*owner.type) : nullptr;
    offers->addEnumMembers(symbol);
    if (owner.space)
        offers->addEntries(*owner.space, soughtAs(Wanted::Value));
    if (symbol && symbol->isPrelude("Random"))
        offers->addMethods(body, *owner.type);
    else if (symbol && isReadableWithoutParameter(*symbol))
        offers->addFields(body, *owner.type);
    offers->addForms(BuiltInForm::Place::OnType,
                     [&](std::string_view member) { return hasStaticMember(body, owner, member); });
}

void answerImplicit(Body& body, std::span<const Type* const> types, std::string_view name)
{
    std::optional<Offers> offers = offersFor(body.context, body.site, name);
    if (!offers)
        return;
    for (const Type* type : types) {
        offers->addEnumMembers(body.context.symbols.of(*type));
        if (const Namespace* statics = staticsOf(body.context, *type))
            offers->addEntries(*statics, {.values = true});
    }
}

void answerInitializer(Body& body, const Type& type, std::span<const syntax::Initializer> initializers)
{
    const auto sets = [&](std::string_view name) {
        return std::ranges::any_of(initializers, [&](const auto& each) { return each.name.text == name; });
    };
    Inquiry* inquiry = body.context.options.inquiry && sets(Inquiry::word)
                           ? takeInquiry(body.context, Inquiry::word)
                           : nullptr;
    if (!inquiry)
        return;
    Offers(*inquiry, body.site).addFields(body, type);
    std::erase_if(inquiry->offers, [&](const Inquiry::Offer& field) {
        return sets(field.name) || type.fields[type.findField(field.name).value_or(0)].attributes.local;
    });
}

std::span<const syntax::Stmt> statementsToCheck(const Context& context, const syntax::Block& block)
{
    const Inquiry* inquiry = context.options.inquiry;
    const SourceRange range = block.range;
    const bool isNeeded = !inquiry || context.program.sources->isInPrelude(range) ||
                          (range.file == inquiry->place.file && range.begin <= inquiry->place.begin &&
                           inquiry->place.end <= range.end);
    return isNeeded ? block.statements : std::span<const syntax::Stmt>();
}

} // namespace tidepool::checker
