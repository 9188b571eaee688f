#include "core/lang/check/declarations/field_attributes.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/declaration_problems.h"

namespace tidepool::checker {
namespace {

Value evaluateBound(Body& body, const syntax::Expr& written, const Type& type)
{
    const ScopedValue purpose(body.constantPurpose, "a bound");
    ExprPtr bound = checkExpression(body, written, &type);
    if (type.kind == TypeKind::Vector && isNumber(*bound->type)) {
        bound = coerce(body, std::move(bound), *type.element);
        bound = makeFolded(type, written.range, code::Compose{operandList(std::move(bound))});
    }
    return valueOf(body, *coerce(body, std::move(bound), type));
}

} // namespace

void applyBlendingAttributes(Context& context, std::span<const syntax::Attribute> attributes, Field& field)
{
    const Type& type = withoutArrays(*field.type);
    const syntax::Attribute* applied = nullptr;
    const auto apply = [&](std::string_view name, bool suitsType, std::string_view suitable) {
        const syntax::Attribute* attribute = findAttribute(attributes, name);
        if (!attribute || isInvalid(type))
            return false;
        if (applied)
            context.report(problem::conflictingAttributes, attribute->range, applied->name.text, name);
        else if (!suitsType)
            context.report(problem::attributeOnWrongType, attribute->range, name, field.type->name, suitable);
        return !std::exchange(applied, attribute) && suitsType;
    };
    const bool isFloating = laneType(type).isFloating();
    field.attributes.snap = apply("Snap", isFloating || type.kind == TypeKind::Struct,
                                  "floats, float vectors, quaternions, colors and rects");
    field.attributes.position =
        apply("Position", isFloating && (type.isScalar() || type.kind == TypeKind::Vector),
              "floats and float vectors");
    field.attributes.rotation =
        apply("Rotation", type.kind == TypeKind::Float || type.kind == TypeKind::Quaternion,
              "floats and quaternions");
}

void applyBounds(Body& body, std::span<const syntax::Attribute> attributes, Field& field)
{
    const Type& type = withoutArrays(*field.type);
    const syntax::Attribute* clamp = findAttribute(attributes, "Clamp");
    for (const std::string_view name : {"Clamp", "Min", "Max"}) {
        const syntax::Attribute* attribute = findAttribute(attributes, name);
        if (!attribute || isInvalid(type))
            continue;
        if (!isNumber(type) && type.kind != TypeKind::Vector) {
            body.context.report(problem::attributeOnWrongType, attribute->range, name, field.type->name,
                                "numbers and vectors");
        } else if (clamp && attribute != clamp) {
            body.context.report(problem::conflictingAttributes, attribute->range, "Clamp", name);
        } else {
            if (name != "Max")
                field.attributes.minimum = evaluateBound(body, *attribute->arguments.front().value, type);
            if (name != "Min")
                field.attributes.maximum = evaluateBound(body, *attribute->arguments.back().value, type);
        }
    }
}

} // namespace tidepool::checker
