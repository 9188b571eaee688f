#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/lang/analysis/walker.h"
#include "core/lang/program/operands.h"

#include <algorithm>

// A few lines can stand for any amount of code, and the steps after checking follow calls on their own stack.

namespace tidepool::analysis {
namespace {

/// The plan holds a wait for each two systems that conflict.
constexpr std::size_t mostSystems = 4096;
/// Statements and operations that writing out blocks and awaits may add to a game.
constexpr std::int64_t mostAddedCode = 1'000'000;
constexpr std::int64_t deepestThroughCalls = 3000;

/// Some code as it is once the functions that take a block, or are awaited, are written out in it.
struct Extent {
    std::int64_t writtenNodes = 0;
    std::int64_t nodes = 0;
    /// Through every call.
    std::int64_t depth = 0;
    /// In how many places it runs its own Action, and how deep the deepest lies.
    std::int64_t runs = 0;
    std::int64_t runDepth = 0;
};

/// A function that is still being measured has nothing, so a recursion counts once.
using Extents = std::unordered_map<const code::Function*, Extent>;

class ExtentWalker : code::Walker {
public:
    static Extent measure(const code::Block& block, Extents& callees)
    {
        ExtentWalker walker(callees);
        walker.walk(block);
        return walker.m_extent;
    }

private:
    explicit ExtentWalker(Extents& callees) : m_callees(callees) {}

    bool enter(const code::Stmt& statement) override
    {
        countNode();
        if (std::holds_alternative<code::RunBlock>(statement.node))
            countRuns(1, nesting());
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        countNode();
        const auto* call = std::get_if<code::Call>(&expression.node);
        if (!call)
            return true;
        const Extent& callee = m_callees[call->callee];
        countInside(call->block || call->isAwaited ? callee.nodes : 0, nesting() + callee.depth);
        code::forEachOperand(expression, [this](const code::Expr& operand) { walk(operand); });
        if (call->block) {
            const Extent block = measure(*call->block, m_callees);
            const std::int64_t start = nesting() + callee.runDepth;
            m_extent.writtenNodes += block.writtenNodes;
            countInside(std::max<std::int64_t>(callee.runs, 1) * block.nodes, start + block.depth);
            if (block.runs > 0)
                countRuns(callee.runs * block.runs, start + block.runDepth);
        }
        return false;
    }

    void countNode()
    {
        ++m_extent.writtenNodes;
        countInside(1, nesting());
    }

    void countInside(std::int64_t nodes, std::int64_t depth)
    {
        m_extent.nodes = std::min(m_extent.nodes + nodes, countless);
        m_extent.depth = std::max(m_extent.depth, depth);
    }

    void countRuns(std::int64_t runs, std::int64_t depth)
    {
        m_extent.runs = std::min(m_extent.runs + runs, countless);
        m_extent.runDepth = std::max(m_extent.runDepth, depth);
    }

    /// Far past the limit, and small enough to square.
    static constexpr std::int64_t countless = std::int64_t{1} << 31;

    Extents& m_callees;
    Extent m_extent;
};

class ExtentRules {
public:
    ExtentRules(const ProgramFacts& facts, Diagnostics& diagnostics)
        : m_facts(facts), m_diagnostics(diagnostics)
    {}

    /// Callees first. Returns false once a limit is passed.
    bool check(const code::Function& start)
    {
        struct Visit {
            const code::Function* function;
            std::size_t nextAction = 0;
        };
        std::vector<Visit> path;
        if (m_extents.try_emplace(&start).second)
            path.push_back({&start});
        while (!path.empty()) {
            const code::Function& function = *path.back().function;
            const std::vector<BodyFacts::Action>& actions = m_facts.of(function.body).actions;
            if (path.back().nextAction < actions.size()) {
                const code::Function* callee = actions[path.back().nextAction++].callee;
                if (callee && m_extents.try_emplace(callee).second)
                    path.push_back({callee});
                continue;
            }
            path.pop_back();
            const Extent extent = ExtentWalker::measure(function.body.block, m_extents);
            m_extents[&function] = extent;
            if (!admit(extent, function.name, function.declaredAt))
                return false;
        }
        return true;
    }

    /// After every function.
    bool check(const code::Routine& routine)
    {
        return admit(ExtentWalker::measure(routine.body.block, m_extents), routine.displayName,
                     routine.declaredAt);
    }

private:
    bool admit(const Extent& extent, std::string_view name, SourceRange range)
    {
        m_addedCode += extent.nodes - extent.writtenNodes;
        if (m_addedCode > mostAddedCode)
            m_diagnostics.report(problems::tooMuchCode, range, name, mostAddedCode);
        else if (extent.depth > deepestThroughCalls)
            m_diagnostics.report(problems::callsTooDeep, range, name, deepestThroughCalls);
        return !m_diagnostics.hasErrors();
    }

    const ProgramFacts& m_facts;
    Diagnostics& m_diagnostics;
    Extents m_extents;
    std::int64_t m_addedCode = 0;
};

} // namespace

void checkSizes(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    if (program.systems.size() > mostSystems)
        diagnostics.report(problems::tooManySystems, program.systems[mostSystems]->declaredAt, mostSystems);
    if (diagnostics.hasErrors())
        return;
    ExtentRules rules(facts, diagnostics);
    for (const code::Function& function : program.functions) {
        if (!rules.check(function))
            return;
    }
    for (const code::Routine& routine : program.routines) {
        if (!rules.check(routine))
            return;
    }
}

} // namespace tidepool::analysis
