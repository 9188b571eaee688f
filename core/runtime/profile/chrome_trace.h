#pragma once

#include "core/runtime/profile/profile.h"

#include <iosfwd>

namespace tidepool {

/// Writes all that the profile keeps in the JSON trace format that Perfetto and Chrome read.
/// The game may go on meanwhile.
void writeChromeTrace(const Profile& profile, std::ostream& out);

} // namespace tidepool
