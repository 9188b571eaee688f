#pragma once

#include "core/authoring/scenes/deletion.h"

#include <QString>

namespace tidepool {

/// Tells the user what went with the entities that they deleted. Empty if nothing did.
QString deletionNoticeOf(const Program& program, const authoring::Deletion& deletion);

} // namespace tidepool
