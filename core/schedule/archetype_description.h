#pragma once

#include "core/base/source.h"

#include <string>
#include <vector>

namespace tidepool {

/// The first thing found to give an entity some set of components.
struct ArchetypeOrigin {
    enum class Kind : std::uint8_t {
        Spawn,
        Scene,
        SceneEntity, ///< An entity of a scene file.
        Add,
        Remove,
        Edit,    ///< A live edit, which has no range.
        Unknown, ///< It stands for more archetypes than can be told apart.
    };

    Kind kind = Kind::Unknown;
    /// The scene, the entity of a scene file, or the component that is added or removed.
    std::string subject;
    SourceRange range;
};

/// One kind of entity that a plan allows for. Names are qualified, in the order of declaration.
struct ArchetypeDescription {
    std::vector<std::string> components;
    /// Each of these an entity may have or lack.
    std::vector<std::string> sparseComponents;
    ArchetypeOrigin origin;
};

} // namespace tidepool
