#pragma once

#include "core/authoring/scenes/edge_edits.h"

namespace tidepool::authoring {

/// What the edges of a prefab make of deleting some of its entities.
struct Deletion {
    /// The entities that the game would destroy with them, for their [CascadeDelete] edges. Those that only a
    /// nested prefab could delete are not among them, and merely lose that edge.
    std::vector<AuthoredLink> cascades;
    /// The edges that lead from what stays to what goes.
    std::vector<AuthoredLink> severed;
};

enum class Cascading : std::uint8_t { No, Yes };

/// All are of one prefab.
Deletion foreseeDeletion(const SceneReader& reader, std::span<const EntityPath> paths, Cascading cascading);

} // namespace tidepool::authoring
