#include "core/schedule/relation.h"

#include "core/schedule/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

constexpr std::size_t mostArchetypesTold = 4;

std::vector<SystemId> shortestChain(const Plan& plan, SystemId earlier, SystemId later)
{
    // Breadth first, back from the later one. Each entry leads one step towards it.
    std::map<SystemId, SystemId> heldUp;
    std::vector<SystemId> queue{later};
    for (std::size_t next = 0; !heldUp.contains(earlier); ++next) {
        const SystemId system = queue[next];
        for (const Wait& wait : plan.waits(system)) {
            const bool isOnTheWay = wait.on == earlier || plan.runsAfter(wait.on, earlier);
            if (isOnTheWay && heldUp.emplace(wait.on, system).second)
                queue.push_back(wait.on);
        }
    }
    std::vector<SystemId> chain{earlier};
    while (chain.back() != later)
        chain.push_back(heldUp.at(chain.back()));
    return chain;
}

void addOnce(std::vector<std::string>& names, const std::string& name)
{
    if (std::ranges::find(names, name) == names.end())
        names.push_back(name);
}

/// `reads x and y, and writes x`
std::string describeFields(const SystemDescription& system, const Resource& resource)
{
    std::vector<std::string> read;
    std::vector<std::string> written;
    for (const Access& access : system.accesses) {
        if (access.resource != resource)
            continue;
        for (const std::string& field : access.fieldsRead)
            addOnce(read, field);
        for (const std::string& field : access.fieldsWritten)
            addOnce(written, field);
    }
    if (written.empty())
        return read.empty() ? "touches no field" : "reads " + listInProse(read);
    std::erase_if(read, [&](const std::string& field) { return std::ranges::count(written, field) > 0; });
    return "writes " + listInProse(written) + (read.empty() ? "" : ", and reads " + listInProse(read));
}

Sentence describeOrigin(const ArchetypeOrigin& origin)
{
    using enum ArchetypeOrigin::Kind;
    switch (origin.kind) {
    case Spawn: return Sentence().add("a Spawn", origin.range);
    case Scene: return Sentence().add("the scene " + origin.subject, origin.range);
    case SceneEntity: return Sentence().add("the scene entity " + origin.subject, origin.range);
    case Add: return Sentence().add(fmt::format("an Add({})", origin.subject), origin.range);
    case Remove: return Sentence().add(fmt::format("a Remove({})", origin.subject), origin.range);
    case Edit:
    case Unknown: break;
    }
    return Sentence().add("a live edit");
}

/// Puts into words how one system stands to a later one.
class PairTeller {
public:
    PairTeller(const Plan& plan, SystemId earlier, SystemId later, std::vector<Sentence>& told)
        : m_plan(plan),
          m_ids{earlier, later},
          m_earlier(plan[earlier]),
          m_later(plan[later]),
          m_reasons(plan.reasons(earlier, later)),
          m_told(told)
    {}

    void tellCauses()
    {
        Sentence& sentence = start(fmt::format("{} waits for {} because ", m_later.name, m_earlier.name));
        for (const Reason& reason : m_reasons)
            sentence.add(&reason == &m_reasons.front() ? "" : "; and ").add(clauseOf(reason));
        sentence.add(".");
    }

    void tellDetails()
    {
        std::vector<Resource> told;
        bool dependsOnArchetypes = false;
        for (const Reason& reason : m_reasons) {
            const Access* access = reason.later.access;
            if (!access || std::ranges::count(told, access->resource) > 0)
                continue;
            told.push_back(access->resource);
            start(fmt::format("Of {}, {} {}; {} {}.", access->resource.phrase(), m_earlier.name,
                              describeFields(m_earlier, access->resource), m_later.name,
                              describeFields(m_later, access->resource)));
            if (reason.earlier.access->reachesAnyEntity())
                tellReach(m_earlier, *reason.earlier.access);
            else if (access->reachesAnyEntity())
                tellReach(m_later, *access);
            else
                dependsOnArchetypes |= access->resource.kind != Resource::Kind::Singleton;
        }
        if (dependsOnArchetypes) {
            tellSharedArchetypes();
            tellSparseFilter();
        }
        if (const auto through = m_plan.findWait(m_ids.earlier, m_ids.later)->through)
            start(fmt::format("It would wait anyway, through {}.", m_plan[*through].name));
    }

