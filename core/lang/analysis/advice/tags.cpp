#include "core/lang/analysis/advice/finders.h"
#include "core/lang/analysis/archetypes.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool::analysis {
namespace {

/// Skipping fewer rows costs less than moving entities between archetypes would.
constexpr std::size_t fewestRowsWorthSkipping = 256;

/// Whether the system needs the tag; nothing if it does not care.
std::optional<bool> wantsTag(const SystemDescription& system, const std::string& tag)
{
    const auto found = std::ranges::find(system.requirements, tag, &Requirement::component);
    return found == system.requirements.end() ? std::nullopt : std::optional(found->isWanted);
}

/// Each archetype whose entities may have the tag gets a twin whose entities do.
Revision withDenseTag(const Plan& plan, const std::string& tag)
{
    Revision revision{.archetypes = {plan.archetypes().begin(), plan.archetypes().end()}};
    std::map<std::uint32_t, std::uint32_t> twins;
    for (std::uint32_t index = 0; index < plan.archetypes().size(); ++index) {
        if (std::erase(revision.archetypes[index].sparseComponents, tag) == 0)
            continue;
        ArchetypeDescription twin = revision.archetypes[index];
        twin.components.push_back(tag);
        twins[index] = static_cast<std::uint32_t>(revision.archetypes.size());
        revision.archetypes.push_back(std::move(twin));
    }

    for (const SystemId id : plan.ids()) {
        SystemDescription system = plan[id];
        const std::optional<bool> wants = wantsTag(system, tag);
        if (wants == true)
            system.archetypes.clear();
        for (const std::uint32_t archetype : plan[id].archetypes) {
            if (wants != false && twins.contains(archetype))
                system.archetypes.push_back(twins.at(archetype));
        }
        for (Requirement& requirement : system.requirements)
            requirement.isSparse &= requirement.component != tag;
        if (wants || system.archetypes != plan[id].archetypes)
            revision.systems.emplace(id, std::move(system));
    }
    return revision;
}

/// For each system that filters on the tag and skips most of its rows: the share of them that it
/// would still scan. Where several filters skip rows, each is taken to skip as many.
std::map<SystemId, double> sharesStillScanned(const AdviceSubject& subject, const std::string& tag)
{
    std::map<SystemId, double> shares;
    for (std::size_t index = 0; index < subject.costs.systems.size(); ++index) {
        const auto id = static_cast<SystemId>(index);
        const auto& [work, scanned, matched] = subject.costs.systems[index];
        if (!wantsTag(subject.plan[id], tag) || scanned <= matched * 2 ||
            scanned - matched < fewestRowsWorthSkipping)
            continue;
        const auto filterCount =
            std::ranges::count(subject.plan[id].requirements, true, &Requirement::isSparse) +
            std::ranges::count_if(subject.routineOf(id).parameters, &code::RoutineParameter::isSceneFilter);
        const double skipped = static_cast<double>(scanned - matched) / static_cast<double>(scanned);
        shares[id] = 1 - skipped / static_cast<double>(filterCount);
    }
    return shares;
}

std::optional<Finding> adviseDense(const AdviceSubject& subject, const Type& tag)
{
    const Plan& plan = subject.plan;
    Finding finding{{.kind = Advice::Kind::SparseTag,
                     .range = tag.declaredAt,
                     .title = fmt::format("Mark {} [Dense]", tag.name)},
                    sharesStillScanned(subject, tag.name)};
    const auto isExcludedBy = [&](SystemId id) { return wantsTag(plan[id], tag.name) == false; };
    if (finding.workKept.empty() && std::ranges::none_of(plan.ids(), isExcludedBy))
        return std::nullopt;

    Advice& advice = finding.advice;
    advice.revision = withDenseTag(plan, tag.name);
    if (advice.revision.archetypes.size() > maxArchetypes)
        return std::nullopt;
    if (!finding.workKept.empty()) {
        advice.system = finding.workKept.begin()->first;
        const SystemCosts::System& cost = subject.costs.systems[indexOf(advice.system)];
        advice.explanation = fmt::format("{} is sparse, so {} scans {} rows to find {}.", tag.name,
                                         plan[advice.system].name, cost.rowsScanned, cost.rowsMatched);
    } else if (const auto removed = advice.revision.waitsRemovedFrom(plan); !removed.empty()) {
        advice.system = removed.front().later;
        advice.explanation =
            fmt::format("{} is sparse, so filtering on it does not part {} from {}.", tag.name,
                        plan[advice.system].name, plan[removed.front().earlier].name);
    } else {
        return std::nullopt;
    }
    advice.explanation += " A dense tag keeps its entities apart, but costs more to add and remove.";
    return finding;
}

} // namespace

void findCostlySparseTags(const AdviceSubject& subject, std::vector<Finding>& findings)
{
    for (const Program::Component& component : subject.program.components) {
        const Type& type = *component.type;
        if (!component.isSparse || !type.fields.empty() || !subject.isOwn(type.declaredAt))
            continue;
        if (std::optional<Finding> finding = adviseDense(subject, type))
            findings.push_back(std::move(*finding));
    }
}

} // namespace tidepool::analysis
