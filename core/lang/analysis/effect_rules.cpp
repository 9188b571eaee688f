#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/lang/quote.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace tidepool::analysis {
namespace {

using Action = BodyFacts::Action;

/// What one kind of code may not do.
struct EffectRules {
    struct Ban {
        Effect effect;
        std::string_view advice;
    };

    std::string_view subject;
    /// Of those that one action breaks, the first is reported.
    std::vector<Ban> bans;
};

std::string_view deedOf(Effect effect)
{
    switch (effect) {
    case Effect::Logs: return "write to the log";
    case Effect::Rolls: return "roll Random numbers";
    case Effect::UsesThis: return "use 'this', since it runs for no entity";
    case Effect::SpawnsInMatch: return "spawn in the match";
    case Effect::ChangesMatch: return "change the match or send its events";
    case Effect::ChangesLocal: return "change local state, or send a command or a local event";
    case Effect::ReadsLocal: return "read this machine's local state";
    case Effect::ReadsHierarchy: return "read the places of other entities";
    case Effect::Draws: return "draw";
    case Effect::ShowsWidget: return "draw GUI widgets";
    case Effect::PlaysSound: return "play sound";
    case Effect::StartsTasks: return "start a task";
    case Effect::WaitsForTicks: return "wait for ticks";
    case Effect::WaitsForFrames: return "wait for frames";
    }
    return {};
}

EffectRules rulesOfMatchCode(std::string_view subject)
{
    constexpr std::string_view drawInView = "drawing happens every frame: do it in a view";
    return {subject,
            {{Effect::ShowsWidget, drawInView},
             {Effect::Draws, drawInView},
             {Effect::PlaysSound, "send an event, and play the sound in a 'local event' handler of it"},
             {Effect::WaitsForFrames, "the match knows no frames: use Wait.Ticks or Wait.Seconds"},
             {Effect::ChangesLocal, "send an event of the match, which a 'local event' handler can hear"},
             {Effect::ReadsLocal,
              "the match runs alike on every machine: bring the value in by input or a command"}}};
}

EffectRules rulesOfView()
{
    return {"a view",
            {{Effect::SpawnsInMatch,
              "send a command whose handler spawns, or write 'local Spawn' for a local entity"},
             {Effect::ChangesMatch, "send a command, and make the change in its handler"},
             {Effect::WaitsForTicks, "local code goes by frames: use Wait.Frames or Wait.Seconds"}}};
}

EffectRules rulesOfLocalHandler()
{
    constexpr std::string_view drawLater = "keep what to show in local state, and draw that in a view";
    EffectRules rules{"a local handler", rulesOfView().bans};
    rules.bans.push_back({Effect::ShowsWidget, drawLater});
    rules.bans.push_back({Effect::Draws, drawLater});
    return rules;
}

EffectRules rulesOfTask()
{
    constexpr std::string_view advice = "keep what to show in local state, and draw that in a view";
    return {"an 'async' function", {{Effect::ShowsWidget, advice}, {Effect::Draws, advice}}};
}

EffectRules rulesOfPureCode(std::string_view subject, std::string_view advice)
{
    EffectRules rules{subject};
    for (const Effect effect : {Effect::SpawnsInMatch, Effect::ChangesMatch, Effect::ChangesLocal,
                                Effect::ShowsWidget, Effect::Draws, Effect::PlaysSound, Effect::StartsTasks})
        rules.bans.push_back({effect, advice});
    return rules;
}

EffectRules rulesOfSanitize()
{
    constexpr std::string_view advice = "it may only repair the input's fields, alike on every machine";
    EffectRules rules = rulesOfPureCode("Sanitize", advice);
    rules.bans.push_back({Effect::Rolls, advice});
    rules.bans.push_back({Effect::ReadsLocal, advice});
    return rules;
}

EffectRules rulesOfKind(const code::Routine& routine)
{
    using Kind = code::Routine::Kind;
    switch (routine.kind) {
    case Kind::System: return rulesOfMatchCode("a system");
    case Kind::View: return rulesOfView();
    case Kind::EventHandler:
        return routine.isLocalCode ? rulesOfLocalHandler() : rulesOfMatchCode("an event handler");
    case Kind::CommandHandler: return rulesOfMatchCode("a command handler");
    case Kind::Sample: return rulesOfPureCode("Sample", "it may only fill in the input's fields");
    case Kind::Sanitize: return rulesOfSanitize();
    }
    return {};
}

class EffectChecker {
public:
    EffectChecker(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
        : m_sources(*program.sources), m_facts(facts), m_diagnostics(diagnostics)
    {}

    void checkRoutine(const code::Routine& routine)
    {
        const EffectRules rules = rulesOfKind(routine);
        for (const Action& action : m_facts.ofCode(routine).actions)
            check(action, rules);
    }

    void checkInterpolator(const code::Function& function)
    {
        for (const Action& action : m_facts.of(function.body).actions)
            check(action, rulesOfPureCode("Interpolate", "it may only work out a value between the two"));
    }

    void checkAsyncFunction(const code::Function& function, bool isCalled)
    {
        // One that is called has the side of its caller, where a mix of the two is reported.
        const bool isOfMatch = std::ranges::any_of(
            std::array{Effect::SpawnsInMatch, Effect::ChangesMatch, Effect::WaitsForTicks},
            [&](Effect effect) { return function.effects.has(effect); });
        const EffectRules rules =
            isOfMatch && !isCalled ? rulesOfMatchCode("a task of the match") : rulesOfTask();
        for (const Action& action : m_facts.of(function.body).actions)
            check(action, rules);
    }

    void checkInnerBlocks(const code::Body& body)
    {
        for (const Action& action : m_facts.of(body).actions) {
            if (action.isInSortBlock)
                check(action,
                      rulesOfPureCode("a Sort block", "it may only say which of the two comes first"));
            else if (action.isInParallelStep)
                check(action,
                      rulesOfPureCode("a step of a 'parallel' loop", "do it in a 'foreach' after the loop"));
        }
    }

private:
    /// One call on the way down from an action to its effect.
    struct Link {
        const Action* action;
        /// The link whose callee holds `action`.
        std::size_t caller;
    };

    void check(const Action& action, const EffectRules& rules)
    {
        const auto ban = std::ranges::find_if(rules.bans, [&](const auto& each) {
            // That is the async function's own mistake, whoever calls it.
            const bool drawsInTask = action.callee && action.callee->isAsync &&
                                     (each.effect == Effect::Draws || each.effect == Effect::ShowsWidget);
            return action.has(each.effect) && !drawsInTask;
        });
        // `Draw.Circle(Screen.Flip(p), ...)` is one mistake.
        if (ban == rules.bans.end() || isWithinLastReport(action.range))
            return;
        m_lastReport = action.range;
        m_diagnostics
            .report(problems::forbiddenEffect, action.range, rules.subject, deedOf(ban->effect), ban->advice,
                    quoteCode(m_sources, action.range))
            .notes = explain(action, ban->effect);
    }

    bool isWithinLastReport(SourceRange range) const
    {
        return range.file == m_lastReport.file && range.begin >= m_lastReport.begin &&
               range.end <= m_lastReport.end &&
               m_sources.locate(range).line == m_sources.locate(m_lastReport).line;
    }

    /// Whether there is no code of the game's to look into.
    bool isRootOf(Effect effect, const Action& action) const
    {
        return !action.callee || action.callee->declaredEffects.has(effect) ||
               m_sources.isInPrelude(action.callee->declaredAt);
    }

    /// A note for each link of a shortest chain of calls.
    std::vector<Diagnostic::Note> explain(const Action& first, Effect effect) const
    {
        std::vector<Link> links{{&first, 0}};
        std::unordered_set<const code::Function*> seen{first.callee};
        std::size_t last = 0;
        for (; !isRootOf(effect, *links[last].action); ++last) {
            for (const Action& action : m_facts.of(links[last].action->callee->body).actions) {
                if (action.has(effect) && (!action.callee || seen.insert(action.callee).second))
                    links.push_back({&action, last});
            }
        }

        std::vector<Diagnostic::Note> notes;
        for (std::size_t at = last; at != 0; at = links[at].caller) {
            const Action& action = *links[at].action;
            const std::string& caller = links[links[at].caller].action->callee->name;
            notes.push_back(
                {action.range, at == last ? fmt::format("'{}' does so here", caller)
                                          : fmt::format("'{}' calls '{}'", caller, action.callee->name)});
        }
        std::ranges::reverse(notes);
        if (notes.size() > longestChain)
            notes.erase(notes.begin() + longestChain - 1, notes.end() - 1);
        return notes;
    }

    /// Beyond this, the middle of a chain is left out.
    static constexpr std::size_t longestChain = 8;

    const Sources& m_sources;
    const ProgramFacts& m_facts;
    Diagnostics& m_diagnostics;
    SourceRange m_lastReport;
};

std::unordered_set<const code::Function*> calledFunctions(const Program& program, const ProgramFacts& facts)
{
    std::unordered_set<const code::Function*> called;
    const auto addCallsOf = [&](const code::Body& body) {
        for (const Action& action : facts.of(body).actions)
            called.insert(action.callee);
    };
    for (const code::Routine& routine : program.routines)
        addCallsOf(routine.body);
    for (const code::Function& function : program.functions)
        addCallsOf(function.body);
    return called;
}

} // namespace

void checkEffects(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    EffectChecker checker(program, facts, diagnostics);
    const std::unordered_set<const code::Function*> called = calledFunctions(program, facts);
    std::unordered_set<const code::Function*> handlerTasks;
    for (const code::Routine& routine : program.routines) {
        checker.checkRoutine(routine);
        handlerTasks.insert(routine.task);
        checker.checkInnerBlocks(routine.body);
    }
    for (const code::Function& function : program.functions) {
        if (function.isAsync && !handlerTasks.contains(&function))
            checker.checkAsyncFunction(function, called.contains(&function));
        checker.checkInnerBlocks(function.body);
    }
    for (const code::Function* function : program.interpolators)
        checker.checkInterpolator(*function);
}

} // namespace tidepool::analysis
