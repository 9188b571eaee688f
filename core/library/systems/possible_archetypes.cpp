#include "core/library/systems/possible_archetypes.h"

#include <algorithm>

namespace tidepool::ecs::detail {
namespace {

/// What an entity must have and lack.
struct Demands {
    using Types = std::vector<const ComponentType*>;

    static Demands of(const Signature& signature)
    {
        Demands demands;
        for (const Access& column : signature.columns) {
            if (column.type && !column.isOptional)
                insert(demands.wanted, column.type);
        }
        for (const Condition& condition : signature.conditions) {
            // Without an edge to one target, an entity may still have edges to others.
            if (condition.isWanted || !condition.target)
                insert(condition.isWanted ? demands.wanted : demands.unwanted, condition.type);
        }
        return demands;
    }

    static void insert(Types& types, const ComponentType* type)
    {
        if (std::ranges::find(types, type) == types.end())
            types.push_back(type);
    }

    bool rulesOut(const Demands& other) const
    {
        return std::ranges::find_first_of(unwanted, other.wanted) != unwanted.end();
    }
    bool agreesWith(const Demands& other) const { return !rulesOut(other) && !other.rulesOut(*this); }

    void include(const Demands& other)
    {
        for (const ComponentType* type : other.wanted)
            insert(wanted, type);
        for (const ComponentType* type : other.unwanted)
            insert(unwanted, type);
    }

    Types wanted;
    Types unwanted;
};

struct Candidate {
    Demands demands;
    std::vector<std::uint32_t>* archetypes;

    bool sharesArchetypeWith(const Candidate& other) const
    {
        return std::ranges::find_first_of(*archetypes, *other.archetypes) != archetypes->end();
    }
};

/// Suits those demands, and as many more of the systems as it can.
ArchetypeDescription makeArchetype(std::uint32_t number, Demands demands, std::span<const Candidate> systems)
{
    for (const Candidate& system : systems) {
        if (!demands.agreesWith(system.demands))
            continue;
        demands.include(system.demands);
        system.archetypes->push_back(number);
    }
    ArchetypeDescription archetype;
    for (const ComponentType* type : demands.wanted)
        archetype.components.emplace_back(nameOf(*type));
    return archetype;
}

} // namespace

std::vector<ArchetypeDescription> findPossibleArchetypes(std::span<const Signature* const> signatures,
                                                         std::span<SystemDescription> descriptions)
{
    std::vector<Candidate> systems;
    for (std::size_t index = 0; index < signatures.size(); ++index) {
        Demands demands = Demands::of(*signatures[index]);
        if (signatures[index]->isPerEntity && !demands.rulesOut(demands))
            systems.push_back({std::move(demands), &descriptions[index].archetypes});
    }

    std::vector<ArchetypeDescription> archetypes;
    for (auto first = systems.begin(); first != systems.end(); ++first) {
        for (auto second = first; second != systems.end(); ++second) {
            if (first->sharesArchetypeWith(*second) || !first->demands.agreesWith(second->demands))
                continue;
            Demands both = first->demands;
            both.include(second->demands);
            archetypes.push_back(
                makeArchetype(static_cast<std::uint32_t>(archetypes.size()), std::move(both), systems));
        }
    }
    return archetypes;
}

} // namespace tidepool::ecs::detail