    void tellWhatPartsThem()
    {
        start(fmt::format("{} and {} may run at the same time.", m_earlier.name, m_later.name));
        std::vector<std::string> read;
        std::vector<std::string> written;
        for (const Access& first : m_earlier.accesses) {
            for (const Access& second : m_later.accesses) {
                if (first.resource == second.resource)
                    addOnce(first.isWrite() || second.isWrite() ? written : read, first.resource.phrase());
            }
        }
        std::erase_if(read, [&](const std::string& name) { return std::ranges::count(written, name) > 0; });
        if (read.empty() && written.empty())
            start("They have no data in common.");
        if (!written.empty())
            start(fmt::format("Both use {}, but never of the same entity: ", listInProse(written)))
                .add(whyNoEntityFitsBoth())
                .add(".");
        if (!read.empty())
            start(fmt::format("Both only read {}.", listInProse(read)));
        if (m_earlier.spawnsAt && m_later.spawnsAt)
            start(fmt::format("Both spawn, but the entities of {} get their ids once it is done.",
                              m_later.name));
    }

private:
    Sentence& start(std::string text) { return m_told.emplace_back().add(std::move(text)); }

    Sentence clauseOf(const Reason& reason) const
    {
        const Sentence first = Sentence().add(m_earlier.name, reason.earlier.range);
        const Sentence second = Sentence().add(m_later.name, reason.later.range);
        const auto both = [&](const std::string& deed) {
            return Sentence(first).add(" and ").add(second).add(" " + deed);
        };
        const auto inTurn = [&](const char* firstVerb, const char* secondVerb) {
            return Sentence(first)
                .add(fmt::format(" {} {}, which ", firstVerb, reason.later.access->resource.phrase()))
                .add(second)
                .add(fmt::format(" {}", secondVerb));
        };
        using enum Reason::Kind;
        switch (reason.kind) {
        case BothSpawn: return both("both spawn, and entities get their ids in order");
        case Tasks: return both("must start their tasks and spawns in order");
        case BothWrite: return both("both write " + reason.later.access->resource.phrase());
        case ReadThenWrite: return inTurn("reads", "writes");
        case WriteThenRead: return inTurn("writes", "reads");
        case After: return Sentence(second).add(fmt::format(" has [After({})]", m_earlier.name));
        case Before: return Sentence(first).add(fmt::format(" has [Before({})]", m_later.name));
        case Phases: break;
        }
        return Sentence().add("the order of phases puts ").add(first).add(" before ").add(second);
    }

    void tellReach(const SystemDescription& system, const Access& access)
    {
        start(fmt::format("{} reaches any entity's {} through {}, so no filter can part them.", system.name,
                          access.resource.phrase(),
                          access.route == Access::Route::World ? "World" : "a query"));
    }

    void tellSharedArchetypes()
    {
        const std::vector<std::uint32_t> shared = m_plan.sharedArchetypes(m_ids.earlier, m_ids.later);
        for (std::size_t i = 0; i < std::min(shared.size(), mostArchetypesTold); ++i) {
            const std::span<const ArchetypeDescription> all = m_plan.archetypes();
            if (shared[i] >= all.size() || all[shared[i]].origin.kind == ArchetypeOrigin::Kind::Unknown) {
                start("There are too many archetypes to tell apart, so any two systems count as meeting.");
                return;
            }
            const ArchetypeDescription& archetype = all[shared[i]];
            start(fmt::format("{} for entities with {}, which ", i == 0 ? "Both run" : "Also",
                              archetype.components.empty() ? "only sparse components"
                                                           : listInProse(archetype.components)))
                .add(describeOrigin(archetype.origin))
                .add(" makes.");
        }
        if (shared.size() > mostArchetypesTold)
            start(fmt::format("They share {}.",
                              countInProse(shared.size() - mostArchetypesTold, "more archetype")));
    }

