#pragma once

#include "core/lang/analysis/matching.h"
#include "core/runtime/live/game_report.h"

// Which code runs for which of a report's entities.

namespace tidepool {

/// Nothing if the entity is not alive. It points into the report's list of entities.
std::optional<EntityShape> shapeOf(const GameReport& report, EntityRef entity);

/// In order of slot.
std::vector<Entity> entitiesOf(const GameReport& report, const code::Routine& routine);

} // namespace tidepool
