#include "core/ecs/world.h"

#include "core/ecs/relationships/walks.h"

#include <algorithm>
#include <cassert>

namespace tidepool {
namespace {

/// Null unless the chunk at `location` has a store for the component.
ComponentStore* storeAt(Location location, ComponentId component)
{
    if (!location)
        return nullptr;
    const std::uint32_t index = location.chunk->archetype().storeIndex(component);
    return index == Archetype::notStored ? nullptr : &location.chunk->stores()[index];
}

/// Null unless the entity at `location` has the component.
ComponentStore* storeWith(Location location, ComponentId component)
{
    ComponentStore* store = storeAt(location, component);
    return store && store->has(location.row) ? store : nullptr;
}

std::uint32_t sceneSlotAt(Location location)
{
    return location.chunk->sceneSlot(location.row);
}

} // namespace

ComponentId World::registerComponent(const Type& type, StorageKind storage)
{
    return m_archetypes.registerComponent(type, storage);
}

void World::cancel(Entity reserved)
{
    assert(m_entities.generationOf(reserved.slot()) + 1 == reserved.generation());
    m_entities.release(reserved);
}

void World::spawn(Entity reserved, const Bundle& bundle, const std::byte* packedValues, Entity scene)
{
    assert(m_entities.generationOf(reserved.slot()) + 1 == reserved.generation());
    const Location location = bundle.archetype->appendBlank(1);
    m_entities.place(reserved, location);
    location.chunk->introduce(location.row, reserved, joinScene(scene));
    const std::span<ComponentStore> stores = location.chunk->stores();
    for (const Bundle::Part& part : bundle.parts) {
        if (part.storeIndex != Bundle::Part::edge)
            stores[part.storeIndex].construct(location.row, packedValues + part.offset);
    }
    ++m_entityCount;
    ++m_structureVersion;
    m_snaps.note({reserved});
    if (!bundle.hasEdges)
        return;
    for (const Bundle::Part& part : bundle.parts) {
        if (part.storeIndex == Bundle::Part::edge)
            m_relationships.link(reserved, part.component, packedValues + part.offset);
    }
}

Entity World::spawn(std::span<const ComponentValue> values, Entity scene)
{
    std::vector<ComponentId> components(values.size());
    std::ranges::transform(values, components.begin(), &ComponentValue::component);
    const Bundle& layout = bundle(components);
    std::vector<std::byte> packed(layout.size);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Bundle::Part& part = layout.parts[index];
        if (!part.type->leaves.empty())
            std::memcpy(&packed[part.offset], values[index].value, part.type->size);
    }
    const Entity entity = reserve();
    spawn(entity, layout, packed.data(), scene);
    return entity;
}

void World::destroy(Entity entity)
{
    for (const Entity dependant : dependantsOf(entity))
        destroyAlone(dependant);
    destroyAlone(entity);
}

std::vector<Entity> World::dependantsOf(Entity entity) const
{
    return isAlive(entity) ? dependantsThrough(m_relationships.m_cascading, entity) : std::vector<Entity>{};
}

void World::prefetchRow(Entity entity) const
{
    const Location location = locate(entity);
    if (!location)
        return;
    __builtin_prefetch(location.chunk->entities() + location.row);
    if (!location.chunk->hasCommonScene())
        __builtin_prefetch(location.chunk->sceneSlots() + location.row);
    for (const ComponentStore& store : location.chunk->stores()) {
        for (const Column& column : store.columns())
            __builtin_prefetch(column.cell(location.row));
    }
}

void World::destroyAlone(Entity entity)
{
    if (!isAlive(entity))
        return;
    if (m_ownedCounts[entity.slot()] > 0) {
        for (const Entity owned : ownedBy(entity))
            setScene(owned, {});
    }
    m_relationships.forget(entity);
    const Location location = locate(entity);
    leaveScene(sceneSlotAt(location));
    for (ComponentStore& store : location.chunk->stores())
        store.destroy(location.row);
    closeGap(location);
    m_entities.release(entity);
    --m_entityCount;
    ++m_structureVersion;
}

void World::add(Entity entity, ComponentId component, const std::byte* value)
{
    Location location = locate(entity);
    if (!location)
        return;
    ComponentStore* store = storeAt(location, component);
    const ComponentInfo& info = store ? store->component() : m_archetypes.component(component);
    if (info.relationship) {
        m_relationships.link(entity, component, value);
        return;
    }
    if (!store) {
        location = makeRoomFor(entity, location, info);
        store = storeAt(location, component);
    } else if (store->has(location.row)) {
        return store->write(location.row, value);
    }
    store->construct(location.row, value);
    ++m_structureVersion;
    if (!info.shadowedLeaves.empty())
        m_snaps.note({entity, component});
}

void World::remove(Entity entity, ComponentId component)
{
    const Location location = locate(entity);
    ComponentStore* store = storeWith(location, component);
    if (!store)
        return;
    if (store->component().relationship) {
        m_relationships.unlinkAll(entity, component);
        return;
    }
    store->destroy(location.row);
    if (!store->component().isSparse())
        move(entity, location, m_archetypes.neighbour(location.chunk->archetype(), component));
    ++m_structureVersion;
}

bool World::has(Entity entity, ComponentId component) const
{
    return storeWith(locate(entity), component) != nullptr;
}

std::vector<ComponentId> World::componentsOf(Entity entity) const
{
    std::vector<ComponentId> components;
    if (const Location location = locate(entity)) {
        for (const ComponentStore& store : location.chunk->stores()) {
            if (store.has(location.row) && !store.component().relationship)
                components.push_back(store.component().id);
        }
    }
    std::ranges::sort(components);
    return components;
}

