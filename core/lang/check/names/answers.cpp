#include "core/lang/check/names/answers.h"

#include "core/lang/check/calls/ecs_calls.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/input_members.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/names/older_spellings.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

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

void answerField(Body& body, const Type& type, std::string_view name)
{
    if (std::optional<Offers> offers = offersFor(body.context, body.site, name))
        offers->addFields(body, type);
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
    const bool isEdge = relationshipOf(body.context, type) != nullptr;
    std::erase_if(inquiry->offers, [&](const Inquiry::Offer& field) {
        return sets(field.name) || (isEdge && field.name == "target") ||
               type.fields[type.findField(field.name).value_or(0)].attributes.local;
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
