#include "core/lang/check/routines/overrides.h"

#include "core/lang/check/body.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/check/problems/override_problems.h"
#include "core/lang/check/routines/routine_parameters.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// How an override differs from one thing of its name, in the words of a message; empty if it does not.
using Difference = std::string;

Difference differenceInAsync(const syntax::Modifiers& target, const syntax::Modifiers& own)
{
    if (target.isAsync.has_value() == own.isAsync.has_value())
        return {};
    return target.isAsync ? "that one is async" : "that one is not async";
}

/// Finds the target of one override, and replaces it.
class Overrider {
public:
    Overrider(Context& context, const Symbols::Override& written)
        : m_context(context), m_site(written.site), m_declaration(*written.declaration)
    {}

    /// Gives the body that it replaced.
    std::optional<SourceRange> apply()
    {
        if (!m_declaration.attributes.empty())
            m_context.report(problem::overrideWithAttribute, m_declaration.attributes.front().range);
        if (const auto* routine = std::get_if<syntax::RoutineDecl>(&m_declaration.node))
            return replaceRoutine(*routine);
        return replaceFunction(std::get<syntax::FunctionDecl>(m_declaration.node));
    }

private:
    template <class Declaration>
    void takeNameOf(const Declaration& declaration)
    {
        if (declaration.qualifier)
            m_path = declaration.qualifier->parts;
        m_path.push_back(declaration.name);
    }

    void refuse(const Problem& problem, SourceRange other, std::string_view detail = {})
    {
        m_context.report(problem, rangeOf(m_path), joined(m_path), detail)
            .notes.push_back({other, "the other one is here"});
    }

    bool mayReplace(const Site& site, const syntax::Modifiers& modifiers, SourceRange name)
    {
        const std::string& package = m_site.file->package;
        if (!modifiers.isVirtual)
            refuse(problem::notVirtual, name);
        else if (site.file->package == package)
            refuse(problem::overrideInSamePackage, name,
                   package.empty() ? "the game" : "the package '" + package + "'");
        else
            return true;
        return false;
    }

    std::span<FunctionSymbol* const> findFunctions()
    {
        const Path ownerPath = Path(m_path).first(m_path.size() - 1);
        const std::vector<const Entry*> owners =
            ownerPath.empty() ? std::vector<const Entry*>()
                              : findEntries(m_context, m_site, ownerPath, Wanted::Type);
        if (const TypeSymbol* owner = owners.empty() ? nullptr : owners.front()->type;
            owner && !owner->site.isPrelude()) {
            noteUse(m_context, ownerPath.back(), *owners.front(), Wanted::Type);
            if (const auto methods = owner->methods.find(m_path.back().text); methods != owner->methods.end())
                return methods->second;
            m_context.report(problem::unknownMember, m_path.back().range, joined(ownerPath),
                             m_path.back().text);
            return {};
        }
        const Entry* entry = resolveName(m_context, m_site, m_path, Wanted::Callee);
        if (!entry)
            return {};
        if (entry->functions.empty())
            reportOtherKind(m_context, *entry, m_site, {joined(m_path), rangeOf(m_path)}, Wanted::Callee);
        return entry->functions;
    }

    static bool takeTheSame(const Instance& target, const Instance& own)
    {
        const auto isSame = [](const Instance::Parameter& one, const Instance::Parameter& other) {
            return one.type == other.type &&
                   (one.access == code::Access::Out) == (other.access == code::Access::Out);
        };
        return std::ranges::equal(target.parameters, own.parameters, isSame) && !target.action == !own.action;
    }

