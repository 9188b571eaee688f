#include "core/lang/analysis/parameter_flow.h"
#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/lang/analysis/walker.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace tidepool::analysis {
namespace {

struct Awaiting {
    const code::Function* callee;
    SourceRange range;
};

/// By the function that they stand in.
using Awaits = std::unordered_map<const code::Function*, std::vector<Awaiting>>;

/// `world.Edit` stores its copy back as the block ends, which after a wait would undo what others wrote.
bool isEditBlock(const code::If& branch)
{
    return std::ranges::any_of(branch.whenTrue.statements, [](const code::Stmt& statement) {
        const auto* deferred = std::get_if<code::Defer>(&statement.node);
        return deferred && std::holds_alternative<code::ComponentCall>(deferred->call->node);
    });
}

/// Reports async calls that stand in the wrong place, in one body.
class AsyncCallChecker final : public code::Walker {
public:
    /// `function` is null for a routine.
    AsyncCallChecker(const Sources& sources, const code::Function* function, Awaits& awaits,
                     Diagnostics& diagnostics)
        : m_sources(sources), m_function(function), m_awaits(awaits), m_diagnostics(diagnostics)
    {}

private:
    bool enter(const code::Stmt& statement) override
    {
        if (const auto* evaluate = std::get_if<code::Evaluate>(&statement.node)) {
            m_unusedValues.insert(evaluate->expression.get());
        } else if (const auto* loop = std::get_if<code::Loop>(&statement.node)) {
            m_unusedValues.insert(loop->step.get());
        } else if (const auto* sort = std::get_if<code::Sort>(&statement.node)) {
            walk(*sort->list);
            walkBlock(sort->comesFirst, "Sort");
            return false;
        } else if (const auto* branch = std::get_if<code::If>(&statement.node);
                   branch && isEditBlock(*branch)) {
            walkBlock(branch->whenTrue, "Edit");
            return false;
        }
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        const auto* call = std::get_if<code::Call>(&expression.node);
        if (!call)
            return true;
        if (call->callee->isAsync)
            checkAsyncCall(*call, expression);
        for (const code::Call::Argument& argument : call->arguments)
            walk(*argument.value);
        if (call->block)
            walkBlock(*call->block, call->callee->name);
        return false;
    }

    void walkBlock(const code::Block& block, std::string_view owner)
    {
        const std::string_view outer = std::exchange(m_blockOwner, owner);
        walk(block);
        m_blockOwner = outer;
    }

    void checkAsyncCall(const code::Call& call, const code::Expr& expression)
    {
        const code::Function& callee = *call.callee;
        if (call.isAwaited && !m_blockOwner.empty())
            m_diagnostics.report(problems::awaitInBlock, expression.range, m_blockOwner);
        else if (call.isAwaited)
            m_awaits[m_function].push_back({&callee, expression.range});
        else if (m_sources.isInPrelude(callee.declaredAt))
            m_diagnostics.report(problems::waitNotAwaited, expression.range, callee.name);
        else if (!m_unusedValues.contains(&expression))
            m_diagnostics.report(problems::valueNotAwaited, expression.range, callee.name);
    }

    const Sources& m_sources;
    const code::Function* m_function;
    Awaits& m_awaits;
    Diagnostics& m_diagnostics;
    std::unordered_set<const code::Expr*> m_unusedValues;
    /// The function whose block is being walked; empty outside any.
    std::string_view m_blockOwner;
};

/// What a task fetches again must come from a routine's own parameter, through any number of calls.
void checkFetchedArguments(const Program& program, Diagnostics& diagnostics)
{
    std::unordered_set<const code::Variable*> parameters;
    MarkedVariables fetched;
    for (const code::Function& function : program.functions) {
        for (const code::Function::Parameter& parameter : function.parameters) {
            parameters.insert(parameter.variable);
            if (parameter.isFetched)
                fetched.emplace(parameter.variable, parameter.variable->declaredAt);
        }
    }
    for (const code::Routine& routine : program.routines) {
        for (const code::RoutineParameter& parameter : routine.parameters)
            parameters.insert(parameter.variable);
    }

    const ParameterFlow flow(program);
    flow.spreadToCallers(fetched);
    for (const auto& [argument, parameter, range] : flow.handovers()) {
        if (fetched.contains(parameter) && !(argument && parameters.contains(argument)))
            diagnostics.report(problems::notOwnParameter, range, parameter->type->name)
                .notes.push_back({fetched.at(parameter), "it goes to a task here"});
    }
}

/// An awaited function is written out inside its caller, so awaits must neither loop nor multiply without
/// end.
void checkAwaitChains(const Program& program, Awaits& allAwaits, Diagnostics& diagnostics)
{
    constexpr std::size_t mostAwaits = 5000;
    constexpr std::size_t deepestAwait = 100;
    struct Visit {
        bool isDone = false;
        std::size_t next = 0;
        std::size_t awaits = 0;
        std::size_t depth = 0;
    };
    std::unordered_map<const code::Function*, Visit> visits;
    for (const code::Function& start : program.functions) {
        if (!start.isAsync || !visits.try_emplace(&start).second)
            continue;
        for (std::vector<const code::Function*> path{&start}; !path.empty();) {
            const code::Function& function = *path.back();
            Visit& visit = visits[&function];
            const std::vector<Awaiting>& awaits = allAwaits[&function];
            if (visit.next == awaits.size()) {
                if (visit.awaits > mostAwaits || visit.depth > deepestAwait) {
                    diagnostics.report(problems::tooManyAwaits, function.declaredAt, function.name,
                                       mostAwaits, deepestAwait);
                    return;
                }
                visit.isDone = true;
                path.pop_back();
                continue;
            }
            const Awaiting& await = awaits[visit.next];
            const auto [callee, isNew] = visits.try_emplace(await.callee);
            if (isNew) {
                path.push_back(await.callee);
                continue;
            }
            ++visit.next;
            if (!callee->second.isDone) {
                diagnostics.report(problems::awaitsItself, await.range, await.callee->name);
                continue;
            }
            visit.awaits += 1 + callee->second.awaits;
            visit.depth = std::max(visit.depth, 1 + callee->second.depth);
        }
    }
}

} // namespace

void checkTasks(const Program& program, Diagnostics& diagnostics)
{
    if (std::ranges::none_of(program.functions, &code::Function::isAsync))
        return;
    Awaits awaits;
    for (const code::Function& function : program.functions)
        AsyncCallChecker(*program.sources, &function, awaits, diagnostics).walk(function.body.block);
    for (const code::Routine& routine : program.routines)
        AsyncCallChecker(*program.sources, nullptr, awaits, diagnostics).walk(routine.body.block);
    checkFetchedArguments(program, diagnostics);
    checkAwaitChains(program, awaits, diagnostics);
}

} // namespace tidepool::analysis
