#include "core/library/systems/planning.h"

#include "core/library/systems/possible_archetypes.h"

#include <fmt/format.h>

#include <set>

namespace tidepool::ecs::detail {
namespace {

/// A compiler that knows no column gives 0.
std::uint32_t countBefore(std::uint32_t lineOrColumn)
{
    return lineOrColumn > 0 ? lineOrColumn - 1 : 0;
}

class Planner {
public:
    explicit Planner(const SystemList& list) : m_list(list)
    {
        for (const SystemEntry& entry : list.entries) {
            for (const Access& singleton : entry.signature.singletons)
                m_singletons.insert(singleton.type);
        }
    }

    PlannedSystems plan() &&
    {
        std::vector<Placement> placements;
        placements.reserve(m_list.entries.size());
        for (const SystemEntry& entry : m_list.entries)
            placements.push_back(placementOf(entry));
        const Order order = findOrder(placements);
        if (!order.loop.empty())
            refuseLoop(order.loop);
        renumber(placements, order.items);

        std::vector<SystemDescription> descriptions;
        std::vector<const Signature*> signatures;
        for (const std::size_t item : order.items) {
            const SystemEntry& entry = m_list.entries[item];
            descriptions.push_back(describeSystem(entry, std::move(placements[item])));
            signatures.push_back(&entry.signature);
            m_result.entries.push_back(&entry);
        }
        std::vector<ArchetypeDescription> archetypes = findPossibleArchetypes(signatures, descriptions);
        m_result.plan = std::make_shared<const Plan>(std::move(descriptions), std::move(archetypes));
        m_result.changeCount = m_list.changeCount;
        return std::move(m_result);
    }

private:
    SystemList::Named resolve(const SystemEntry& entry, std::string_view name, std::source_location place,
                              bool mustBePhase) const
    {
        const auto fits = [&](const auto& named) {
            return !mustBePhase || std::holds_alternative<Phase>(named);
        };
        if (const auto found = m_list.names.find(name); found != m_list.names.end() && fits(found->second))
            return found->second;
        std::vector<std::string_view> known;
        for (const auto& [other, named] : m_list.names) {
            if (fits(named) && other != entry.name)
                known.push_back(other);
        }
        throw Error(Problem::BadSchedule,
                    fmt::format("{}: '{}' names '{}', but the schedule has no such {}{}{}",
                                describePlace(place), entry.name, name,
                                mustBePhase ? "phase" : "system or phase", known.empty() ? "" : ": it has ",
                                fmt::join(known, ", ")));
    }

    Placement placementOf(const SystemEntry& entry)
    {
        Placement placement;
        for (const SystemEntry::Rule& rule : entry.rules) {
            placement.rules.push_back(
                {rule.side, resolve(entry, rule.other, rule.place, false), m_result.places.add(rule.place)});
        }
        if (const auto& membership = entry.membership) {
            placement.phase = std::get<Phase>(resolve(entry, membership->phase, membership->place, true));
            placement.offset = membership->offset;
            placement.phaseRange = m_result.places.add(membership->place);
        }
        return placement;
    }

    [[noreturn]] void refuseLoop(const std::vector<LoopStep>& loop) const
    {
        std::string message = "the order of the systems is a cycle:";
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const Precedence& why = loop[index].why;
            const SourceRange range = why.earlierRange.isSomewhere() ? why.earlierRange : why.laterRange;
            message += fmt::format("\n{}: '{}' must run before '{}'{}", describePlace(m_result.places[range]),
                                   m_list.entries[loop[index].item].name,
                                   m_list.entries[loop[(index + 1) % loop.size()].item].name,
                                   why.cause == Precedence::Cause::Phases ? ", by their phases" : "");
        }
        throw Error(Problem::BadSchedule, message);
    }

    /// A plan's rules count in tick order.
    static void renumber(std::span<Placement> placements, std::span<const std::size_t> order)
    {
        std::vector<std::size_t> turns(order.size());
        for (std::size_t turn = 0; turn < order.size(); ++turn)
            turns[order[turn]] = turn;
        for (Placement& placement : placements) {
            for (OrderRule& rule : placement.rules) {
                if (auto* other = std::get_if<std::size_t>(&rule.other))
                    *other = turns[*other];
            }
        }
    }

    SystemDescription describeSystem(const SystemEntry& entry, Placement placement)
    {
        SystemDescription system{.name = entry.name,
                                 .declaredAt = m_result.places.add(entry.place),
                                 .placement = std::move(placement),
                                 .isPerEntity = entry.signature.isPerEntity};
        constexpr auto parameter = tidepool::Access::Route::Parameter;
        for (std::size_t index = 0; index < entry.signature.columns.size(); ++index) {
            addAccess(system, entry.signature.columns[index], parameter);
            addAccess(system, entry.signature.singletons[index], parameter);
        }
        for (const Access& lookup : entry.signature.lookups)
            addAccess(system, lookup, tidepool::Access::Route::World);
        return system;
    }

    void addAccess(SystemDescription& system, const Access& access, tidepool::Access::Route route)
    {
        if (!access.type)
            return;
        // However other systems reach a singleton, they must meet those that take it as one.
        const auto kind =
            m_singletons.contains(access.type) ? Resource::Kind::Singleton : Resource::Kind::Component;
        const auto id =
            m_ids.try_emplace(access.type, static_cast<std::uint32_t>(m_ids.size())).first->second;
        using enum tidepool::Access::Mode;
        system.accesses.push_back({.resource = {kind, id, std::string(nameOf(*access.type))},
                                   .mode = access.isWritten ? Write : Read,
                                   .route = route,
                                   .range = system.declaredAt});
    }

    const SystemList& m_list;
    std::set<const ComponentType*> m_singletons;
    std::map<const ComponentType*, std::uint32_t> m_ids;
    PlannedSystems m_result;
};

} // namespace

SourceRange CodePlaces::add(std::source_location place)
{
    m_places.push_back(place);
    const std::uint32_t offset = countBefore(place.line()) + countBefore(place.column());
    return {static_cast<FileId>(m_places.size() - 1), offset, offset};
}

std::source_location CodePlaces::operator[](SourceRange range) const
{
    return m_places.at(static_cast<std::size_t>(range.file));
}

Sources CodePlaces::sources() const
{
    Sources blanks;
    for (const std::source_location& place : m_places) {
        blanks.add(place.file_name(), std::string(countBefore(place.line()), '\n') +
                                          std::string(countBefore(place.column()), ' '));
    }
    return blanks;
}

PlannedSystems planSystems(const SystemList& list)
{
    return Planner(list).plan();
}

} // namespace tidepool::ecs::detail
