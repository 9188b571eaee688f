#include "editor/schedule/graph/diagram_filter.h"

#include "editor/schedule/graph/wait_arrow.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::size_t mostImpliedArrows = 1000;

class WaitSieve {
public:
    WaitSieve(const Plan& plan, const DiagramFilter& filter)
        : m_plan(plan), m_filter(filter), m_focus(findSystemNamed(plan, filter.focus))
    {}

    PlanExcerpt sift() &&
    {
        std::vector<bool> hasArrow(m_plan.size());
        for (const SystemId system : m_plan.ids())
            addWaitsOf(system);
        for (const WaitBetween wait : m_excerpt.waits)
            hasArrow[indexOf(wait.earlier)] = hasArrow[indexOf(wait.later)] = true;
        for (const SystemId system : m_plan.ids()) {
            if (m_focus ? system == m_focus || hasArrow[indexOf(system)] : touchesSubject(system))
                m_excerpt.systems.push_back(system);
        }
        return std::move(m_excerpt);
    }

private:
    bool touchesSubject(SystemId system) const
    {
        return m_filter.subject.empty() ||
               std::ranges::any_of(m_plan[system].accesses, [&](const Access& access) {
                   return access.resource.name == m_filter.subject;
               });
    }

    void addWaitsOf(SystemId later)
    {
        if (!touchesSubject(later))
            return;
        std::vector<SystemId> drawn;
        const std::span<const Wait> waits = m_plan.waits(later);
        for (auto each = waits.rbegin(); each != waits.rend(); ++each) {
            const WaitBetween wait{each->on, later};
            if (m_focus && wait.earlier != m_focus && later != m_focus)
                continue;
            if (!m_filter.subject.empty() && !isWaitOver(m_plan, wait, m_filter.subject))
                continue;
            if (each->through && isImpliedOnShow(wait, drawn) && !takeImplied(wait))
                continue;
            drawn.push_back(wait.earlier);
            m_excerpt.waits.push_back(wait);
        }
    }

    /// With one subject on show, the waits that imply this one may be hidden themselves.
    bool isImpliedOnShow(WaitBetween wait, const std::vector<SystemId>& drawn) const
    {
        return m_filter.subject.empty() || std::ranges::any_of(drawn, [&](SystemId between) {
                   return isWaitOver(m_plan, {wait.earlier, between}, m_filter.subject);
               });
    }

    bool takeImplied(WaitBetween wait)
    {
        if (!m_filter.showsImplied || m_excerpt.lacksImplied)
            return false;
        // That every system of a phase waits for all of the phases before it, the bands say.
        if (m_plan.reasons(wait.earlier, wait.later).front().kind == Reason::Kind::Phases)
            return false;
        m_excerpt.lacksImplied = ++m_impliedCount > mostImpliedArrows;
        return !m_excerpt.lacksImplied;
    }

    const Plan& m_plan;
    const DiagramFilter& m_filter;
    std::optional<SystemId> m_focus;
    std::size_t m_impliedCount = 0;
    PlanExcerpt m_excerpt;
};

} // namespace

PlanExcerpt applyFilter(const Plan& plan, const DiagramFilter& filter)
{
    return WaitSieve(plan, filter).sift();
}

std::optional<SystemId> findSystemNamed(const Plan& plan, const std::string& name)
{
    for (const SystemId system : plan.ids()) {
        if (plan[system].name == name)
            return system;
    }
    return std::nullopt;
}

} // namespace tidepool
