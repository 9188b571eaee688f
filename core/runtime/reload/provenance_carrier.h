#pragma once

#include "core/runtime/world/running_world.h"

namespace tidepool {

/// Says in the terms of another compilation what made an entity. Spawn sites go by what they make, and
/// authored entities by their prefab and their path of names. What is gone there is left out.
class ProvenanceCarrier {
public:
    ProvenanceCarrier(const Program& old, const Program& program);

    Provenance carry(const Provenance& provenance);

private:
    using Counterparts = std::vector<std::optional<AuthoredEntity>>;

    SpawnOrigin carry(SpawnOrigin origin) const;
    Counterparts pairEntities(PrefabId old) const;

    const Program& m_old;
    const Program& m_program;
    // By the old program's ids.
    std::vector<std::optional<std::uint32_t>> m_sites;
    std::vector<std::optional<PrefabId>> m_prefabs;
    /// For each entity of an instance. Empty until one is asked for.
    std::vector<Counterparts> m_entities;
};

} // namespace tidepool
