#include "core/lang/check/expressions/literals.h"

#include "core/base/overloaded.h"
#include "core/ecs/values/text.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/local_field_problems.h"
#include "core/lang/check/problems/relationship_problems.h"
#include "core/lang/check/problems/type_problems.h"

namespace tidepool::checker {
namespace {

ExprPtr refuseTypeless(Body& body, SourceRange range, const Type& expected)
{
    return fail(body.context, problem::typelessMismatch, range, body.context.quote(range), expected.name);
}

/// The type of a record literal; invalid if it is no record.
const Type& resolveRecordType(Body& body, const syntax::TypeName& written)
{
    const Type& type = resolveType(body, written);
    if (type.kind == TypeKind::Struct)
        return resolveDefaults(body.context, type, written.range) ? type : invalidType();
    if (!isInvalid(type)) {
        const bool isCollection = type.kind >= TypeKind::Array && type.kind != TypeKind::Text;
        body.context.report(problem::notARecord, written.range, type.name,
                            isCollection ? "[...]" : type.name + "(...)");
    }
    return invalidType();
}

/// The type of the items; invalid if a literal of that many cannot be a `type`.
const Type& itemTypeOf(Body& body, const Type& type, std::size_t count, SourceRange range)
{
    if (type.kind == TypeKind::Array && count != type.length)
        body.context.report(problem::wrongItemCount, range, type.name, type.length, count);
    else if (type.kind == TypeKind::Map && count > 0)
        body.context.report(problem::mapLiteral, range);
    else if (type.kind == TypeKind::Set)
        return *type.key;
    else if (type.isListOrArray() || type.kind == TypeKind::Map)
        return *type.element;
    else
        refuseTypeless(body, range, type);
    return invalidType();
}

} // namespace

ExprPtr checkLiteral(const syntax::LiteralExpr& literal, SourceRange range)
{
    const auto scalar = [&](TypeKind kind, auto value) {
        return makeConstant(Value::of(builtin::type(kind), value), range);
    };
    return std::visit(Overloaded{
                          [&](bool value) { return scalar(TypeKind::Bool, value); },
                          [&](std::int32_t value) { return scalar(TypeKind::Int, value); },
                          [&](std::int64_t value) { return scalar(TypeKind::Long, value); },
                          [&](float value) { return scalar(TypeKind::Float, value); },
                          [&](double value) { return scalar(TypeKind::Double, value); },
                          [&](char32_t value) { return scalar(TypeKind::Char, value); },
                          [&](const std::string& value) { return makeText(value, range); },
                      },
                      literal.value);
}

ExprPtr makeText(std::string_view text, SourceRange range)
{
    return makeConstant(Value::of(textType(), Text(text)), range);
}

ExprPtr checkDefault(Body& body, SourceRange range, const Type* expected)
{
    if (!hasContext(body, range, expected) || !resolveDefaults(body.context, *expected, range))
        return makeInvalid(range);
    if (expected->kind == TypeKind::Opaque)
        return refuseTypeless(body, range, *expected);
    return makeConstant(Value::defaultOf(*expected), range);
}

ExprPtr checkNull(Body& body, SourceRange range, const Type* expected)
{
    if (!hasContext(body, range, expected))
        return makeInvalid(range);
    if (expected->isEntity() || expected->kind == TypeKind::Optional)
        return makeConstant(Value::zero(*expected), range);
    body.context.report(problem::typelessMismatch, range, "null", expected->name).hint =
        isOutcome(*expected) ? fmt::format("to see if it failed, write 'is {}'", expected->key->name)
                             : fmt::format("write 'default', or make the type '{}?'", expected->name);
    return makeInvalid(range);
}

ExprPtr checkRecord(Body& body, const syntax::RecordExpr& record, SourceRange range)
{
    const Type& type = resolveRecordType(body, *record.type);
    answerInitializer(body, type, record.initializers);
    std::vector<bool> isGiven(type.fields.size());
    code::Record node;
    if (ExprPtr target = checkTargetOfLiteral(body, type, record))
        node.initializers.push_back({0, std::move(target)});
    for (const syntax::Initializer& initializer : record.initializers) {
        const std::optional<std::size_t> field = resolveField(body, type, initializer.name);
        if (!field && !isInvalid(type))
            reportUnknownMember(body, type, initializer.name);
        else if (field == 0U && record.target && relationshipOf(body.context, type))
            body.context.report(problem::targetInPayload, initializer.name.range, type.name);
        else if (field && type.fields[*field].attributes.local)
            body.context.report(problem::localFieldInLiteral, initializer.name.range, initializer.name.text);
        else if (field && isGiven[*field])
            body.context.report(problem::setTwice, initializer.name.range, initializer.name.text);
        else if (field)
            isGiven[*field] = true;
        const Type& fieldType = field ? *type.fields[*field].type : invalidType();
        node.initializers.push_back({field.value_or(0), checkAs(body, *initializer.value, fieldType)});
    }
    return makeFolded(type, range, std::move(node));
}

ExprPtr checkCollection(Body& body, const syntax::CollectionExpr& collection, SourceRange range,
                        const Type* expected)
{
    const Type& item = hasContext(body, range, expected)
                           ? itemTypeOf(body, *expected, collection.items.size(), range)
                           : invalidType();
    layOut(body.context, item, range);
    code::Collection node;
    for (const syntax::ExprPtr& written : collection.items)
        node.items.push_back(checkAs(body, *written, item));
    return isInvalid(item) ? makeInvalid(range) : makeFolded(*expected, range, std::move(node));
}

bool hasContext(Body& body, SourceRange range, const Type* expected)
{
    if (!expected)
        body.context.report(problem::typeless, range, body.context.quote(range));
    return expected && !isInvalid(*expected);
}

} // namespace tidepool::checker
