#include "core/runtime/world/prefab_spawner.h"

#include "core/ecs/values/handles.h"

#include <algorithm>

namespace tidepool {
namespace {

Value valueInInstance(Value value, std::span<const PrefabSpawner::Made> made)
{
    if (canHoldEntities(*value.type()))
        patchTemporaries(*value.type(), value.bytes(),
                         [&made](Entity reference) { return made[reference.slot()].entity; });
    return value;
}

void gatherEdges(const PrefabBlock& block, std::span<const PrefabSpawner::Made> made, InstanceEdges& edges)
{
    const Entity source = made[block.entity].entity;
    for (const PrefabBlock::Edge& written : block.edges) {
        if (written.isWithout) {
            edges.remove(source, written.component, made[written.target].entity);
            continue;
        }
        Value& edge = edges.edit(source, written.component, made[written.target].entity);
        for (const PrefabBlock::FieldValue& field : written.fields)
            edge.setField(field.field, valueInInstance(field.value, made).view());
    }
}

} // namespace

std::vector<PrefabSpawner::Made> PrefabSpawner::spawn(const PrefabUse& use, const change::Spawn& root,
                                                      const Linker& link)
{
    std::vector<ComponentId> given(root.bundle->parts.size());
    std::ranges::transform(root.bundle->parts, given.begin(), &Bundle::Part::component);
    if (!make(root.entity, m_prefabs.rootComponents(use.prefab, given), root.scene))
        return {};

    const Prefab& prefab = m_prefabs[use.prefab];
    std::vector<Made> made(prefab.entityCount);
    made.front() = {root.entity, prefab.blocks.front()};
    for (Made& each : std::span(made).subspan(1))
        each.entity = m_world.storage().reserve();
    InstanceEdges edges(m_world.program());
    build(use.prefab, made, root.scene, edges);
    applyOverrides(use, root);
    for (const InstanceEdges::Edge& edge : edges.all()) {
        if (edge.value.type())
            link(edge.source, edge.relationship, edge.value.bytes());
    }
    for (const Bundle::Part& part : root.bundle->parts) {
        if (part.storeIndex == Bundle::Part::edge)
            link(root.entity, part.component, root.packedValues + part.offset);
    }
    return made;
}

const PrefabSpawner::Blank& PrefabSpawner::blankOf(const std::vector<ComponentId>& components)
{
    Blank& blank = m_blanks[components];
    if (blank.bundle)
        return blank;
    std::vector<ComponentId> unlinked = components;
    std::erase_if(unlinked,
                  [this](ComponentId id) { return m_world.program()[id].relationship.has_value(); });
    blank.bundle = &m_world.storage().bundle(unlinked);
    blank.packed.resize(blank.bundle->size);
    for (const Bundle::Part& part : blank.bundle->parts) {
        const Value& value = blank.defaults.emplace_back(Value::defaultOf(*part.type));
        if (!part.type->leaves.empty())
            std::copy_n(value.bytes(), part.type->size, &blank.packed[part.offset]);
    }
    return blank;
}

bool PrefabSpawner::make(Entity entity, const std::vector<ComponentId>& components, Entity scene)
{
    const Blank& blank = blankOf(components);
    return m_world.spawn({entity, scene, blank.bundle, blank.packed.data()});
}

void PrefabSpawner::build(PrefabId prefab, std::span<Made> made, Entity scene, InstanceEdges& edges)
{
    for (const PrefabBlockId id : m_prefabs[prefab].blocks) {
        const PrefabBlock& block = m_prefabs[id];
        if (block.entity != 0 && !block.isInherited) {
            made[block.entity].block = id;
            make(made[block.entity].entity, m_prefabs.componentSets[block.componentSet], scene);
            m_world.setParent(made[block.entity].entity, made[block.parent].entity);
        }
        if (block.base)
            build(*block.base, made.subspan(block.entity), scene, edges);
        setFields(block, made);
        gatherEdges(block, made, edges);
    }
}

void PrefabSpawner::setFields(const PrefabBlock& block, std::span<const Made> made)
{
    const Entity entity = made[block.entity].entity;
    for (const PrefabBlock::Entry& entry : block.entries) {
        for (const PrefabBlock::FieldValue& field : entry.fields)
            m_world.initializeField(entity, entry.component, field.field,
                                    valueInInstance(field.value, made).bytes());
    }
}

void PrefabSpawner::applyOverrides(const PrefabUse& use, const change::Spawn& root)
{
    for (std::size_t index = 0; index < root.bundle->parts.size(); ++index) {
        const Bundle::Part& part = root.bundle->parts[index];
        if (part.storeIndex == Bundle::Part::edge)
            continue;
        const bool isWhole = index >= use.namedFields.size() || !use.namedFields[index];
        for (std::size_t field = 0; field < part.type->fields.size(); ++field) {
            if (isWhole || std::ranges::count(*use.namedFields[index], field) > 0)
                m_world.initializeField(root.entity, part.component, field,
                                        root.packedValues + part.offset + part.type->fields[field].offset);
        }
    }
}

} // namespace tidepool
