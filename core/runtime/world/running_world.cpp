#include "core/runtime/world/running_world.h"

#include "core/ecs/validator.h"

namespace tidepool {
namespace {

ComponentId registerIn(World& storage, const Program& program, const Program::Component& component)
{
    if (&component == &program[program.childOf])
        return storage.relationships().declareChildOf(*component.type);
    if (component.relationship)
        return storage.relationships().declare(*component.type, *component.relationship);
    return storage.registerComponent(*component.type,
                                     component.isSparse ? StorageKind::Sparse : StorageKind::Dense);
}

} // namespace

SceneLoad SceneLoad::withDefaults(const Program& program, SceneId scene)
{
    if (const auto* prefab = std::get_if<PrefabId>(&scene))
        return {.origin = originOfPrefab(*prefab)};
    const ComponentId component = std::get<ComponentId>(scene);
    return {{component}, {Value::defaultOf(*program[component].type)}};
}

RunningWorld::RunningWorld(const Program& program, code::WorldKind kind, int seed)
    : m_program(program), m_builtIns(program), m_kind(kind), m_seed(seed)
{
    for (const Program::Component& component : program.components) {
        const ComponentId id = registerIn(m_storage, program, component);
        if (component.keepsPrevious && kind == code::WorldKind::Match) {
            for (std::uint32_t leaf = 0; leaf < component.type->leaves.size(); ++leaf)
                m_storage.keepPrevious(id, leaf);
        }
        m_randomFields.push_back(findRandomFields(program, *component.type));
    }
    for (const Program::Singleton& singleton : program.singletons) {
        m_singletonIds.push_back(static_cast<SingletonId>(m_storage.singletons().count()));
        if (singleton.world == kind)
            seedRandomFields(m_storage.singletons().add(*singleton.type));
    }
    for (const Program::SpawnSite& site : program.spawnSites) {
        const bool isOurs = site.world == kind && site.kind != Program::SpawnSite::Kind::Session;
        m_siteBundles.push_back(isOurs ? &m_storage.bundle(site.components) : nullptr);
    }
    if (kind == code::WorldKind::Match)
        m_time = &singletonAs<prelude::Time>(m_builtIns.time);
}

void RunningWorld::seedRandomFields(SingletonId storageId)
{
    const Type& type = *m_storage.singletons().get(storageId).type;
    std::byte* value = m_storage.singletons().bytes(storageId);
    for (const RandomField& field : findRandomFields(m_program, type)) {
        auto& state = *reinterpret_cast<std::uint64_t*>(value + type.leaves[field.leaf].offset);
        if (state == 0)
            state = mixSeeds({static_cast<std::uint64_t>(m_seed), field.salt});
    }
}

bool RunningWorld::spawn(const change::Spawn& spawn)
{
    const bool loadsScene = spawn.scene == spawn.entity;
    if (!loadsScene && !spawn.scene.isNull() && !m_storage.isAlive(spawn.scene)) {
        m_storage.cancel(spawn.entity);
        return false;
    }
    m_storage.spawn(spawn.entity, *spawn.bundle, spawn.packedValues, spawn.scene);
    for (const Bundle::Part& part : spawn.bundle->parts) {
        if (hasRandomFields(part.component))
            seedRandomFields(spawn.entity, part.component);
    }

    m_sceneCount += loadsScene ? 1 : 0;
    return true;
}

void RunningWorld::initializeField(Entity entity, ComponentId component, std::size_t field,
                                   const std::byte* value)
{
    const Type& type = *m_program[component].type;

    const Location location = m_storage.locate(entity);
    ComponentStore* store = location.chunk->find(component);
    if (!store || !store->has(location.row) || type.fields[field].attributes.local)
        return;
    std::uint32_t index = type.firstLeafOf(field);
    for (const Leaf& leaf : type.fields[field].type->leaves)
        store->writeLeaf(location.row, index++, value + leaf.offset);
    seedRandomFields(entity, component);
    store->snapField(location.row, field);
}

Linking RunningWorld::link(Entity source, ComponentId relationship, const std::byte* edge)
{
    const Entity target = targetOfEdge(edge);
    const bool isNewParent = relationship == m_program.childOf && m_storage.parentOf(source) != target;
    const Linking outcome = m_storage.relationships().link(source, relationship, edge);
    if (outcome != Linking::Done)
        return outcome;
    seedRandomFields(source, relationship, target);
    // Its values of the last tick were relative to another parent.
    if (isNewParent)
        m_storage.snap(source, m_program.transform);
    return outcome;
}

void RunningWorld::seedRandomFields(Entity source, ComponentId relationship, Entity target)
{
    for (const RandomField& field : m_randomFields[static_cast<std::size_t>(relationship)]) {
        const Relationships::Cell edge = m_storage.relationships().find(source, relationship, target);
        if (ValueView{nullptr, edge.store->column(field.leaf).cell(edge.row)}.as<std::uint64_t>() != 0)
            continue;
        const std::uint64_t seeded =
            mixSeeds({static_cast<std::uint64_t>(m_seed), static_cast<std::uint64_t>(tick()), source.bits,
                      target.bits, field.salt});
        edge.store->writeLeaf(edge.row, field.leaf, reinterpret_cast<const std::byte*>(&seeded));
    }
}

void RunningWorld::seedRandomFields(Entity entity, ComponentId component)
{
    if (m_program[component].relationship && hasRandomFields(component)) {
        for (const Entity target : m_storage.relationships().targetsOf(entity, component))
            seedRandomFields(entity, component, target);
        return;
    }
    for (const RandomField& field : m_randomFields[static_cast<std::size_t>(component)]) {
        const std::byte* state = m_storage.leaf(entity, component, field.leaf);
        if (!state || ValueView{nullptr, state}.as<std::uint64_t>() != 0)
            continue;
        const std::uint64_t seeded = mixSeeds({static_cast<std::uint64_t>(m_seed),
                                               static_cast<std::uint64_t>(tick()), entity.bits, field.salt});
        m_storage.setLeaf(entity, component, field.leaf, reinterpret_cast<const std::byte*>(&seeded));
    }
}

void RunningWorld::destroy(Entity entity)
{
    m_sceneCount -= isScene(entity) ? 1 : 0;
    m_storage.destroyAlone(entity);
}

Linking RunningWorld::setParent(Entity child, Entity parent)
{
    ++m_reparentings;
    return m_storage.setParent(child, parent);
}

void RunningWorld::restore(const WorldImage& image, LocalFields localFields)
{
    image.restoreInto(m_storage, localFields);
    m_storage.endTick();
    for (std::uint32_t slot = 0; slot < m_storage.entities().slotCount(); ++slot)
        m_sceneCount += isScene(m_storage.entities().inSlot(slot)) ? 1 : 0;
}

void RunningWorld::seedNewRandomFields()
{
    for (std::uint32_t id = 0; id < m_storage.singletons().count(); ++id)
        seedRandomFields(SingletonId{id});
    for (const Archetype* archetype : m_storage.archetypes().all()) {
        for (const ComponentInfo* component : archetype->stored()) {
            if (!hasRandomFields(component->id))
                continue;
            for (const Chunk* chunk : archetype->chunks()) {
                for (const Entity entity : std::span(chunk->entities(), chunk->rowCount()))
                    seedRandomFields(entity, component->id);
            }
        }
    }
}

void RunningWorld::queueLoad(const SceneLoad& load)
{
    std::vector<const void*> values;
    values.reserve(load.values.size());
    for (const Value& value : load.values)
        values.push_back(value.bytes());
    const Entity scene = m_storage.reserve();
    m_outbox.changes.setStamp({.origin = static_cast<std::uint32_t>(load.origin)});
    m_outbox.changes.pushSpawn(scene, scene, m_storage.bundle(load.components), values.data());
}

void RunningWorld::queueEvent(EventId event, ValueView value)
{
    m_outbox.changes.push(change::Send{.event = event, .value = value});
}

std::vector<std::string> RunningWorld::validate() const
{
    std::vector<std::string> problems = tidepool::validate(m_storage);
    for (std::string& problem : m_tasks.validate())
        problems.push_back(std::move(problem));
    return problems;
}

StoredPlayer RunningWorld::ownerOf(const Chunk& chunk, std::uint32_t row) const
{
    // A row that lacks a sparse component holds zeros, which is no player.
    const auto* players = reinterpret_cast<const StoredPlayer*>(chunk.column(m_builtIns.owner, 0));
    return players ? players[row] : 0;
}

} // namespace tidepool
