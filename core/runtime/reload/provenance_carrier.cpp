#include "core/runtime/reload/provenance_carrier.h"

#include "core/runtime/world/portable_names.h"

#include <unordered_map>

namespace tidepool {
namespace {

/// One entity of an instance.
struct Kin {
    PrefabBlockId block{};
    std::uint32_t parent = 0;
};

void addKin(const Prefabs& prefabs, PrefabId prefab, std::uint32_t root, std::vector<Kin>& family)
{
    for (const PrefabBlockId id : prefabs[prefab].blocks) {
        const PrefabBlock& block = prefabs[id];
        if (block.entity != 0 && !block.isInherited)
            family[root + block.entity] = {id, root + block.parent};
        if (block.base)
            addKin(prefabs, *block.base, root + block.entity, family);
    }
}

/// By number, which puts parents before their children.
std::vector<Kin> familyOf(const Prefabs& prefabs, PrefabId prefab)
{
    std::vector<Kin> family(prefabs[prefab].entityCount, {prefabs[prefab].blocks.front()});
    addKin(prefabs, prefab, 0, family);
    return family;
}

/// A parent's number, and a child's name.
using ChildName = std::pair<std::uint32_t, std::string_view>;

struct ChildNameHash {
    std::size_t operator()(const ChildName& child) const
    {
        return std::hash<std::string_view>()(child.second) + child.first;
    }
};

} // namespace

ProvenanceCarrier::ProvenanceCarrier(const Program& old, const Program& program)
    : m_old(old), m_program(program), m_entities(old.prefabs.all.size())
{
    std::unordered_map<std::string, std::uint32_t> sites;
    for (std::uint32_t site = 0; std::string & name : namesOfSpawnSites(program))
        sites.emplace(std::move(name), site++);
    for (const std::string& name : namesOfSpawnSites(old)) {
        const auto same = sites.find(name);
        m_sites.push_back(same == sites.end() ? std::nullopt : std::optional(same->second));
    }
    for (const Prefab& prefab : old.prefabs.all)
        m_prefabs.push_back(program.prefabs.find(prefab.name));
}

Provenance ProvenanceCarrier::carry(const Provenance& provenance)
{
    if (!provenance.authored)
        return {carry(provenance.origin)};
    Counterparts& counterparts = m_entities[static_cast<std::size_t>(provenance.authored->prefab)];
    if (counterparts.empty())
        counterparts = pairEntities(provenance.authored->prefab);
    return {carry(provenance.origin), counterparts[provenance.authored->entity]};
}

SpawnOrigin ProvenanceCarrier::carry(SpawnOrigin origin) const
{
    if (const Program::SpawnSite* site = siteOf(m_old, origin)) {
        if (const std::optional<std::uint32_t> same = m_sites[site - m_old.spawnSites.data()])
            return originOfSite(*same);
    }
    const std::optional<PrefabId> old = prefabOf(m_old, origin);
    const std::optional<PrefabId> prefab = old ? m_prefabs[static_cast<std::size_t>(*old)] : std::nullopt;
    return prefab ? originOfPrefab(*prefab) : SpawnOrigin::Engine;
}

ProvenanceCarrier::Counterparts ProvenanceCarrier::pairEntities(PrefabId old) const
{
    Counterparts counterparts(m_old.prefabs[old].entityCount);
    const std::optional<PrefabId> prefab = m_prefabs[static_cast<std::size_t>(old)];
    if (!prefab)
        return counterparts;

    const std::vector<Kin> family = familyOf(m_program.prefabs, *prefab);
    std::unordered_map<ChildName, std::uint32_t, ChildNameHash> numbers(family.size());
    for (std::uint32_t number = 1; number < family.size(); ++number)
        numbers.emplace(ChildName(family[number].parent, m_program.prefabs[family[number].block].name),
                        number);

    const std::vector<Kin> oldFamily = familyOf(m_old.prefabs, old);
    counterparts.front() = {*prefab, 0, family.front().block};
    for (std::size_t number = 1; number < oldFamily.size(); ++number) {
        const std::optional<AuthoredEntity>& parent = counterparts[oldFamily[number].parent];
        const auto same = parent ? numbers.find({parent->entity, m_old.prefabs[oldFamily[number].block].name})
                                 : numbers.end();
        if (same != numbers.end())
            counterparts[number] = {*prefab, same->second, family[same->second].block};
    }
    return counterparts;
}

} // namespace tidepool
