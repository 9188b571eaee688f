#pragma once

#include "core/lang/check/names/suggestion.h"

namespace tidepool::checker {

/// If other languages and engines have that name, insists on what to write instead.
/// `owner` names the type or namespace before the dot, if there is one.
void adviseOnForeignName(Suggestion& suggestion, std::string_view owner, const syntax::Name& name);

} // namespace tidepool::checker
