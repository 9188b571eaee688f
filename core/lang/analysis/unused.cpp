#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/lang/analysis/variable_use.h"
#include "core/lang/analysis/walker.h"
#include "core/lang/quick_fixes.h"

#include <algorithm>

namespace tidepool::analysis {
namespace {

/// Warns of the locals that one body never reads, and the results that it drops.
class WasteFinder final : public code::Walker {
public:
    WasteFinder(const Sources& sources, const code::Body& body, VariableUses& uses, Diagnostics& diagnostics)
        : m_sources(sources), m_body(body), m_uses(uses), m_diagnostics(diagnostics)
    {}

    void run()
    {
        walk(m_body.block);
        for (const code::Variable* local : m_locals) {
            if (!local->name.empty() && !m_uses.of(m_body, *local).isRead && !m_counters.contains(local))
                m_diagnostics.report(problems::unusedLocal, local->declaredAt, local->name);
        }
    }

private:
    bool enter(const code::Stmt& statement) override
    {
        if (const auto* declare = std::get_if<code::Declare>(&statement.node))
            m_locals.push_back(declare->variable);
        else if (const auto* evaluate = std::get_if<code::Evaluate>(&statement.node))
            checkDropped(*evaluate->expression);
        else if (std::holds_alternative<code::Loop>(statement.node) && !m_locals.empty())
            noteCounter(*m_locals.back(), statement.range);
        return true;
    }

    /// Only the variable of a `for` is declared before its loop, yet written inside it.
    void noteCounter(const code::Variable& local, SourceRange loop)
    {
        if (local.declaredAt.begin >= loop.begin && local.declaredAt.end <= loop.end)
            m_counters.insert(&local);
    }

    void checkDropped(const code::Expr& expression)
    {
        using Verb = code::ComponentCall::Verb;
        const auto& node = expression.node;
        const auto* call = std::get_if<code::Call>(&node);
        const auto* use = std::get_if<code::ComponentCall>(&node);
        if (call && onlyComputes(*call->callee))
            warnOfDropped(expression, fmt::format("'{}'", call->callee->name));
        else if (use && (use->verb == Verb::Get || use->verb == Verb::Has))
            warnOfDropped(expression, "this call");
        else if (std::holds_alternative<code::Compose>(node) || std::holds_alternative<code::Record>(node) ||
                 std::holds_alternative<code::Convert>(node))
            warnOfDropped(expression, "this constructor");
    }

    void warnOfDropped(const code::Expr& expression, std::string_view what)
    {
        m_diagnostics.report(problems::droppedResult, expression.range, what).fixes = {
            fixes::addingBefore(expression.range, "_ = ")};
    }

    bool onlyComputes(const code::Function& function) const
    {
        Effects harmless;
        harmless.add(Effect::UsesThis);
        harmless.add(Effect::ReadsLocal);
        Effects all = harmless;
        all.add(function.effects);

        const bool isForeign = function.binding == code::Function::Binding::Native &&
                               !m_sources.isInPrelude(function.declaredAt);
        const auto isOnlyRead = [](const auto& each) { return each.variable->access == code::Access::Read; };
        return function.result->kind != TypeKind::Opaque && all == harmless && !function.isAsync &&
               !isForeign && std::ranges::all_of(function.parameters, isOnlyRead);
    }

