#include "core/lang/check/declarations/constants.h"

#include "core/ecs/values/heap_object.h"
#include "core/lang/check/assets/asset_declarations.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/conversions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/eval/evaluator.h"

namespace tidepool::checker {

void checkConstants(Context& context)
{
    for (ConstantSymbol& constant : context.symbols.constants) {
        if (context.checksUnused(constant.site))
            resolveConstant(context, constant, constant.declaration->name.range);
    }
}

const Value& resolveConstant(Context& context, ConstantSymbol& constant, SourceRange usedAt)
{
    const syntax::ConstantDecl& declaration = *constant.declaration;
    if (constant.progress == Progress::Underway)
        context.report(problem::dependsOnItself, usedAt, declaration.name.text);
    if (constant.progress != Progress::NotStarted)
        return constant.value;

    constant.progress = Progress::Underway;
    Body body(context, constant.site);
    body.mayNameAssets = false;
    if (declaration.isAsset)
        constant.value = loadAsset(body, constant);
    else if (const Type& type = resolveValueType(body, declaration.type); type.isEntity())
        context.report(problem::entityConstant, declaration.type.range);
    else
        constant.value = evaluateAs(body, *declaration.value, type, "a constant's value");
    constant.progress = Progress::Done;
    return constant.value;
}

Value evaluateAs(Body& body, const syntax::Expr& written, const Type& type, std::string_view purpose)
{
    const ScopedValue constant(body.constantPurpose, purpose);
    return valueOf(body, *checkAs(body, written, type));
}

std::optional<int> evaluateInt(Body& body, const syntax::Expr& written, std::string_view purpose)
{
    const Value value = evaluateAs(body, written, intType(), purpose);
    return value.type() ? std::optional(value.view().as<int>()) : std::nullopt;
}

Value valueOf(Body& body, const code::Expr& expression)
{
    if (isInvalid(expression))
        return {};
    if (const Value* folded = constantOf(expression))
        return *folded;
    std::optional<Value> value = evaluate(expression, body.context.constantTextBytes);
    if (!value && body.context.constantTextBytes > textByteLimit && !body.constantPurpose.empty())
        body.context.report(problem::tooMuchConstantText, expression.range, textByteLimit >> 20);
    else if (!value)
        refuseInConstant(body, expression.range);
    return std::move(value).value_or(Value());
}

bool refuseInConstant(Body& body, SourceRange range)
{
    if (body.constantPurpose.empty())
        return false;
    body.context.report(problem::notConstant, range, body.constantPurpose, body.context.quote(range));
    return true;
}

} // namespace tidepool::checker
