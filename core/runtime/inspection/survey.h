#pragma once

#include "core/lang/program/place_field.h"
#include "core/runtime/draw/geometry.h"
#include "core/runtime/inspection.h"

#include <glm/vec3.hpp>

namespace tidepool {

struct DrawList;
struct Worlds;

/// Where a game's entities are, and which refer to which, for an editor to draw over its picture.
struct Survey {
    /// An entity that has a place. A scene has none.
    struct Spot {
        EntityRef entity;
        /// In the world.
        Float2 place{0, 0};
        /// The field that says so, and what that holds.
        PlaceField field;
        glm::vec3 value{0};
        /// The call that gave it that value, in the game's program. Null if a prefab's child has its own.
        const Program::SpawnSite* site = nullptr;
        /// Whether the value is in its parent's space.
        bool isRelative = false;
        bool isDrawn = false;
    };

    /// An edge other than to a parent, or a reference in a field of `from`. Both ends are alive.
    struct Link {
        EntityRef from;
        EntityRef to;
        /// Nothing for a reference.
        std::optional<ComponentId> relationship;

        auto operator<=>(const Link&) const = default;
    };

    /// In order of entity.
    std::vector<Spot> spots;
    std::vector<Link> links;

    /// Null for an entity with no place.
    const Spot* find(EntityRef entity) const;
};

Survey surveyWorlds(const Worlds& worlds, const EntityList& entities, const DrawList& picture);

} // namespace tidepool