    const Sources& m_sources;
    const code::Body& m_body;
    VariableUses& m_uses;
    Diagnostics& m_diagnostics;
    std::vector<const code::Variable*> m_locals;
    std::set<const code::Variable*> m_counters;
};

/// Nowhere unless the parameter starts with it.
SourceRange leadingMut(const Sources& sources, const code::RoutineParameter& parameter)
{
    const SourceRange range = parameter.range;
    return parameter.isMutable && sources.textOf(range).starts_with("mut")
               ? SourceRange{range.file, range.begin, range.begin + 3}
               : SourceRange();
}

std::vector<Diagnostic::Fix> fixesForUnused(const Sources& sources, const code::RoutineParameter& parameter)
{
    const std::string_view file = sources[parameter.range.file].text();
    if (parameter.kind != code::RoutineParameter::Kind::Component)
        return {fixes::removingItem("Remove the parameter", file, parameter.range)};
    const SourceRange mut = leadingMut(sources, parameter);
    if (parameter.isPrevious || (parameter.isMutable && !mut.isSomewhere()))
        return {};
    const std::size_t begin =
        mut.isSomewhere() ? file.find_first_not_of(" \t", mut.end) : parameter.range.begin;
    const std::size_t end = file.find_last_not_of(" \t", parameter.variable->declaredAt.begin - 1) + 1;
    return {fixes::replacing(parameter.range, fmt::format("with {}", file.substr(begin, end - begin)))};
}

void warnOfParameter(const Sources& sources, const code::Routine& routine,
                     const code::RoutineParameter& parameter, const VariableUse& use,
                     Diagnostics& diagnostics)
{
    using Kind = code::RoutineParameter::Kind;
    const std::string& type = parameter.type ? parameter.type->name : parameter.variable->type->name;
    if (!use.isRead && !use.isWritten) {
        if (routine.isVirtual)
            return;
        const std::string advice =
            parameter.kind == Kind::Component
                ? fmt::format("if it is only there to pick entities, write 'with {}'", type)
                : "remove it";
        diagnostics.report(problems::unusedParameter, parameter.range, type, parameter.name, advice).fixes =
            fixesForUnused(sources, parameter);
    } else if (parameter.isMutable && !use.isWritten) {
        const bool isSystem = routine.kind == code::Routine::Kind::System;
        Diagnostic& diagnostic =
            diagnostics.report(problems::unusedMut, parameter.range, type, parameter.name,
                               isSystem ? ", so that other systems need not wait for this one" : "");
        if (const SourceRange mut = leadingMut(sources, parameter); mut.isSomewhere())
            diagnostic.fixes.push_back(fixes::removingWord(sources[mut.file].text(), mut));
    }
}

void warnOfParameters(const Sources& sources, const code::Routine& routine, const BodyFacts& body,
                      VariableUses& uses, Diagnostics& diagnostics)
{
    using Kind = code::RoutineParameter::Kind;
    for (const code::RoutineParameter& parameter : routine.parameters) {
        const bool isSnapped = parameter.kind == Kind::Singleton &&
                               std::ranges::count(body.snappedSingletons, parameter.singleton) > 0;
        if (parameter.variable && parameter.kind != Kind::Payload && parameter.kind != Kind::Sender &&
            !isSnapped)
            warnOfParameter(sources, routine, parameter, uses.of(routine.body, *parameter.variable),
                            diagnostics);
    }
}

void warnOfUnsentEvents(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    std::set<EventId> sent;
    const auto collect = [&](const code::Body& body) {
        sent.insert(facts.of(body).sends.begin(), facts.of(body).sends.end());
    };
    for (const code::Function& function : program.functions)
        collect(function.body);
    for (const code::Routine& routine : program.routines)
        collect(routine.body);

    for (const Program::Event& event : program.events) {
        if (program.sources->isInPrelude(event.type->declaredAt))
            continue;
        for (const code::Routine* handler : event.handlers) {
            if (!sent.contains(handler->event))
                diagnostics.report(problems::unsentEvent, handler->declaredAt, handler->displayName,
                                   event.type->name);
        }
    }
}

} // namespace

void warnOfUnused(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    const Sources& sources = *program.sources;
    VariableUses uses;
    for (const code::Function& function : program.functions) {
        if (!sources.isInPrelude(function.declaredAt))
            WasteFinder(sources, function.body, uses, diagnostics).run();
    }
    for (const code::Routine& routine : program.routines) {
        WasteFinder(sources, routine.body, uses, diagnostics).run();
        warnOfParameters(sources, routine, facts.ofCode(routine), uses, diagnostics);
    }
    warnOfUnsentEvents(program, facts, diagnostics);
}

} // namespace tidepool::analysis
