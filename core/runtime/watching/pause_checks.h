#pragma once

#include "core/runtime/history/pause_check.h"
#include "core/runtime/inspection/field_address.h"

// Reasons to pause. Each goes by names, so it outlasts a reload, and rests while the code lacks them.
// `entityName` is what its sentence calls the entity.

namespace tidepool {

/// When a tick leaves the value otherwise than it found it. Coming and going count too.
std::unique_ptr<PauseCheck> pauseOnChange(FieldAddress field, std::string entityName);
std::unique_ptr<PauseCheck> pauseOnDestruction(Entity entity, std::string entityName);
/// When a Search holds after a tick where it did not before: for the singletons, for `entity`, or, if
/// that is null, for any one entity.
std::unique_ptr<PauseCheck> pauseOnCondition(std::string query, Entity entity = {},
                                             std::string entityName = {});

/// Gives the sentences of all that say to pause.
std::unique_ptr<PauseCheck> pauseOnAny(std::vector<std::unique_ptr<PauseCheck>> checks);

} // namespace tidepool
