#include "core/lang/check/routines/ordering.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/routine_parameters.h"
#include "core/lang/check/routines/routines.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// The enum in `Enum.Member`; null if the name is nothing of the kind.
const TypeSymbol* enumBeforeLastDot(Body& body, Path path)
{
    if (path.size() < 2)
        return nullptr;
    const auto entries = findEntries(body.context, body.site, path.first(path.size() - 1), Wanted::Type);
    if (entries.empty() || entries.front()->isRefused)
        return nullptr;
    const TypeSymbol* symbol =
        body.context.symbols.of(typeOf(body.context, *entries.front()->type, rangeOf(path)));
    if (!symbol || symbol->role != TypeRole::Enum)
        return nullptr;
    noteUse(body.context, path[path.size() - 2], *entries.front(), Wanted::Type);
    return symbol;
}

std::optional<code::Phase> resolvePhase(Body& body, const TypeSymbol& enumeration, const syntax::Name& member)
{
    if (const std::optional<std::size_t> index = findEnumMember(enumeration, member.text)) {
        noteEnumMember(body.context, member, enumeration, *index);
        return code::Phase{enumeration.type, *index};
    }
    answerImplicit(body, {&enumeration.type, 1}, member.text);
    reportUnknownStatic(body, {.name = enumeration.type->name, .type = enumeration.type}, member);
    return std::nullopt;
}

bool areOrderedTogether(const code::Routine& one, const code::Routine& other)
{
    return one.kind == other.kind && one.event == other.event && one.isLocalCode == other.isLocalCode;
}

std::string listSignatures(std::string_view name, std::span<const RoutineSymbol* const> namesakes)
{
    std::string text;
    for (const RoutineSymbol* namesake : namesakes)
        text += fmt::format("{}{}({})", text.empty() ? "" : " or ", name, namesake->signature);
    return text;
}

/// `signature` is null when the name stands alone.
const code::Routine* resolveOtherRoutine(Body& body, const code::Routine& routine,
                                         const syntax::QualifiedName& name, const std::string* signature)
{
    Context& context = body.context;
    const Entry* entry = resolveName(context, body.site, name.parts, Wanted::Routine);
    if (!entry || std::ranges::any_of(entry->routines, &RoutineSymbol::isBroken))
        return nullptr;
    std::vector<const RoutineSymbol*> peers;
    std::ranges::copy_if(entry->routines, std::back_inserter(peers), [&](const RoutineSymbol* other) {
        return areOrderedTogether(routine, *other->routine);
    });
    if (peers.empty()) {
        const code::Routine& other = *entry->routines.front()->routine;
        const bool isAlike = other.kind == routine.kind && other.isLocalCode == routine.isLocalCode;
        context.report(problem::notOrderedTogether, name.range, name.text(),
                       isAlike ? "a handler of something else" : describe(other), describe(routine));
        return nullptr;
    }
    for (const RoutineSymbol* peer : peers) {
        if (signature ? peer->signature == *signature : peers.size() == 1)
            return peer->routine;
    }
    context.report(signature ? problem::noSuchSignature : problem::sharedRoutineName, name.range, name.text(),
                   listSignatures(name.text(), peers));
    return nullptr;
}

void addConstraint(Body& body, code::Routine& routine, bool isBefore,
                   const syntax::Attribute::Argument& argument)
{
    const code::Routine* other = nullptr;
    if (argument.signature) {
        if (const auto signature = resolveRoutineSignature(body, argument.signature->parameters))
            other = resolveOtherRoutine(body, routine, argument.signature->name, &*signature);
    } else if (const auto name = syntax::asQualifiedName(*argument.value); !name) {
        body.context.report(problem::attributeArguments, argument.range, isBefore ? "Before" : "After",
                            "(System, ...)");
    } else if (const TypeSymbol* enumeration = enumBeforeLastDot(body, name->parts)) {
        if (const auto phase = resolvePhase(body, *enumeration, name->parts.back()))
            routine.constraints.push_back({isBefore, *phase, argument.range});
    } else {
        other = resolveOtherRoutine(body, routine, *name, nullptr);
    }
    if (other)
        routine.constraints.push_back({isBefore, other, argument.range});
}

void resolveStage(Body& body, code::Routine& routine, const syntax::Attribute& stage)
{
    const syntax::Expr& written = *stage.arguments.front().value;
    const auto name = syntax::asQualifiedName(written);
    if (name && !enumBeforeLastDot(body, name->parts))
        answerType(body.context, body.site, name->parts,
                   [](const TypeSymbol& symbol) { return symbol.role == TypeRole::Enum; });
    if (const TypeSymbol* enumeration = name ? enumBeforeLastDot(body, name->parts) : nullptr;
        name && enumeration)
        routine.phase = resolvePhase(body, *enumeration, name->parts.back());
    else
        body.context.report(problem::stageNotEnumMember, written.range, body.context.quote(written.range));
    if (stage.arguments.size() > 1)
        routine.phaseOffset =
            evaluateInt(body, *stage.arguments.back().value, "a stage's offset").value_or(0);
}

} // namespace

void resolveOrdering(Context& context)
{
    for (const RoutineSymbol& symbol : context.symbols.routines) {
        if (!symbol.declaration || symbol.isBroken)
            continue;
        Body body(context, symbol.original().site);
        const std::vector<syntax::Attribute>& attributes = symbol.original().declaration->attributes;
        for (const syntax::Attribute& attribute : attributes) {
            const std::string& name = attribute.name.text;
            if (name != "Before" && name != "After")
                continue;
            for (const syntax::Attribute::Argument& argument : attribute.arguments)
                addConstraint(body, *symbol.routine, name == "Before", argument);
        }
        if (const syntax::Attribute* stage = findAttribute(attributes, "Stage"))
            resolveStage(body, *symbol.routine, *stage);
    }
}

} // namespace tidepool::checker
