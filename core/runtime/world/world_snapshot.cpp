#include "core/runtime/world/world_snapshot.h"

#include "core/runtime/execution/code_host.h"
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
    Tasks& tasks = world.tasks() = m_tasks;
    if (&code != m_code.get()) {
        world.seedNewRandomFields();
        for (std::size_t index = 0; index < tasks.all().size(); ++index)
            tasks.end(tasks[index]);
        tasks.sweep();
        return;
    }
    for (std::uint32_t slot = 0; const Provenance& provenance : *m_provenances)
        world.setProvenance(Entity::of(slot++, 1), provenance);
}

std::size_t WorldSnapshot::bytesBeyond(const WorldSnapshot* earlier) const
{
    const bool sharesProvenances = earlier && earlier->m_provenances == m_provenances;
    return m_image.bytesBeyond(earlier ? &earlier->m_image : nullptr) + m_tasks.byteCount() +
           (sharesProvenances ? 0 : m_provenances->size() * sizeof(Provenance));
}

bool hasScenesOf(const Program& program, const RunningWorld& world)
{
    const Program& old = world.program();
    const EntityTable& entities = world.storage().entities();
    for (std::uint32_t slot = 0; slot < entities.slotCount(); ++slot) {
        const Entity entity = Entity::of(slot, entities.generationOf(slot));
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
                return findScene(program, nameOfScene(old, scene)).has_value();
            }))
            return false;
    }
    return true;
}

} // namespace tidepool
