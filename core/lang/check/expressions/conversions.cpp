#include "core/lang/check/expressions/conversions.h"

#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/grids.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/type_problems.h"
#include "core/lang/quick_fixes.h"

namespace tidepool::checker {
namespace {

bool convertsByCall(const Type& from, const Type& to)
{
    const auto isNumeric = [](const Type& type) { return isNumber(type) || type.kind == TypeKind::Enum; };
    if (from.kind == TypeKind::Enum && to.kind == TypeKind::Enum)
        return false;
    const bool isSpread = isNumber(from) && to.kind == TypeKind::Vector;
    const bool isRelabelled = laneCount(from) > 1 && laneCount(from) == laneCount(to);
    return (isNumeric(from) && isNumeric(to)) || isSpread || isRelabelled ||
           (isInteger(from) && to.kind == TypeKind::Player);
}

std::vector<Diagnostic::Fix> explicitFixes(std::string_view text, SourceRange range, const Type& from,
                                           const Type& to)
{
    if (convertsByCall(from, to))
        return {convertingFix(range, to)};
    if (from.kind == TypeKind::Vector && to.kind == TypeKind::Vector && from.length < to.length)
        return {fixes::wrapping(fmt::format("Pad to {} with zeros", to.name), range, to.name + '(',
                                to.length - from.length > 1 ? ", 0, 0)" : ", 0)")};
    if (to.kind == TypeKind::Text && isNumber(from) && text.find_first_of(":\"") == std::string_view::npos)
        return {fixes::wrapping("Print it as text", range, "$\"{", "}\"")};
    if (to.kind == TypeKind::Bool && from.name == "Button")
        return {fixes::addingAfter(range, ".pressed"), fixes::addingAfter(range, ".down")};
    return {};
}

std::string explicitForm(const std::string& text, const Type& from, const Type& to)
{
    if (convertsByCall(from, to))
        return fmt::format("to convert it, write '{}({})'", to.name, text);
    if (from.kind == TypeKind::Vector && to.kind == TypeKind::Vector && from.length < to.length)
        return fmt::format("add what is missing, as in '{}({}, 0{})'", to.name, text,
                           to.length - from.length > 1 ? ", 0" : "");
    if (from.kind == TypeKind::Vector && (to.kind == TypeKind::Vector || isNumber(to)))
        return fmt::format("pick from it, as in '.{}'", std::string_view("xyz", laneCount(to)));
    if (to.kind == TypeKind::Text)
        return fmt::format("to print it, write '$\"{{{}}}\"'", text);
    if (to.kind == TypeKind::Bool && (isNumber(from) || from.isEntity() || from.kind == TypeKind::Player))
        return fmt::format("compare it, as in '{} != {}'", text, isNumber(from) ? "0" : "default");
    if (to.kind == TypeKind::Bool && from.name == "Button")
        return fmt::format("write '{0}.pressed' for held, or '{0}.down' for just pressed", text);
    if (from.kind == TypeKind::Bool && isNumber(to))
        return fmt::format("write '{} ? 1 : 0'", text);
    if (from.isEntity() && to.isEntity())
        return "an Entity is of the match and a LocalEntity of this machine, and neither becomes the other";
    if (from.name == to.name)
        return fmt::format("the game's own '{}' hides the built-in one; give it another name", from.name);
    return {};
}

} // namespace

bool convertsImplicitly(const Type& from, const Type& to)
{
    if (&from == &to)
        return true;
    if (to.kind == TypeKind::Optional)
        return convertsImplicitly(from, *to.element);
    if (from.kind == TypeKind::Vector && to.kind == TypeKind::Vector)
        return from.length == to.length && convertsImplicitly(*from.element, *to.element);
    const bool isSmall = from.kind == TypeKind::Byte || from.kind == TypeKind::Char;
    switch (to.kind) {
    case TypeKind::Int: return isSmall;
    case TypeKind::Long:
    case TypeKind::Float: return isSmall || from.kind == TypeKind::Int;
    case TypeKind::Double: return isNumber(from);
    default: return false;
    }
}

bool fits(const code::Expr& value, const Type& to)
{
    if (to.kind == TypeKind::Optional && value.type != &to)
        return fits(value, *to.element);
    if (to.kind == TypeKind::Byte && value.type->kind == TypeKind::Int) {
        if (const Value* constant = constantOf(value))
            return constant->view().as<std::uint32_t>() <= UINT8_MAX;
        if (const auto* choice = std::get_if<code::Conditional>(&value.node))
            return fits(*choice->whenTrue, to) && fits(*choice->whenFalse, to);
    }
    return convertsImplicitly(*value.type, to);
}

ExprPtr convert(ExprPtr value, const Type& to)
{
    const SourceRange range = value->range;
    if (to.kind == TypeKind::Optional && value->type != &to)
        return wrapValue(to, convert(std::move(value), *to.element), range);
    return value->type == &to ? std::move(value) : makeFolded(to, range, code::Convert{std::move(value)});
}

ExprPtr coerce(Body& body, ExprPtr value, const Type& to)
{
    if (isInvalid(*value) || isInvalid(to))
        return makeInvalid(value->range);
    if (fits(*value, to))
        return convert(std::move(value), to);
    if (showsAsTexture(body.context, *value->type, to))
        return convertToTexture(body, std::move(value));
    reportMismatch(body, *value, to);
    return makeInvalid(value->range);
}

void reportMismatch(Body& body, const code::Expr& value, const Type& to)
{
    if (refuseWrapper(body.context, value))
        return;
    const std::string text = body.context.quote(value.range);
    if (value.type == &builtin::nothing()) {
        body.context.report(problem::noValue, value.range, text);
        return;
    }
    Diagnostic& diagnostic =
        body.context.report(problem::typeMismatch, value.range, text, value.type->name, to.name);
    diagnostic.hint = explicitForm(text, *value.type, to);
    // A loop's variable that is declared with the wrong type is no expression to wrap.
    const auto* reference = std::get_if<code::VariableRef>(&value.node);
    if (!reference || reference->variable->declaredAt != value.range)
        diagnostic.fixes = explicitFixes(text, value.range, *value.type, to);
}

Diagnostic::Fix convertingFix(SourceRange range, const Type& to)
{
    return fixes::wrapping("Convert to " + to.name, range, to.name + '(', ")");
}

ExprPtr checkAs(Body& body, const syntax::Expr& written, const Type& type)
{
    return coerce(body, checkExpression(body, written, &type), type);
}

ExprPtr checkCondition(Body& body, const syntax::Expr& written)
{
    return checkAs(body, written, boolType());
}

} // namespace tidepool::checker