    /// A component that one needs and the other excludes, as each of them names it.
    std::optional<std::pair<Requirement, Requirement>> findOpposites(bool isSparse) const
    {
        for (const Requirement& first : m_earlier.requirements) {
            for (const Requirement& second : m_later.requirements) {
                if (first.component == second.component && first.isWanted != second.isWanted &&
                    first.isSparse == isSparse)
                    return std::pair(first, second);
            }
        }
        return std::nullopt;
    }

    void tellSparseFilter()
    {
        if (const auto opposites = findOpposites(true)) {
            start("Filtering on ")
                .add(opposites->second.component, opposites->second.range)
                .add(" does not part them: it is sparse, so entities with and without it are stored "
                     "together.");
        }
    }

    Sentence whyNoEntityFitsBoth() const
    {
        if (const auto opposites = findOpposites(false)) {
            const auto& [first, second] = *opposites;
            const auto verb = [](const Requirement& each) { return each.isWanted ? "needs" : "excludes"; };
            return Sentence()
                .add(m_earlier.name, first.range)
                .add(fmt::format(" {} {}, which ", verb(first), first.component))
                .add(m_later.name, second.range)
                .add(fmt::format(" {}", verb(second)));
        }
        std::vector<std::string> wanted;
        std::vector<std::string> unwanted;
        for (const SystemDescription* system : {&m_earlier, &m_later}) {
            for (const Requirement& requirement : system->requirements) {
                if (!requirement.isSparse)
                    addOnce(requirement.isWanted ? wanted : unwanted, requirement.component);
            }
        }
        return Sentence().add(fmt::format("nothing makes one with {}{}", listInProse(wanted),
                                          unwanted.empty() ? "" : ", and without " + listInProse(unwanted)));
    }

    const Plan& m_plan;
    WaitBetween m_ids;
    const SystemDescription& m_earlier;
    const SystemDescription& m_later;
    std::vector<Reason> m_reasons;
    std::vector<Sentence>& m_told;
};

void tellChain(const Plan& plan, std::span<const SystemId> chain, std::vector<Sentence>& told)
{
    std::vector<std::string> between;
    for (const SystemId system : chain.subspan(1, chain.size() - 2))
        between.push_back(plan[system].name);
    told.emplace_back().add(fmt::format("{} waits for {} only through {}.", plan[chain.back()].name,
                                        plan[chain.front()].name, listInProse(between)));
    for (std::size_t link = 1; link < chain.size(); ++link)
        PairTeller(plan, chain[link - 1], chain[link], told).tellCauses();
}

} // namespace

Relation relate(const Plan& plan, SystemId first, SystemId second)
{
    const auto [earlier, later] = std::minmax(first, second);
    if (!plan.runsAfter(later, earlier))
        return {Relation::Kind::Alongside, earlier, later, {}};
    return {plan.findWait(earlier, later) ? Relation::Kind::Direct : Relation::Kind::Chain, earlier, later,
            shortestChain(plan, earlier, later)};
}

std::vector<Sentence> explain(const Plan& plan, const Relation& relation)
{
    std::vector<Sentence> told;
    PairTeller pair(plan, relation.earlier, relation.later, told);
    switch (relation.kind) {
    case Relation::Kind::Direct:
        pair.tellCauses();
        pair.tellDetails();
        break;
    case Relation::Kind::Chain: tellChain(plan, relation.chain, told); break;
    case Relation::Kind::Alongside: pair.tellWhatPartsThem(); break;
    }
    return told;
}

} // namespace tidepool
