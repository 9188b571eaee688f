#include "core/runtime/reload/world_census.h"

#include "core/runtime/inspection/entity_listing.h"

namespace tidepool {

WorldCensus::WorldCensus(const RunningWorld& world)
    : program(world.program()), kind(world.kind()), tick(world.tick()), componentSets(componentSetsOf(world))
{
    const auto add = [this](const Type* type) { types.emplace(DeclarationName::of(program, *type), type); };
    for (const std::vector<ComponentId>& set : componentSets) {
        for (const ComponentId component : set)
            add(program[component].type);
    }
    for (const Program::Singleton& singleton : program.singletons) {
        if (singleton.world == kind)
            add(singleton.type);
    }
    for (const Relationship& relationship : world.storage().relationships().all()) {
        if (relationship.edges.size() > 0 && relationship.component->id != program.childOf)
            edgeCounts[DeclarationName::of(program, *relationship.component->type)] =
                relationship.edges.size();
    }

    const EntityTable& entities = world.storage().entities();
    for (std::uint32_t slot = 0; slot < entities.slotCount(); ++slot) {
        const Entity entity = entities.inSlot(slot);
        if (const auto& authored = world.provenanceOf(entity).authored;
            authored && world.storage().isAlive(entity))
            prefabs.try_emplace(program.prefabs[authored->prefab].name, authored->prefab);
    }
}

} // namespace tidepool
