#pragma once

#include "editor/inspector/subjects/sheet.h"

namespace tidepool {

/// The edges of one entity, each as its relationship and its target.
using EdgeKeys = std::vector<std::pair<ComponentId, Selectable>>;
/// Adds the values of one edge of one entity to a section.
using EdgeMerger = std::function<void(SheetSection& section, std::size_t entity, std::size_t edge)>;

/// The relationships that all the entities have, each with the first `most` edges that they share. An
/// exclusive one's edges count as shared whatever their targets are.
std::vector<SheetRelationship> sharedRelationships(const Program& program, std::span<const EdgeKeys> entities,
                                                   std::size_t most, const EdgeMerger& merge);

} // namespace tidepool
