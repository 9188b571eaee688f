#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// For a name that was not found in `owner`, which is empty for the root: if it belongs to a part
/// of Tide that we lack, says so. That is more use than calling it unknown.
bool reportMissingFeature(Context& context, std::string_view owner, const syntax::Name& name);

} // namespace tidepool::checker
