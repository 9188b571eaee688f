#include "core/lang/analysis/advice/finders.h"
#include "core/lang/analysis/ordering.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace tidepool::analysis {
namespace {

/// Tells whether the systems would keep their order without one rule. If they would, so would
/// every result, since the plan only ever gives the results of that order.
class OrderTrial {
public:
    explicit OrderTrial(const Program& program) : m_asWritten(program.systems)
    {
        std::ranges::sort(m_asWritten, {}, &code::Routine::index);
        m_placements = placementsOf(m_asWritten);
        m_order = findOrder(m_placements).items;
        for (const std::size_t item : m_order)
            m_lastWritten.push_back(m_lastWritten.empty() ? item : std::max(item, m_lastWritten.back()));
    }

    bool holdsWithout(SystemId owner, const OrderRule& rule, WaitBetween wait) const
    {
        // A system can only overtake one that is written after it.
        if (m_lastWritten[indexOf(wait.earlier)] < m_order[indexOf(wait.later)])
            return true;
        std::vector<Placement> placements = m_placements;
        std::erase_if(placements[m_order[indexOf(owner)]].rules,
                      [&](const OrderRule& each) { return each.range == rule.range; });
        return findOrder(placements).items == m_order;
    }

private:
    std::vector<const code::Routine*> m_asWritten;
    // The rest count systems as written.
    std::vector<Placement> m_placements;
    std::vector<std::size_t> m_order;
    /// For each place in the tick: the last written of the systems up to there.
    std::vector<std::size_t> m_lastWritten;
};

/// C may keep state that the plan knows nothing of, and only an attribute can guard that.
bool reachesC(const AdviceSubject& subject, const code::Routine& system)
{
    const std::vector<CDeclaration>& externs = subject.program.cDeclarations;
    if (externs.empty() || isInC(subject.program, system))
        return !externs.empty();
    std::vector<const code::Body*> bodies{&system.body};
    std::unordered_set<const code::Function*> seen;
    for (std::size_t next = 0; next < bodies.size(); ++next) {
        for (const BodyFacts::Action& action : subject.facts.of(*bodies[next]).actions) {
            if (!action.callee || !seen.insert(action.callee).second)
                continue;
            if (std::ranges::count(externs, action.callee, &CDeclaration::function) > 0)
                return true;
            bodies.push_back(&action.callee->body);
        }
    }
    return false;
}

std::string whyRuleIsRedundant(const Plan& plan, WaitBetween wait)
{
    const std::string& earlier = plan[wait.earlier].name;
    const std::string& later = plan[wait.later].name;
    if (plan.reasons(wait.earlier, wait.later).size() > 1)
        return fmt::format("{} waits for {} without it too.", later, earlier);
    if (const auto through = plan.findWait(wait.earlier, wait.later)->through)
        return fmt::format("{} waits for {} anyway, through {}.", later, earlier, plan[*through].name);
    return fmt::format("Neither of {0} and {1} can affect the other, and {0} keeps its place in the order "
                       "without it. They could run at the same time, with the same results.",
                       earlier, later);
}

} // namespace

void findRedundantOrder(const AdviceSubject& subject, std::vector<Finding>& findings)
{
    const Plan& plan = subject.plan;
    const OrderTrial trial(subject.program);
    for (const SystemId id : plan.ids()) {
        for (const OrderRule& rule : plan[id].placement.rules) {
            const auto* named = std::get_if<std::size_t>(&rule.other);
            if (!named || !subject.isOwn(rule.range))
                continue;
            const auto other = static_cast<SystemId>(*named);
            const WaitBetween wait{std::min(id, other), std::max(id, other)};
            if (!trial.holdsWithout(id, rule, wait) ||
                (reachesC(subject, subject.routineOf(id)) && reachesC(subject, subject.routineOf(other))))
                continue;

            SystemDescription system = plan[id];
            std::erase_if(system.placement.rules,
                          [&](const OrderRule& each) { return each.range == rule.range; });
            findings.push_back({{
                .kind = Advice::Kind::RedundantOrder,
                .system = id,
                .range = rule.range,
                .title = fmt::format("Remove [{}({})] from {}",
                                     rule.side == OrderRule::Side::After ? "After" : "Before",
                                     plan[other].name, system.name),
                .explanation = whyRuleIsRedundant(plan, wait),
                .revision = {{{id, system}}},
            }});
        }
    }
}

} // namespace tidepool::analysis
