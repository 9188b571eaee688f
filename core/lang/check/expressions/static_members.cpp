#include "core/lang/check/expressions/static_members.h"

#include "core/base/ascii.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/literals.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/foreign_names.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/names/missing_features.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/check/routines/routine_parameters.h"
#include "core/lang/check/routines/routine_rules.h"
#include "core/lang/name_scope.h"

namespace tidepool::checker {
namespace {

TypeSymbol* symbolOf(const Body& body, const Owner& owner)
{
    return owner.type ? body.context.symbols.of(*owner.type) : nullptr;
}

Owner ownerForEntry(Context& context, const Entry& entry, SourceRange range)
{
    if (entry.isRefused)
        return {};
    if (!entry.type)
        return {entry.space->name, entry.space};
    // An enum is always laid out, and no other type needs to be for its name to be used.
    const Type& type =
        entry.type->role == TypeRole::Alias ? typeOf(context, *entry.type, range) : *entry.type->type;
    if (isInvalid(type))
        return {};
    return {type.name, entry.space ? entry.space : staticsOf(context, type), &type};
}

ExprPtr readWithoutParameter(Body& body, const TypeSymbol& type, const syntax::Name& member,
                             SourceRange range)
{
    const SourceRange typeRange{range.file, range.begin,
                                range.begin + static_cast<std::uint32_t>(type.type->name.size())};
    const code::RoutineParameter& parameter = implicitParameter(*body.routine, type, typeRange);
    if (parameter.name.empty())
        checkMayTake(body.context, *body.routine, parameter);
    return accessMember(body, makeReference(*parameter.variable, typeRange), member, range);
}

ExprPtr readFieldOnType(Body& body, const TypeSymbol& type, const syntax::Name& member, SourceRange range)
{
    if (refuseInConstant(body, range))
        return makeInvalid(range);
    if (body.routine && isReadableWithoutParameter(type))
        return readWithoutParameter(body, type, member, range);
    reportUnknownStatic(body, ownerFor(body.context, *type.type), member);
    return makeInvalid(range);
}

std::string variableNameFor(const Type& type)
{
    std::string name(lastPartOf(type.name));
    name.front() = ascii::toLower(name.front());
    return name;
}

} // namespace

Owner ownerFor(const Context& context, const Type& type)
{
    return {type.name, staticsOf(context, type), &type};
}

std::optional<Owner> findOwner(Body& body, const syntax::Expr& base, std::string_view member)
{
    const std::optional<syntax::QualifiedName> name = asDeclarationName(body, base);
    if (!name)
        return std::nullopt;
    const Entry* nearest = nullptr;
    const auto settle = [&](const Entry& entry) {
        noteUse(body.context, name->parts.back(), entry, Wanted::Owner);
        return ownerForEntry(body.context, entry, base.range);
    };
    for (const Entry* entry : findEntries(body.context, body.site, name->parts, Wanted::Owner)) {
        if (hasStaticMember(body, ownerForEntry(body.context, *entry, base.range), member))
            return settle(*entry);
        nearest = nearest ? nearest : entry;
    }
    const bool isValue = nearest && !findEntries(body.context, body.site, name->parts, Wanted::Value).empty();
    return !nearest || isValue ? std::nullopt : std::optional(settle(*nearest));
}

bool hasStaticMember(const Body& body, const Owner& owner, std::string_view member)
{
    if (findStaticEntry(body, owner, member))
        return true;
    const TypeSymbol* symbol = symbolOf(body, owner);
    if (symbol && symbol->role == TypeRole::Enum)
        return findEnumMember(*symbol, member) || member == "Count" || member == "Values";
    if (symbol && symbol->isPrelude("Random"))
        return symbol->methods.contains(member) || body.context.symbols.selfMethods.contains(member);
    if (symbol && isReadableWithoutParameter(*symbol) && symbol->memberIndexes.contains(member))
        return true;
    return (member == "Load" && isPreludeOwner(body.context, owner, "Scene")) ||
           (member == "Start" && isPreludeOwner(body.context, owner, "Session"));
}

const Entry* findStaticEntry(const Body& body, const Owner& owner, std::string_view member)
{
    const Entry* entry =
        owner.space ? owner.space->find(currentSpelling(owner.space->name, member)) : nullptr;
    return entry && (entry->isVisibleToGames || body.site.isPrelude()) ? entry : nullptr;
}

bool isPreludeOwner(const Context& context, const Owner& owner, std::string_view name)
{
    if (owner.name != name)
        return false;
    const Entry* entry = context.symbols.prelude.find(name);
    return entry &&
           (owner.space ? owner.space == entry->space : entry->type && owner.type == entry->type->type);
}

ExprPtr readStaticMember(Body& body, const Owner& owner, const syntax::Name& member, SourceRange range)
{
    Context& context = body.context;
    const Entry* entry = findStaticEntry(body, owner, member.text);
    if (entry && offers(*entry, body.site, Wanted::Value)) {
        noteUse(context, member, *entry, Wanted::Value);
        return readEntry(body, *entry, range);
    }
    if (TypeSymbol* symbol = symbolOf(body, owner)) {
        if (symbol->role == TypeRole::Enum) {
            if (const std::optional<std::size_t> index = findEnumMember(*symbol, member.text)) {
                noteEnumMember(context, member, *symbol, *index);
                return makeConstant(enumMemberValue(context, *symbol, *index, range), range);
            }
        } else if (const std::string_view moved = movedField(*symbol, member.text); !moved.empty()) {
            return callPrelude(body, moved, {}, range);
        } else if (symbol->memberIndexes.contains(member.text)) {
            return readFieldOnType(body, *symbol, member, range);
        }
    }
    if (entry && entry->functions.empty())
        reportOtherKind(context, *entry, body.site, {context.quote(range), range}, Wanted::Value);
    else if (hasStaticMember(body, owner, member.text))
        reportNotCalled(context, member);
    else
        reportUnknownStatic(body, owner, member);
    return makeInvalid(range);
}

ExprPtr checkImplicitMember(Body& body, const syntax::Name& member, SourceRange range, const Type* expected)
{
    if (!hasContext(body, range, expected))
        return makeInvalid(range);
    answerImplicit(body, {&expected, 1}, member.text);
    return readStaticMember(body, ownerFor(body.context, *expected), member, range);
}

void reportUnknownStatic(Body& body, const Owner& owner, const syntax::Name& member)
{
    Context& context = body.context;
    answerStatic(body, owner, member.text);
    if ((!owner.space && !owner.type) || reportMissingFeature(context, owner.name, member))
        return;
    const TypeSymbol* symbol = symbolOf(body, owner);
    const bool isEnum = symbol && symbol->role == TypeRole::Enum;
    if (symbol && !isEnum &&
        (symbol->memberIndexes.contains(member.text) || symbol->methods.contains(member.text))) {
        context.report(problem::memberNeedsValue, member.range, owner.name, member.text,
                       variableNameFor(*owner.type));
        return;
    }
    Suggestion suggestion(context, member.text);
    if (owner.space) {
        considerEntries(suggestion, *owner.space, body.site, Wanted::Value);
        considerEntries(suggestion, *owner.space, body.site, Wanted::Callee);
    }
    if (symbol && suggestion.isWorthSeeking()) {
        for (const auto& [name, index] : symbol->memberIndexes)
            suggestion.consider(name);
        for (const auto& [name, methods] : symbol->methods)
            suggestion.consider(name);
    }
    adviseOnForeignName(suggestion, owner.name, member);
    suggestion.advise(context.report(problem::unknownMember, member.range, owner.name, member.text),
                      suggestion.choices());
}

} // namespace tidepool::checker
