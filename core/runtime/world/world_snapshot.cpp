#include "core/runtime/world/world_snapshot.h"

#include "core/runtime/execution/code_host.h"
#include "core/runtime/reload/provenance_carrier.h"
#include "core/runtime/reload/task_carrying.h"
#include "core/runtime/world/portable_names.h"

#include <algorithm>

namespace tidepool {

WorldSnapshot::WorldSnapshot(const RunningWorld& world, std::shared_ptr<GameCode> code,
                             const WorldSnapshot* earlier)
    : m_code(std::move(code)),
      m_image(world.storage(), earlier ? &earlier->m_image : nullptr),
      m_tasks(world.tasks())
{
    std::vector<Provenance> provenances(world.storage().entities().slotCount());
    for (std::uint32_t slot = 0; slot < provenances.size(); ++slot)
        provenances[slot] = world.provenanceOf(Entity::of(slot, 1));
    m_provenances = earlier && *earlier->m_provenances == provenances
                        ? earlier->m_provenances
                        : std::make_shared<const std::vector<Provenance>>(std::move(provenances));
}

void WorldSnapshot::restoreInto(RunningWorld& world, const GameCode& code, LocalFields localFields) const
{
    world.restore(m_image, localFields);
    world.tasks() = m_tasks;
    std::optional<ProvenanceCarrier> carrier;
    if (&code != m_code.get()) {
        world.seedNewRandomFields();
        carryTasks(world.tasks(), *m_code, code);
        carrier.emplace(*m_code->program, *code.program);
    }
    for (std::uint32_t slot = 0; const Provenance& provenance : *m_provenances)
        world.setProvenance(Entity::of(slot++, 1), carrier ? carrier->carry(provenance) : provenance);
}

std::size_t WorldSnapshot::bytesBeyond(const WorldSnapshot* earlier) const
{
    const bool sharesProvenances = earlier && earlier->m_provenances == m_provenances;
    std::size_t taskBytes = m_tasks.byteCount();
    for (const Task& task : m_tasks.all())
        taskBytes += task.frame.type() ? heapBytesOf(task.frame.view()) : 0;
    return m_image.bytesBeyond(earlier ? &earlier->m_image : nullptr) + taskBytes +
           (sharesProvenances ? 0 : m_provenances->size() * sizeof(Provenance));
}

bool hasScenesOf(const Program& program, const RunningWorld& world)
{
    const Program& old = world.program();
    const EntityTable& entities = world.storage().entities();
    for (std::uint32_t slot = 0; slot < entities.slotCount(); ++slot) {
        const Entity entity = entities.inSlot(slot);
        if (!world.isScene(entity))
            continue;
        std::vector<SceneId> scenes;
        if (const std::optional<PrefabId> prefab = prefabOf(old, world.provenanceOf(entity).origin))
            scenes.emplace_back(*prefab);
        for (const ComponentId component : world.storage().componentsOf(entity)) {
            if (old[component].isScene)
                scenes.emplace_back(component);
        }
        if (!std::ranges::all_of(scenes, [&](SceneId scene) {
                const std::optional<SceneId> same = findScene(program, nameOfScene(old, scene));
                return same && program.startsLocally(*same) == old.startsLocally(scene);
            }))
            return false;
    }
    return true;
}

} // namespace tidepool
