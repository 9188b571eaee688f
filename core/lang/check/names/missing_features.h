#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// For a name that was not found in `owner`, which is empty for the root: if it belongs to a part
/// of Tide that we lack, says so. That is more use than calling it unknown.
bool reportMissingFeature(Context& context, std::string_view owner, const syntax::Name& name);
bool isMissingFeature(std::string_view owner, std::string_view name);

/// The same for a call of a built-in function that no overload takes, and one of its arguments.
bool reportMissingOverload(Context& context, std::string_view function, const Type& argument,
                           SourceRange range);

} // namespace tidepool::checker
