#pragma once

#include "core/runtime/world/portable_names.h"

#include <map>

namespace tidepool {

/// What there is in one world, by names.
struct WorldCensus {
    explicit WorldCensus(const RunningWorld& world);

    const Program& program;
    code::WorldKind kind;
    int tick;
    /// Each combination that some entity has; each is sorted.
    std::vector<std::vector<ComponentId>> componentSets;
    /// Those components, and the singletons.
    std::map<DeclarationName, const Type*> types;
    /// For each relationship that has edges, other than ChildOf.
    std::map<DeclarationName, std::size_t> edgeCounts;
    /// Those that made some entity.
    std::map<std::string, PrefabId> prefabs;
};

} // namespace tidepool
