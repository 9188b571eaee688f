#pragma once

#include "core/runtime/live/game_report.h"

#include <QIcon>

#include <span>

namespace tidepool {

/// How an entity or a singleton is presented, the same in every panel.
struct Caption {
    enum class Kind : std::uint8_t { Group, MatchEntity, LocalEntity, Scene, Singleton };

    Kind kind = Kind::Group;
    QString name;
    /// An entity's other components.
    QString detail;

    QIcon icon() const;
    bool operator==(const Caption&) const = default;
};

/// An entity goes by its name in its prefab, or else by the component that says most about it.
Caption captionOf(const GameReport& report, code::WorldKind world, const EntityList::Row& row);
Caption captionOf(const Program& program, SingletonId singleton);
/// Null if the entity is not alive.
const EntityList::Row* rowOf(const GameReport& report, EntityRef entity);
/// Nothing if the entity is not alive.
std::optional<Caption> captionOf(const GameReport& report, EntityRef entity);

/// `slot:generation`, as dumps have it.
QString idText(Entity entity);
/// "Ball 3:1", or "Entity 3:1" if it is not alive.
QString nameAndIdOf(const GameReport& report, EntityRef entity);

} // namespace tidepool