bool World::read(Entity entity, ComponentId component, std::byte* value) const
{
    const Location location = locate(entity);
    const ComponentStore* store = storeWith(location, component);
    if (store)
        store->read(location.row, value);
    return store != nullptr;
}

Value World::get(Entity entity, ComponentId component) const
{
    Value value = Value::zero(typeOf(component));
    return read(entity, component, value.bytes()) ? std::move(value) : Value();
}

bool World::set(Entity entity, ComponentId component, const std::byte* value)
{
    const Location location = locate(entity);
    ComponentStore* store = storeWith(location, component);
    if (store)
        store->write(location.row, value);
    return store != nullptr;
}

const std::byte* World::leaf(Entity entity, ComponentId component, std::size_t leaf) const
{
    const Location location = locate(entity);
    const ComponentStore* store = storeWith(location, component);
    return store ? store->column(leaf).cell(location.row) : nullptr;
}

bool World::setLeaf(Entity entity, ComponentId component, std::size_t leaf, const std::byte* value)
{
    const Location location = locate(entity);
    ComponentStore* store = storeWith(location, component);
    if (store && (leaf > 0 || !store->component().relationship))
        store->writeLeaf(location.row, leaf, value);
    return store != nullptr;
}

Entity World::parentOf(Entity entity) const
{
    const EdgeTable& parents = m_relationships.parents();
    return isAlive(entity) ? parents.target(parents.firstFrom(entity)) : Entity{};
}

std::vector<Entity> World::childrenOf(Entity entity) const
{
    return isAlive(entity) ? m_relationships.parents().sourcesOf(entity) : std::vector<Entity>{};
}

std::vector<Entity> World::descendantsOf(Entity entity) const
{
    const EdgeTable* const parents = &m_relationships.parents();
    return isAlive(entity) ? dependantsThrough({&parents, 1}, entity) : std::vector<Entity>{};
}

void World::setScene(Entity entity, Entity scene)
{
    if (const Location location = locate(entity)) {
        leaveScene(sceneSlotAt(location));
        location.chunk->setSceneSlot(location.row, joinScene(scene));
        ++m_structureVersion;
    }
}

std::vector<Entity> World::ownedBy(Entity scene) const
{
    std::vector<Entity> owned;
    const std::size_t count = isAlive(scene) ? m_ownedCounts[scene.slot()] - (sceneOf(scene) == scene) : 0;
    for (const Archetype* archetype : m_archetypes.all()) {
        for (const Chunk* chunk : archetype->chunks()) {
            if (owned.size() == count)
                return owned;
            for (std::uint32_t row = 0; row < chunk->rowCount(); ++row) {
                if (chunk->sceneSlots()[row] == scene.slot() && chunk->entities()[row] != scene)
                    owned.push_back(chunk->entities()[row]);
            }
        }
    }
    return owned;
}

void World::keepPrevious(ComponentId component, std::uint32_t leaf)
{
    m_archetypes.addShadow(component, leaf);
    m_relationships.addShadows();
    m_snaps.enable();
    ++m_structureVersion;
}

void World::beginTick()
{
    m_singletons.beginTick();
    m_snaps.clear();
    if (!m_snaps.isEnabled())
        return;
    for (const Archetype* archetype : m_archetypes.all()) {
        for (Chunk* chunk : archetype->chunks()) {
            for (ComponentStore& store : chunk->stores())
                store.snapAll(chunk->rowCount());
        }
    }
}

void World::endTick()
{
    m_singletons.endTick();
    m_snaps.applyTo(*this);
}

bool World::readPrevious(Entity entity, ComponentId component, std::byte* value) const
{
    const Location location = locate(entity);
    const ComponentStore* store = storeWith(location, component);
    if (store)
        store->readPrevious(location.row, value);
    return store != nullptr;
}

Location World::makeRoomFor(Entity entity, Location location, const ComponentInfo& component)
{
    Archetype& archetype = location.chunk->archetype();
    if (!component.isSparse())
        return move(entity, location, m_archetypes.neighbour(archetype, component.id));
    archetype.store(component);
    return location;
}

/// A dense component that only one side has is the caller's to destroy before, or to construct after.
Location World::move(Entity entity, Location from, Archetype& destination)
{
    const Location to = destination.append(entity, sceneSlotAt(from));
    for (ComponentStore& source : from.chunk->stores()) {
        const ComponentInfo& component = source.component();
        if (component.isSparse() ? source.has(from.row) : destination.hasDense(component.id)) {
            const std::uint32_t index = destination.store(component);
            to.chunk->stores()[index].relocate(to.row, source, from.row);
        }
    }
    m_entities.place(entity, to);
    closeGap(from);
    return to;
}

void World::closeGap(Location gap)
{
    Archetype& archetype = gap.chunk->archetype();
    if (const Entity moved = archetype.closeGap(gap); !moved.isNull())
        m_entities.place(moved, gap);
    else if (archetype.entityCount() == 0)
        m_archetypes.noteEmptied(archetype);
}

std::uint32_t World::joinScene(Entity scene)
{
    if (!isAlive(scene))
        return Chunk::noScene;
    ++m_ownedCounts.edit(scene.slot());
    return scene.slot();
}

void World::leaveScene(std::uint32_t sceneSlot)
{
    if (sceneSlot != Chunk::noScene)
        --m_ownedCounts.edit(sceneSlot);
}

} // namespace tidepool
