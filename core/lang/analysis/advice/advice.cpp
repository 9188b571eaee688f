#include "core/lang/analysis/advice.h"

#include "core/lang/analysis/advice/finders.h"
#include "core/schedule/critical_path.h"
#include "core/schedule/wording.h"

#include <algorithm>
#include <tuple>

namespace tidepool::analysis {
namespace {

using std::chrono::nanoseconds;

/// The longest path through a plan, for one measure of its systems, and what a change takes off it.
class LongestPath {
public:
    LongestPath(const Plan& plan, std::vector<nanoseconds> lengths)
        : m_plan(plan), m_lengths(std::move(lengths)), m_path(findCriticalPath(plan, m_lengths))
    {}

    nanoseconds savedBy(std::span<const WaitBetween> removed,
                        const std::map<SystemId, nanoseconds>& newLengths = {}) const
    {
        // Most changes leave the path whole, and need no search.
        const auto isCut = [&](WaitBetween wait) { return m_path.contains(wait); };
        const auto isShortened = [&](const auto& each) { return m_path.contains(each.first); };
        if (std::ranges::none_of(removed, isCut) && std::ranges::none_of(newLengths, isShortened))
            return {};
        std::vector<nanoseconds> lengths = m_lengths;
        for (const auto& [system, length] : newLengths)
            lengths[indexOf(system)] = length;
        return m_path.length - findCriticalPath(m_plan, lengths, removed).length;
    }

private:
    const Plan& m_plan;
    std::vector<nanoseconds> m_lengths;
    CriticalPath m_path;
};

std::vector<nanoseconds> durationsOf(const Plan& plan, const SystemCosts& costs)
{
    std::vector<nanoseconds> durations;
    for (const SystemId system : plan.ids())
        durations.push_back(
            expectedDuration(plan[system], costs.systems[indexOf(system)].work, costs.threads));
    return durations;
}

/// Of the systems that would change.
std::map<SystemId, nanoseconds> durationsAfter(const Finding& finding, const SystemCosts& costs)
{
    std::map<SystemId, nanoseconds> durations;
    for (const auto& [system, description] : finding.advice.revision.systems) {
        nanoseconds work = costs.systems[indexOf(system)].work;
        if (const auto kept = finding.workKept.find(system); kept != finding.workKept.end())
            work = std::chrono::round<nanoseconds>(work * kept->second);
        // Less work may be cut into fewer slices, which must not read as a loss.
        durations[system] =
            std::min(expectedDuration(description, work, costs.threads),
                     expectedDuration(description, costs.systems[indexOf(system)].work, costs.threads));
    }
    return durations;
}

} // namespace
} // namespace tidepool::analysis

namespace tidepool {

std::vector<Advice> adviseOn(const Program& program, const Plan& plan, const SystemCosts& costs)
{
    using namespace analysis;
    const SystemCosts none;
    const bool isMeasured = !costs.systems.empty() && costs.systems.size() == plan.size();
    const ProgramFacts facts(program);
    const AdviceSubject subject{program, facts, plan, isMeasured ? costs : none};
    std::vector<Finding> findings;
    for (const auto find : {findWastefulParameters, findSeparateFields, findRedundantOrder,
                            findSingleThreaded, findCostlySparseTags})
        find(subject, findings);

    // Where every system takes one unit of time, the longest path counts the stages.
    const LongestPath stages(plan, std::vector(plan.size(), std::chrono::nanoseconds(1)));
    std::optional<LongestPath> time;
    if (isMeasured)
        time.emplace(plan, durationsOf(plan, costs));

    std::vector<Advice> all;
    all.reserve(findings.size());
    for (Finding& finding : findings) {
        Advice& advice = finding.advice;
        advice.waitsRemoved = advice.revision.waitsRemovedFrom(plan);
        advice.stagesSaved = static_cast<int>(stages.savedBy(advice.waitsRemoved).count());
        if (time)
            advice.saving = time->savedBy(advice.waitsRemoved, durationsAfter(finding, costs));
        all.push_back(std::move(advice));
    }
    std::ranges::stable_sort(all, std::greater(), [](const Advice& advice) {
        return std::tuple(advice.saving, advice.stagesSaved, advice.waitsRemoved.size());
    });
    return all;
}

std::string describeGain(const Advice& advice)
{
    if (advice.waitsRemoved.empty())
        return {};
    std::string text = "removes " + countInProse(advice.waitsRemoved.size(), "wait");
    if (advice.stagesSaved > 0)
        text += " and " + countInProse(static_cast<std::size_t>(advice.stagesSaved), "stage");
    return text;
}

} // namespace tidepool