    std::optional<SourceRange> replaceFunction(const syntax::FunctionDecl& declaration)
    {
        takeNameOf(declaration);
        const std::span<FunctionSymbol* const> overloads = findFunctions();
        if (overloads.empty())
            return std::nullopt;
        FunctionSymbol& symbol =
            declareFunction(m_context, m_site, m_declaration, declaration, overloads.front()->name);
        symbol.owner = overloads.front()->owner;
        symbol.hasReceiver = overloads.front()->hasReceiver;
        const Instance& own = instantiate(m_context, symbol);
        const auto isBroken = [&](FunctionSymbol* function) {
            return !function->isGeneric() && instantiate(m_context, *function).isBroken;
        };
        if (own.isBroken || std::ranges::any_of(overloads, isBroken))
            return std::nullopt;

        const auto found = std::ranges::find_if(overloads, [&](FunctionSymbol* function) {
            return !function->isGeneric() && takeTheSame(instantiate(m_context, *function), own);
        });
        FunctionSymbol& target = found == overloads.end() ? *overloads.front() : **found;
        const SourceRange name = target.declaration->name.range;
        if (!mayReplace(target.site, *target.modifiers, name))
            return std::nullopt;
        const Instance& theirs = instantiate(m_context, target);
        const Difference difference = found == overloads.end() ? "that one is " + describeSignature(theirs)
                                      : theirs.result != own.result
                                          ? "that one gives " + theirs.result->name
                                          : differenceInAsync(*target.modifiers, m_declaration.modifiers);
        if (!difference.empty()) {
            refuse(problem::overrideDiffers, name, difference);
        } else if (target.replacement) {
            refuse(problem::overriddenTwice, target.replacement->declaration->name.range);
        } else if (target.declaration->body) {
            target.replacement = &symbol;
            symbol.replaced = &target;
            return target.declaration->name.range.through(target.declaration->body->range);
        }
        return std::nullopt;
    }

    /// All of a routine that an override must repeat, as it would be written; nothing after a mistake.
    std::optional<std::string> shapeOf(const Site& site, const syntax::Decl& declaration)
    {
        using Kind = syntax::RoutineDecl::Kind;
        const auto& routine = std::get<syntax::RoutineDecl>(declaration.node);
        Body body(m_context, site);
        std::string shape = fmt::format("{}{}{}", declaration.modifiers.isLocal ? "local " : "",
                                        declaration.modifiers.isAsync ? "async " : "",
                                        routine.kind == Kind::System         ? "system"
                                        : routine.kind == Kind::View         ? "view"
                                        : routine.kind == Kind::EventHandler ? "event"
                                                                             : "command");
        if (!routine.trigger.empty()) {
            const Type& message = resolveType(body, routine.trigger.front().type);
            if (isInvalid(message))
                return std::nullopt;
            shape += '(' + message.name + ')';
        }
        const std::optional<std::string> parameters = resolveRoutineSignature(body, routine.parameters);
        return parameters ? std::optional(fmt::format("{} {}({})", shape, routine.name.text, *parameters))
                          : std::nullopt;
    }

    std::optional<SourceRange> replaceRoutine(const syntax::RoutineDecl& declaration)
    {
        takeNameOf(declaration);
        const Entry* entry = resolveName(m_context, m_site, m_path, Wanted::Routine);
        const std::optional<std::string> shape = entry ? shapeOf(m_site, m_declaration) : std::nullopt;
        if (!entry || !shape || !declaration.body)
            return std::nullopt;
        const auto found = std::ranges::find_if(entry->routines, [&](const RoutineSymbol* routine) {
            return shapeOf(routine->site, *routine->declaration) == shape;
        });
        RoutineSymbol& target = found == entry->routines.end() ? *entry->routines.front() : **found;
        const RoutineSymbol& original = target.original();
        if (!mayReplace(original.site, original.declaration->modifiers, original.name->range))
            return std::nullopt;
        if (found == entry->routines.end()) {
            if (const std::optional<std::string> theirs = shapeOf(target.site, *target.declaration))
                refuse(problem::overrideDiffers, original.name->range, "that one is " + *theirs);
            return std::nullopt;
        }
        if (target.replaced) {
            refuse(problem::overriddenTwice, target.name->range);
            return std::nullopt;
        }
        target.replaced = &m_context.symbols.replacedRoutines.emplace_back(target);
        target.site = m_site;
        target.name = &declaration.name;
        target.parameters = &declaration.parameters;
        target.body = &*declaration.body;
        return std::exchange(target.declaration, &m_declaration)->range;
    }

    Context& m_context;
    Site m_site;
    const syntax::Decl& m_declaration;
    std::vector<syntax::Name> m_path;
};

} // namespace

std::vector<SourceRange> resolveOverrides(Context& context)
{
    std::vector<SourceRange> replaced;
    for (const Symbols::Override& written : context.symbols.overrides) {
        if (const std::optional<SourceRange> range = Overrider(context, written).apply())
            replaced.push_back(*range);
    }
    return replaced;
}

} // namespace tidepool::checker
