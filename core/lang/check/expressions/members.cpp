#include "core/lang/check/expressions/members.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/calls/generics.h"
#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/input_members.h"
#include "core/lang/check/expressions/properties.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/expressions/unknown_names.h"
#include "core/lang/check/expressions/world_position.h"
#include "core/lang/check/grids/grids.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/names/missing_features.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/quick_fixes.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// The lanes that letters such as `yx` pick; empty if they are no swizzle of the type.
std::vector<std::size_t> lanesNamed(const Type& type, std::string_view letters)
{
    if ((type.kind != TypeKind::Vector && type.kind != TypeKind::Color) || letters.size() > 4)
        return {};
    std::vector<std::size_t> lanes;
    for (const char letter : letters) {
        const std::optional<std::size_t> lane = type.findField({&letter, 1});
        if (!lane)
            return {};
        lanes.push_back(*lane);
    }
    return lanes;
}

ExprPtr pickLanes(ExprPtr base, std::vector<std::size_t> lanes, SourceRange range)
{
    if (auto* inner = std::get_if<code::Swizzle>(&base->node)) {
        for (std::size_t& lane : lanes)
            lane = inner->lanes[lane];
        base = ExprPtr(std::move(inner->base));
    }
    if (lanes.size() == 1)
        return makeField(std::move(base), lanes.front(), range);
    const Type& type = builtin::vector(base->type->element->kind, static_cast<std::uint32_t>(lanes.size()));
    return makeFolded(type, range, code::Swizzle{std::move(base), std::move(lanes)});
}

/// `row.body` or `entry.key`.
ExprPtr readPart(Body& body, const Local& local, const syntax::Name& member, SourceRange range)
{
    answerPart(body, local, member.text);
    Suggestion suggestion(body.context, member.text);
    for (const auto& [name, variable] : local.parts) {
        if (name == member.text)
            return refuseInConstant(body, range) ? makeInvalid(range) : makeReference(*variable, range);
        suggestion.consider(name);
    }
    suggestion.advise(
        body.context.report(problem::unknownMember, member.range, local.variable->name, member.text),
        suggestion.choices());
    return makeInvalid(range);
}

ExprPtr pickLaneByIndex(Body& body, ExprPtr base, const syntax::Expr& written, SourceRange range)
{
    const std::optional<int> lane = evaluateInt(body, written, "an index into a vector");
    if (!lane)
        return makeInvalid(range);
    if (*lane < 0 || *lane >= static_cast<int>(base->type->length))
        return fail(body.context, problem::unknownMember, written.range, base->type->name,
                    fmt::format("[{}]", *lane));
    return pickLanes(std::move(base), {static_cast<std::size_t>(*lane)}, range);
}

void considerMembers(Body& body, const Type& type, Suggestion& suggestion)
{
    for (const Field& field : type.fields) {
        if (findVisibleField(body, type, field.name))
            suggestion.consider(field.name);
    }
    const auto considerMethods = [&](const auto& methodsByName) {
        for (const auto& [name, overloads] : methodsByName) {
            if (!findMethods(body, type, name).empty())
                suggestion.consider(name);
        }
    };
    considerMethods(body.context.symbols.selfMethods);
    if (const TypeSymbol* symbol = body.context.symbols.of(type))
        considerMethods(symbol->methods);
}

} // namespace

ExprPtr checkMember(Body& body, const syntax::MemberExpr& access, SourceRange range)
{
    if (const auto* name = std::get_if<syntax::NameExpr>(&access.base->node)) {
        if (const Local* local = body.locals.find(name->name); local && !local->parts.empty()) {
            noteUse(body.context, {name->name, access.base->range}, local->variable->declaredAt);
            return readPart(body, *local, access.member, range);
        }
    }
    if (const std::optional<Owner> owner = findOwner(body, *access.base, access.member.text))
        return readStaticMember(body, *owner, access.member, range);
    ExprPtr base = checkExpression(body, *access.base);
    if (ExprPtr position = readPositionOfOther(body, base, access, range))
        return position;
    return accessMember(body, std::move(base), access.member, range);
}

ExprPtr checkIndex(Body& body, const syntax::IndexExpr& access, SourceRange range)
{
    ExprPtr container = checkValue(body, *access.base);
    const Type& type = *container->type;
    const syntax::Expr& written = *access.indexes.front();
    const bool isIndexable =
        type.kind == TypeKind::Vector || (type.kind >= TypeKind::Array && type.kind <= TypeKind::Map);
    if (isInvalid(type) || refuseWrapper(body.context, *container))
        return checkAs(body, written, invalidType());
    if (type.kind == TypeKind::Grid)
        return checkCell(body, std::move(container), access, range);
    if (!isIndexable)
        return fail(body.context, problem::notIndexable, range, body.context.quote(access.base->range),
                    type.name);
    if (access.indexes.size() > 1)
        return fail(body.context, problem::tooManyIndexes, access.indexes[1]->range, type.name);
    if (type.kind == TypeKind::Vector)
        return pickLaneByIndex(body, std::move(container), written, range);

    ExprPtr index = checkAs(body, written, type.kind == TypeKind::Map ? *type.key : intType());
    const Type& element = type.kind == TypeKind::Text ? builtin::type(TypeKind::Char) : *type.element;
    if (!layOut(body.context, element, range))
        return makeInvalid(range);
    return makeFolded(element, range, code::Element{std::move(container), std::move(index)});
}

