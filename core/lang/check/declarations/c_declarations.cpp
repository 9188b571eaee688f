#include "core/lang/check/declarations/c_declarations.h"

#include "core/base/ascii.h"
#include "core/ecs/values/local_fields.h"
#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/expressions/build.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/c_problems.h"
#include "core/lang/check/problems/relationship_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool hasNoCLayout(const Type& type)
{
    return type.isOnHeap() || type.kind == TypeKind::Optional || type.kind == TypeKind::Opaque ||
           type.isAssetHandle ||
           (type.kind == TypeKind::Struct && (type.fields.empty() || hasLocalFields(type)));
}

bool hasCLayout(const Type& type)
{
    return isInvalid(type) || !findWithin(type, hasNoCLayout);
}

bool suitsCParameter(const Context& context, const Instance::Parameter& parameter)
{
    const Type& type = *parameter.type;
    if (type.kind == TypeKind::Text)
        return parameter.access == code::Access::Read;
    if (type.kind == TypeKind::List)
        return parameter.access != code::Access::Out && hasCLayout(*type.element);
    return hasCLayout(type) && !(context.program.input && context.program.input->type == &type);
}

bool isCName(std::string_view name)
{
    const auto isAllowed = [](char c) { return ascii::isLetter(c) || ascii::isDigit(c) || c == '_'; };
    return !name.empty() && !ascii::isDigit(name.front()) && !name.starts_with("tide_") &&
           std::ranges::all_of(name, isAllowed);
}

void enterCDeclaration(Context& context, const syntax::Name& name,
                       std::span<const syntax::Attribute> attributes, CDeclaration declaration)
{
    declaration.symbol = name.text;
    declaration.declaredAt = name.range;
    SourceRange namedAt = name.range;
    if (const syntax::Attribute* renamed = findAttribute(attributes, "NativeName")) {
        const syntax::Expr& written = *renamed->arguments.front().value;
        const auto* literal = std::get_if<syntax::LiteralExpr>(&written.node);
        const auto* text = literal ? std::get_if<std::string>(&literal->value) : nullptr;
        declaration.symbol = text ? *text : "";
        namedAt = written.range;
    }

    std::vector<CDeclaration>& all = context.program.cDeclarations;
    const auto other = std::ranges::find(all, declaration.symbol, &CDeclaration::symbol);
    if (!isCName(declaration.symbol))
        context.report(problem::badCName, namedAt, context.quote(namedAt));
    else if (other != all.end())
        context.report(problem::cNameTaken, namedAt, declaration.symbol)
            .notes.push_back({other->declaredAt, "the other one is here"});
    else
        all.push_back(std::move(declaration));
}

void checkCSystemParameter(Context& context, const code::RoutineParameter& parameter)
{
    using Kind = code::RoutineParameter::Kind;
    const auto refuse = [&](std::string_view reason, std::string_view advice) {
        context.report(problem::notForExternSystem, parameter.range, context.quote(parameter.range), reason,
                       advice);
    };
    const bool isFilter = parameter.kind == Kind::With || parameter.kind == Kind::Without ||
                          parameter.kind == Kind::WithoutTarget;
    if (!isFilter && parameter.kind != Kind::Component && parameter.kind != Kind::Singleton)
        refuse("C gets only components and singletons",
               "write this system in Tide, and call an extern function from it");
    else if (parameter.kind == Kind::Component && parameter.type->fields.empty())
        refuse("it has no fields to give", "pick its entities with a 'with' filter");
    else if (parameter.isMutable && relationshipOf(context, *parameter.type))
        context.report(problem::mutableEdgeInC, parameter.range, parameter.type->name);
    else if (!isFilter && !hasCLayout(*parameter.type))
        context.report(problem::notACType, parameter.range, parameter.type->name);
}

/// Gives the system a body that uses all that C may, for the schedule and the warnings to go by.
void standInForC(code::Routine& system)
{
    for (const code::RoutineParameter& parameter : system.parameters) {
        if (!parameter.variable)
            continue;
        const SourceRange range = parameter.range;
        ExprPtr use = makeReference(*parameter.variable, range);
        if (parameter.isMutable)
            use = make(builtin::nothing(), range,
                       code::Assign{makeReference(*parameter.variable, range), std::move(use)});
        system.body.block.statements.push_back({range, code::Evaluate{std::move(use)}});
    }
}

} // namespace

void declareCFunction(Context& context, const Instance& instance)
{
    code::Function& function = *instance.function;
    const syntax::FunctionDecl& written = *instance.symbol->declaration;
    function.binding = code::Function::Binding::Native;
    function.symbol = fmt::format("c.{}", context.program.cDeclarations.size());
    // An `extern` in a type has been refused.
    if (instance.isBroken || instance.symbol->owner || written.overloadedOperator)
        return;

    CDeclaration declaration{.function = &function};
    for (const Instance::Parameter& parameter : instance.parameters) {
        declaration.isIn.push_back(parameter.declaration->isIn);
        if (!suitsCParameter(context, parameter))
            context.report(problem::notACType, parameter.declaration->range, parameter.type->name);
        else if (parameter.access == code::Access::Mutable && relationshipOf(context, *parameter.type))
            context.report(problem::mutableEdgeInC, parameter.declaration->range, parameter.type->name);
    }
    if (instance.action)
        context.report(problem::notACType, instance.action->range, actionType().name);
    const Type& result = *instance.result;
    if (&result != &builtin::nothing() && result.kind != TypeKind::Text &&
        (result.kind == TypeKind::Array || !hasCLayout(result)))
        context.report(problem::notACType, written.result->range, result.name);
    enterCDeclaration(context, written.name, *instance.symbol->attributes, std::move(declaration));
}

void declareCSystem(Context& context, const RoutineSymbol& symbol)
{
    code::Routine& system = *symbol.routine;
    if (symbol.isBroken)
        return;
    for (const code::RoutineParameter& parameter : system.parameters)
        checkCSystemParameter(context, parameter);
    standInForC(system);
    enterCDeclaration(context, *symbol.name, symbol.declaration->attributes, {.system = &system});
}

} // namespace tidepool::checker
