#pragma once

#include "core/runtime/inspection.h"
#include "editor/inspector/subjects/subject.h"

// Turns the values in a game's report into the parts of a sheet.

namespace tidepool {

SheetSection liveSectionOf(ValueView value);
/// For the components that all of the entities have.
std::vector<SheetSection> sharedLiveSections(std::span<const InspectedEntity* const> entities,
                                             const Program& program);
/// With at most `most` edges of each.
std::vector<SheetRelationship> sharedLiveRelationships(std::span<const InspectedEntity* const> entities,
                                                       const Program& program, std::size_t most);
EntityRef targetOfLiveEdge(EntityRef source, const Value& edge);

} // namespace tidepool
