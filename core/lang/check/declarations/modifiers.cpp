#include "core/lang/check/declarations/modifiers.h"

#include "core/lang/check/problems/declaration_problems.h"

namespace tidepool::checker {
namespace {

void refuseModifier(Context& context, const std::optional<SourceRange>& modifier, std::string_view proper)
{
    if (modifier)
        context.report(problem::misplacedModifier, *modifier, context.quote(*modifier), proper);
}

bool canBeLocal(const syntax::Decl& declaration)
{
    using Kind = syntax::RecordDecl::Kind;
    if (const auto* record = std::get_if<syntax::RecordDecl>(&declaration.node))
        return record->kind != Kind::Struct && record->kind != Kind::Command && record->kind != Kind::Input;
    const auto* routine = std::get_if<syntax::RoutineDecl>(&declaration.node);
    return routine && routine->kind == syntax::RoutineDecl::Kind::EventHandler;
}

bool canBeInC(const syntax::Decl& declaration)
{
    if (const auto* function = std::get_if<syntax::FunctionDecl>(&declaration.node))
        return !function->qualifier && !function->overloadedOperator && !declaration.modifiers.isAsync;
    const auto* routine = std::get_if<syntax::RoutineDecl>(&declaration.node);
    return routine && routine->kind == syntax::RoutineDecl::Kind::System;
}

bool canBeAsync(const Site& site, const syntax::Decl& declaration)
{
    using Kind = syntax::RoutineDecl::Kind;
    if (const auto* routine = std::get_if<syntax::RoutineDecl>(&declaration.node))
        return routine->kind == Kind::EventHandler || routine->kind == Kind::CommandHandler;
    return std::holds_alternative<syntax::FunctionDecl>(declaration.node) &&
           (site.isPrelude() || !declaration.modifiers.isExtern);
}

bool isReplaceableMethod(const syntax::RecordDecl::Member& member)
{
    const auto* method = std::get_if<syntax::FunctionDecl>(&member.node);
    return method && method->result && method->body && !method->overloadedOperator &&
           method->name.text != "Interpolate";
}

constexpr std::string_view placesOfVirtual =
    "a system, a view, a handler, or a function or ordinary method with a body";
constexpr std::string_view placesOfExtern = "a system, or an ordinary function outside any type";
constexpr std::string_view placesOfAsync = "a handler, or a function that has a body and is no method";
constexpr std::string_view placesOfLocal = "a singleton, a scene, an event or an event handler";

} // namespace

void checkModifiers(Context& context, const Site& site, const syntax::Decl& declaration)
{
    const syntax::Modifiers& modifiers = declaration.modifiers;
    if (!isReplaceable(declaration)) {
        refuseModifier(context, modifiers.isVirtual, placesOfVirtual);
        refuseModifier(context, modifiers.isOverride, placesOfVirtual);
    } else if (modifiers.isOverride) {
        refuseModifier(context, modifiers.isVirtual, "the declaration that is overridden");
    }
    const auto* function = std::get_if<syntax::FunctionDecl>(&declaration.node);
    if (!function || !function->qualifier)
        refuseModifier(context, modifiers.isMutable, "a method, a parameter or a local variable");
    if (!site.isPrelude() && !canBeInC(declaration))
        refuseModifier(context, modifiers.isExtern, placesOfExtern);
    if (!canBeAsync(site, declaration))
        refuseModifier(context, modifiers.isAsync, placesOfAsync);
    if (!canBeLocal(declaration))
        refuseModifier(context, modifiers.isLocal, placesOfLocal);
    // `cached` only promises speed, so a function is right without it.
    if (!function)
        refuseModifier(context, modifiers.isCached, "a function");
}

void checkModifiers(Context& context, const Site& site, const syntax::RecordDecl::Member& member)
{
    const syntax::Modifiers& modifiers = member.modifiers;
    if (!site.isPrelude())
        refuseModifier(context, modifiers.isExtern, placesOfExtern);
    refuseModifier(context, modifiers.isAsync, placesOfAsync);
    if (!isReplaceableMethod(member))
        refuseModifier(context, modifiers.isVirtual, placesOfVirtual);
    refuseModifier(context, modifiers.isOverride,
                   "a declaration outside any type, as in 'override bool Pet.IsOld()'");
    if (std::holds_alternative<syntax::FunctionDecl>(member.node)) {
        refuseModifier(context, modifiers.isLocal, placesOfLocal);
        return;
    }
    refuseModifier(context, modifiers.isMutable, "a method, a parameter or a local variable");
    refuseModifier(context, modifiers.isCached, "a function");
}

bool isReplaceable(const syntax::Decl& declaration)
{
    return !declaration.modifiers.isExtern &&
           (std::holds_alternative<syntax::FunctionDecl>(declaration.node) ||
            std::holds_alternative<syntax::RoutineDecl>(declaration.node));
}

bool checkFunctionIsSupported(Context& context, const Site& site, const syntax::FunctionDecl& function)
{
    if (site.isPrelude() || function.generics.parameters.empty())
        return true;
    context.reportUnsupported(function.name.range, "a generic function");
    return false;
}

} // namespace tidepool::checker
