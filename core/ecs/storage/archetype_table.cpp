#include "core/ecs/storage/archetype_table.h"

#include "core/base/alignment.h"
#include "core/ecs/values/handles.h"

#include <algorithm>
#include <cassert>

namespace tidepool {
namespace {

template <class T>
void toggleSorted(std::vector<T>& sorted, T item)
{
    const auto place = std::ranges::lower_bound(sorted, item);
    if (place != sorted.end() && *place == item)
        sorted.erase(place);
    else
        sorted.insert(place, item);
}

ArchetypeKey keyBeside(ArchetypeKey key, ComponentId component)
{
    toggleSorted(key.components, component);
    return key;
}

} // namespace

ComponentId ArchetypeTable::registerComponent(const Type& type, StorageKind storage)
{
    const auto id = static_cast<ComponentId>(m_components.size());
    m_components.push_back({.id = id, .type = &type, .storage = storage});
    return id;
}

const ComponentInfo& ArchetypeTable::registerRelationship(const Type& edge, RelationshipTraits traits)
{
    registerComponent(edge, traits.isSparse ? StorageKind::Sparse : StorageKind::Dense);
    m_components.back().relationship = traits;
    return m_components.back();
}

void ArchetypeTable::addShadow(ComponentId component, std::uint32_t leaf)
{
    std::vector<std::uint32_t>& shadowed = m_components[static_cast<std::size_t>(component)].shadowedLeaves;
    if (std::ranges::find(shadowed, leaf) != shadowed.end())
        return;
    shadowed.push_back(leaf);
    for (Archetype* archetype : m_ordered)
        archetype->addShadows();
}

Archetype& ArchetypeTable::neighbour(const Archetype& archetype, ComponentId component)
{
    if (!archetype.key().targets.empty())
        return archetypeOf(keyBeside(archetype.key(), component));
    Archetype*& known = m_neighbours[{&archetype, component}];
    if (!known)
        known = &archetypeOf(keyBeside(archetype.key(), component));
    return *known;
}

Archetype& ArchetypeTable::retargeted(const Archetype& archetype, ComponentId relationship, Entity lost,
                                      Entity gained)
{
    ArchetypeKey key = archetype.key();
    for (const Entity target : {lost, gained}) {
        if (!target.isNull())
            toggleSorted(key.targets, {relationship, target});
    }
    const bool hasEdge = std::ranges::binary_search(key.targets, relationship, {}, &Targeting::relationship);
    if (hasEdge != archetype.hasDense(relationship))
        toggleSorted(key.components, relationship);
    return archetypeOf(std::move(key));
}

const Bundle& ArchetypeTable::bundle(std::span<const ComponentId> components)
{
    const auto [entry, isNew] = m_bundles.try_emplace({components.begin(), components.end()});
    Bundle& bundle = entry->second;
    if (!isNew)
        return bundle;

    std::vector<ComponentId> dense = entry->first;
    std::erase_if(dense, [&](ComponentId id) { return component(id).relationship.has_value(); });
    std::ranges::sort(dense);
    assert(std::ranges::adjacent_find(dense) == dense.end());
    std::erase_if(dense, [&](ComponentId id) { return component(id).isSparse(); });
    bundle.archetype = &archetypeOf({std::move(dense)});

    for (const ComponentId id : components) {
        const ComponentInfo& info = component(id);
        const std::uint32_t offset = alignUp(bundle.size, info.type->alignment);
        bundle.parts.push_back(
            {id, info.type, offset, info.relationship ? Bundle::Part::edge : bundle.archetype->store(info)});
        bundle.size = offset + info.type->size;
        bundle.isPlain = bundle.isPlain && info.type->isPlain;
        bundle.hasEdges = bundle.hasEdges || info.relationship;
        bundle.canHoldEntities = bundle.canHoldEntities || canHoldEntities(*info.type);
    }
    return bundle;
}

void ArchetypeTable::noteEmptied(Archetype& archetype)
{
    if (archetype.key().targets.empty())
        return;
    archetype.giveUpChunks();
    m_ordered.erase(placeOf(archetype.key()));
    m_owned.erase(&archetype);
    --m_targetArchetypeCount;
    ++m_version;
}

Archetype& ArchetypeTable::archetypeOf(ArchetypeKey key)
{
    const auto place = placeOf(key);
    if (place != m_ordered.end() && (*place)->key() == key)
        return **place;

    std::vector<const ComponentInfo*> components(key.components.size());
    std::ranges::transform(key.components, components.begin(),
                           [&](ComponentId id) { return &component(id); });
    m_targetArchetypeCount += key.targets.empty() ? 0 : 1;
    ++m_version;
    auto made = std::make_unique<Archetype>(std::move(key), components, m_chunks);
    Archetype& archetype = **m_ordered.insert(place, made.get());
    m_owned.emplace(&archetype, std::move(made));
    return archetype;
}

std::vector<Archetype*>::iterator ArchetypeTable::placeOf(const ArchetypeKey& key)
{
    return std::ranges::lower_bound(m_ordered, key, {}, &Archetype::key);
}

} // namespace tidepool