ExprPtr accessMember(Body& body, ExprPtr base, const syntax::Name& member, SourceRange range)
{
    const Type& type = *base->type;
    if (isInvalid(type) || refuseWrapper(body.context, *base))
        return makeInvalid(range);
    if (std::vector<std::size_t> lanes = lanesNamed(type, member.text); !lanes.empty())
        return pickLanes(std::move(base), std::move(lanes), range);
    if (const std::optional<std::size_t> field = resolveField(body, type, member))
        return refuseLocalDeviceField(body, *base, member) ? makeInvalid(range)
                                                           : makeField(std::move(base), *field, range);
    if (member.text == countNameOf(type))
        return makeFolded(intType(), range, code::Count{std::move(base)});
    if (isInputEdge(body, *base, member.text))
        return readInputEdge(body, std::move(base), member.text, range);

    const std::vector<FunctionSymbol*> methods = findMethods(body, type, member.text);
    if (!methods.empty())
        noteUse(body.context, member, methods.front()->declaration->name.range);
    if (!methods.empty() && methods.front()->isProperty)
        return methods.front()->propertyType
                   ? readProperty(body, methods, std::move(base), range)
                   : callFunction(body, methods, {.range = range, .receiver = std::move(base)});
    if (!methods.empty()) {
        reportNotCalled(body.context, member);
        return makeInvalid(member.range);
    }
    const TypeSymbol* symbol = body.context.symbols.of(type);
    if (const std::string_view moved = symbol ? movedField(*symbol, member.text) : ""; !moved.empty()) {
        // The base is still evaluated, so that its parameter counts as used.
        code::Sequence sequence{.result = callPrelude(body, moved, {}, range)};
        sequence.statements.push_back(
            {range, code::Declare{&body.addTemporary(type, range), std::move(base)}});
        const Type& result = *sequence.result->type;
        return make(result, range, std::move(sequence));
    }
    answerMember(body, *base, member.text);
    reportUnknownMember(body, type, member);
    return makeInvalid(range);
}

std::string_view countNameOf(const Type& type)
{
    if (type.kind == TypeKind::Text)
        return "length";
    return type.kind >= TypeKind::Array && type.kind <= TypeKind::Set ? "count" : "";
}

std::optional<std::size_t> findVisibleField(const Body& body, const Type& type, std::string_view name)
{
    const TypeSymbol* record = type.kind == TypeKind::Struct ? body.context.symbols.of(type) : nullptr;
    if (!record)
        return type.findField(name);
    const auto found = record->memberIndexes.find(name);
    if (found == record->memberIndexes.end() || found->second >= type.fields.size())
        return std::nullopt;
    const bool isHidden =
        record->site.isPrelude() && hasAttribute(record->fields[found->second]->attributes, "Hidden");
    return isHidden && !body.site.isPrelude() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> resolveField(Body& body, const Type& type, const syntax::Name& name)
{
    const std::optional<std::size_t> field = findVisibleField(body, type, name.text);
    if (field)
        noteUse(body.context, name, type.fields[*field].declaredAt);
    return field;
}

std::vector<FunctionSymbol*> findMethods(Body& body, const Type& type, std::string_view name)
{
    const Symbols& symbols = body.context.symbols;
    std::vector<FunctionSymbol*> methods;
    if (const TypeSymbol* owner = symbols.of(type)) {
        if (const auto own = owner->methods.find(name); own != owner->methods.end())
            methods = own->second;
    }
    if (const auto added = symbols.selfMethods.find(name);
        methods.empty() && added != symbols.selfMethods.end()) {
        std::ranges::copy_if(added->second, std::back_inserter(methods), [&](FunctionSymbol* method) {
            return takesReceiver(body.context, *method, type);
        });
    }
    std::erase_if(methods,
                  [&](const FunctionSymbol* method) { return method->isHidden && !body.site.isPrelude(); });
    return methods;
}

void reportNotCalled(Context& context, const syntax::Name& method)
{
    context.report(problem::methodNotCalled, method.range, method.text).fixes = {
        fixes::addingAfter(method.range, "()")};
}

void reportUnknownMember(Body& body, const Type& type, const syntax::Name& member)
{
    Context& context = body.context;
    if (reportMissingFeature(context, std::string_view(type.name).substr(0, type.name.find('<')), member))
        return;

    Suggestion suggestion(context, member.text);
    if (suggestion.isWorthSeeking())
        considerMembers(body, type, suggestion);
    suggestion.consider(countNameOf(type));
    adviseOnUnknownMember(context.report(problem::unknownMember, member.range, type.name, member.text), body,
                          type, member, suggestion);
}

} // namespace tidepool::checker
